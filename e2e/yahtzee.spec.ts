import type { Page } from '@playwright/test';
import type { Settings } from '@shared/contract/settings';
import { seedFromText } from '@shared/core/random';
import { tableAtRest } from './support/autoplay';
import { expect, test, type Trilane } from './support/fixture';
import { prepare } from './support/prepare';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const dice = (page: Page) => page.getByRole('group', { name: 'Dice' }).getByRole('button');
const cells = (page: Page, row: string) => page.getByRole('row', { name: row }).getByRole('cell');
const plaque = (page: Page) => page.getByTestId('plaque');

async function expectDice(page: Page, faces: string) {
  await tableAtRest(page).waitFor();
  for (const [place, face] of [...faces].entries()) {
    await expect(dice(page).nth(place)).toHaveAccessibleName(new RegExp(`^Die ${place + 1}: ${face}`));
  }
}

/** A regular game against Normal, waiting for its first roll. */
function deal(trilane: Trilane, seed: string, speed: Settings['speed'] = 'instant') {
  return prepare(
    trilane.dataDir,
    (session) => {
      session.nextSeeds.push(seedFromText(seed));
      return session.ask('game.start', { kind: 'yahtzee', mode: 'regular', level: 'normal' });
    },
    { speed },
  );
}

async function rollAndScore(page: Page, faces: string, score: string) {
  await button(page, 'Roll the dice').click();
  await expectDice(page, faces);
  await button(page, score).click();
}

test('(R) the user chooses whether to play again, which wipes both scores: after a restart and a lost turn', async ({
  trilane,
}) => {
  await deal(trilane, 'ivory');
  let page = await trilane.launch();
  await trilane.goto('/start/yahtzee');
  await page.getByRole('link', { name: 'Continue' }).click();
  await rollAndScore(page, '24444', 'Score 16');
  await rollAndScore(page, '55611', 'Score 10');
  await button(page, 'Roll the dice').click();
  await expectDice(page, '54463');
  const sheet = await page.getByRole('table').innerText();

  page = await trilane.restart('kill');
  await trilane.goto('/play/yahtzee/regular');
  await expectDice(page, '54463');
  expect(await page.getByRole('table').innerText()).toBe(sheet);
  await expect(plaque(page)).toContainText('Pair is used, so all five count: 5 + 4 + 4 + 6 + 3.');
  await button(page, 'Score 22').click();

  await rollAndScore(page, '36151', 'Lose the turn');
  await expect(page.getByTestId('log')).toContainText('You lose the turn. Pair and Mess are both used.');
  await rollAndScore(page, '46141', 'Lose the turn');
  await expect(page.getByTestId('result')).toContainText('You win, 48 to 42.');
  await expect(page.getByTestId('log')).toContainText(/The computer rolls.*The computer keeps.*The computer scores/);
  await expect(cells(page, 'Lost turns').first()).toHaveText('2');
  await expect(cells(page, 'Total')).toHaveText(['48', '42']);

  await expect(page.getByTestId('result')).toContainText('Your first record: 48 points');
  await expect(page.getByRole('button', { name: 'Next level Hard' })).toBeFocused();

  await button(page, 'Play again').click();
  await expect(cells(page, 'Total')).toHaveText(['0', '0']);
  await expect(cells(page, 'Pair')).toHaveText(['free', 'free']);
});

for (const motion of ['instant speed', 'reduced motion']) {
  test(`Yahtzee Lite is finished by keyboard alone, with ${motion}`, async ({ trilane }) => {
    const reduced = motion === 'reduced motion';
    await deal(trilane, 'felt', reduced ? 'fast' : 'instant');
    const page = await trilane.launch(reduced ? { reducedMotion: 'reduce' } : {});
    await trilane.goto('/play/yahtzee/regular');

    for (const [first, second] of [
      ['42415', '42461'],
      ['66555', '66263'],
      ['62366', '62443'],
      ['31543', '31654'],
      ['25121', '25555'],
    ]) {
      await tableAtRest(page).waitFor();
      await expect(button(page, 'Roll the dice')).toBeFocused();
      await page.keyboard.press('Enter');
      await expectDice(page, first);
      await expect(dice(page).first()).toBeFocused();
      await page.keyboard.press('Space');
      await page.keyboard.press('2');
      await expect(dice(page).and(page.locator('[aria-pressed="true"]'))).toHaveCount(2);
      await page.keyboard.press('r');
      await expectDice(page, second);
      await page.keyboard.press('s');
    }
    await expect(page.getByTestId('result')).toContainText('The computer wins, 76 to 65.');
    await expect(button(page, 'Play again')).toBeFocused();
  });
}

test('a practice game from a typed seed: a double click rolls once, and a hint values the choices', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  await trilane.goto('/start/yahtzee');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByRole('button', { name: 'Use a game code' }).click();
  await page.getByLabel('Game code').fill('  IVORY ');
  await button(page, 'Start practice').click();
  await expect(page.getByText('Plans all five turns')).toBeVisible();
  await button(page, 'Roll the dice').dblclick();
  await expectDice(page, '24444');
  await expect(page.getByTestId('play').getByText('2 rolls left')).toBeVisible();

  await button(page, 'Hint').click();
  await expect(page.getByTestId('hint')).toContainText(/Keep 4, 4, 4, 4: Four of a Kind 69%.*Exact/, {
    timeout: 30_000,
  });
  const best = button(page, /^Keep 4, 4, 4, 4:/);
  await best.click();
  await expect(button(page, 'Roll 1 die')).toContainText(await best.locator('.share').innerText());
});

test('nothing gives a roll away while the dice tumble', async ({ trilane }) => {
  await deal(trilane, 'ivory', 'normal');
  const page = await trilane.launch();
  await trilane.goto('/play/yahtzee/regular');
  await tableAtRest(page).waitFor();
  // With the page's timers stopped, the roll lasts until it is skipped.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press('r');
  await expect(dice(page).first()).toHaveAccessibleName('Die 1: rolling');
  await expect(page.getByRole('main')).not.toContainText(/16 points|would score|You roll/);
  await page.keyboard.press('x');
  await expect(cells(page, 'Four of a Kind').first()).toContainText('would score 16');

  await button(page, 'Give up').click();
  await page.clock.resume();
  await page.getByRole('alertdialog').or(page.getByRole('dialog')).getByRole('button', { name: 'Give up' }).click();
  await expect(page.getByTestId('result')).toContainText('You give up');
});

test('How to Play scores the dice that the reader sets', async ({ trilane }) => {
  const page = await trilane.launch();
  await trilane.goto('/help/yahtzee');
  const [trial, lab] = [plaque(page).first(), plaque(page).last()];
  await button(page, 'Die 5: 1. Turn it').click();
  await button(page, 'Die 5: 2. Turn it').click();
  await expect(lab).toContainText(/Three of a Kind\s*9 points/);
  await page.getByRole('checkbox', { name: 'Three of a Kind' }).check();
  await expect(lab).toContainText(/Mess\s*21 points/);
  await button(page, 'A lost turn').click();
  await expect(lab).toContainText('Three of a Kind and Mess are both used.');

  await button(page, 'Roll 3 dice').click();
  await expect(trial).toContainText('1 roll left');
  await expect(dice(page).first()).toHaveAccessibleName('Die 1: 6. Kept');
});
