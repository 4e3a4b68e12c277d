import type { Page } from '@playwright/test';
import { judgeDrill } from '@shared/blackjack/brain/casino';
import { CASINO_PLAYS } from '@shared/blackjack/casino/model';
import { seedFromText } from '@shared/core/random';
import { ask, sitDown } from './support/autoplay';
import { agree } from './support/battle';
import { CASINO, EIGHTS, fixDrills, goBroke } from './support/casino';
import { expect, test } from './support/fixture';
import { playGame, prepare } from './support/prepare';

const play = (page: Page) => page.getByTestId('play');
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const cardsOf = (page: Page, name: string) => page.getByRole('group', { name }).getByRole('img');

async function move(page: Page, key: string) {
  await expect(play(page)).toHaveAttribute('data-busy', 'false');
  const step = await play(page).getAttribute('data-step');
  await page.keyboard.press(key);
  await expect(play(page)).not.toHaveAttribute('data-step', step);
  await expect(play(page)).toHaveAttribute('data-busy', 'false');
}

test('by keyboard: a bet, a split and a double, through a kill, to the bank’s chart', async ({ trilane }) => {
  await prepare(trilane.dataDir, (session) => {
    session.nextSeeds.push(seedFromText(EIGHTS));
    return session.ask('game.start', { ...CASINO, mode: 'regular' });
  });
  let page = await trilane.launch();
  await expect(page.getByRole('link', { name: 'Continue casino' })).toBeVisible();
  await page.keyboard.press('2');
  await expect(page.getByRole('link', { name: 'To the casino' })).toBeVisible();
  await page.keyboard.press('c');
  await expect(page.getByRole('heading', { name: '1,000 chips' })).toBeVisible();
  await page.keyboard.press('p');
  await expect(button(page, 'Deal Bet 10')).toBeFocused();

  await page.keyboard.press('ArrowLeft');
  await expect(page.getByTestId('toast')).toHaveText('A bet is 10 to 200 chips, in tens.');
  await page.keyboard.press('3');
  await page.keyboard.press('ArrowRight');
  await move(page, 'd');
  await expect(page.getByTestId('bank')).toHaveText('940');
  await move(page, 'p');
  await expect(cardsOf(page, 'First hand')).toHaveCount(2);
  await expect(button(page, 'Split')).toHaveCount(0);
  await move(page, 'x');

  page = await trilane.restart('kill');
  await expect(page.getByRole('link', { name: 'Continue casino' })).toBeVisible();
  await page.keyboard.press('c');
  await expect(page.getByTestId('bank')).toHaveText('820');
  await expect(page.getByRole('group', { name: 'First hand' })).toContainText('Doubled');
  await expect(page.getByRole('group', { name: 'Second hand' })).toContainText('In play');
  await move(page, 'h');
  await move(page, 's');
  await expect(page.locator('.table-banner')).toHaveText('You win 180The first hand wins 120, the second wins 60');
  await expect(page.getByTestId('bank')).toHaveText('1,180');
  await expect(button(page, 'Deal Bet 60')).toBeFocused();

  await page.keyboard.press('l');
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.keyboard.press('Tab');
  await move(page, 'Enter');
  await page.locator('.end-actions').waitFor();
  await trilane.goto('/casino');
  // Hitting 10 where a double was best.
  await expect(page.locator('.bank-chart')).toContainText(
    /you won 180\. Your bet and plays were expected to lose \d+,/,
  );
});

test('a table left without a bet leaves no record, and the next shoe is kept through a restart', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir);
  let page = await trilane.launch();
  await trilane.goto('/casino');
  await button(page, 'Sit down').click();
  await expect(play(page)).toHaveAttribute('data-busy', 'false');
  await page.keyboard.press('l');
  await page.getByText('6 decks').click();
  await expect(page.getByText('0.46% of the bet')).toBeVisible();

  page = await trilane.restart();
  await trilane.goto('/history');
  await expect(page.getByRole('heading', { name: 'Your story starts here' })).toBeVisible();
  await trilane.goto('/casino');
  await button(page, 'Sit down').click();
  await expect(play(page)).toContainText('312 cards left');
});

test('the edge and the chart are hints, and a bank that cannot bet is refilled', async ({ trilane }) => {
  await prepare(trilane.dataDir, async (session) => {
    await goBroke(session);
    session.nextSeeds.push(seedFromText(EIGHTS));
    await session.ask('game.start', { ...CASINO, mode: 'regular' });
  });
  const page = await trilane.launch();
  await trilane.goto('/play/blackjack/regular/casino');
  await expect(button(page, 'Refill the bank')).toBeFocused();
  await move(page, 'Enter');
  await expect(page.getByTestId('bank')).toHaveText('1,000');

  await page.keyboard.press('e');
  await expect(page.getByRole('dialog')).toContainText('marks this game as assisted');
  await agree(page);
  await expect(page.getByTestId('edge')).toHaveText('Your edge0.15%Running count0True count0');
  await expect(play(page)).toContainText('Assisted');

  await move(page, 'd');
  await page.keyboard.press('c');
  await expect(page.getByRole('dialog').locator('[aria-current]')).toHaveAccessibleName('Split');
  await expect(page.locator('td.changed')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  for (const key of 'pxxc') await (key === 'c' ? page.keyboard.press(key) : move(page, key));
  await expect(page.getByRole('dialog')).toContainText('42 cards of the next deal');
  await expect(page.locator('td.changed').first()).toHaveAccessibleName(/From a fresh shoe/);
});

test('by keyboard: the drills, where a missed hand comes back after a restart', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  fixDrills(trilane.dataDir);
  let page = await trilane.launch();
  const asked = async (drill: 'strategy' | 'running') => (await ask(page, 'drill.next', { drill, decks: 2 })).question;
  const answer = async (isRight: boolean) => {
    await expect(button(page, 'Hit')).toBeFocused();
    const question = await asked('strategy');
    const keys = { hit: 'h', stay: 's', double: 'x', split: 'p' };
    const play = CASINO_PLAYS.find((each) => judgeDrill(question, each)?.isRight === isRight);
    await page.keyboard.press(keys[play]);
    await expect(page.getByTestId('verdict')).toContainText(isRight ? 'Right' : 'Not quite');
    await expect(button(page, 'Next')).toBeFocused();
    await page.keyboard.press('Enter');
    return question;
  };
  await trilane.goto('/trainer');
  const missed = await answer(false);
  await answer(true);
  await answer(true);

  page = await trilane.restart();
  await trilane.goto('/trainer');
  await expect(page.getByTestId('drill')).toContainText('You missed this before');
  expect(await answer(true)).toEqual(missed);

  await expect(button(page, 'Hit')).toBeFocused();
  await page.getByRole('tab', { selected: true }).focus();
  await page.keyboard.press('ArrowRight');
  const count = page.getByLabel('Your count');
  await count.pressSequentially('lots\n');
  await expect(page.getByRole('alert')).toHaveText('Type a whole number, like −2');
  const { solution } = judgeDrill(await asked('running'), 0)!;
  await count.fill(` ${Number(solution) - 1} `);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('verdict')).toContainText('Right. They count');
});

test('a visit for a refill alone offers no review, by eye or by ear, and the casino goes by its name', async ({
  trilane,
}) => {
  const { gameId } = await prepare(trilane.dataDir, goBroke);
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await sitDown(page, { ...CASINO, mode: 'regular' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Casino Blackjack');
  await move(page, 'b');
  await page.keyboard.press('l');
  await agree(page);
  await expect(page.getByRole('navigation', { name: 'What next' })).toHaveText(/^\s*Quit/);
  await expect(page.getByTestId('announcer')).toContainText('P plays again, Y replays it');
  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog', { name: 'How to Play: Casino Blackjack' })).toBeVisible();
  await trilane.goto(`/review/${gameId}`);
  await expect(page.getByRole('main')).toContainText('Casino Blackjack · Hands 1 to 8');
});

test('a replay does not read out a card that is still turning over', async ({ trilane }) => {
  const { gameId } = await prepare(
    trilane.dataDir,
    (session) => playGame(session, { ...CASINO, mode: 'practice', seed: EIGHTS }),
    { speed: 'slow' },
  );
  const page = await trilane.launch({ reducedMotion: 'no-preference' });
  await trilane.goto(`/replay/${gameId}`);
  await page.getByTestId('replay').waitFor();
  const announcer = page.getByTestId('announcer');
  const readTable = async () => {
    await page.keyboard.press('t');
    await page.clock.runFor(300);
  };
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Home');
  while ((await cardsOf(page, 'Your hand').count()) === 0) await page.keyboard.press('ArrowRight');
  await readTable();
  await expect(announcer).toContainText('52 cards left');
  await expect(announcer).not.toContainText('8 of');
  await page.clock.runFor(2000);
  await readTable();
  await expect(announcer).toContainText('Your hand is 8');
});
