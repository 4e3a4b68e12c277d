import { MAX_CHARMS } from '@shared/battle/effects/charms';
import { runRules } from '@shared/battle/gauntlet/rules';
import { plainRunMove } from '@shared/battle/gauntlet/testing/runs';
import { scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { openGauntlet, saveRun } from '../electron/testing/runs';
import { ask, gameIn, tableAtRest } from './support/autoplay';
import { agree, makeMoves } from './support/battle';
import { expect, test } from './support/fixture';
import { beatChampion, clearedRun, pressMove, until } from './support/gauntlet';
import { changeCampaign, dealBattle, prepare } from './support/prepare';
import { beaten, isWin } from './support/results';

const REGULAR = { kind: 'gauntlet', mode: 'regular' } as const;
const PRACTICE = { kind: 'gauntlet', mode: 'practice' } as const;
const RUN = clearedRun();

/** The attack with the best margin, taking a hidden shield for a 5. A call comes before a losing attack. */
function sensibleMove(view) {
  const { phase, battle, offer, charms } = view;
  if (offer?.kind === 'charm' && charms.length === MAX_CHARMS) return { type: 'decline' };
  if (phase !== 'battle' || battle.phase === 'pick') return plainRunMove(view);
  const margin = ({ attack, defend }) =>
    (attack - (defend ?? 5)) * (battle.setup.tableRules.includes('reverse') ? -1 : 1);
  const [best] = battle.attacks.toSorted((a, b) => margin(b) - margin(a));
  const calls = battle.calls.length > 0 && !(best && margin(best) > 0);
  return calls ? { type: 'call', ...battle.calls[0] } : { type: 'attack', from: best.from, to: best.to };
}

async function sitAt(trilane, steps) {
  await prepare(trilane.dataDir, () => {
    openGauntlet(trilane.dataDir);
    saveRun(trilane.dataDir, steps);
  });
  const page = await trilane.launch();
  await page.getByRole('link', { name: /Continue the run/ }).click();
  await tableAtRest(page).waitFor();
  return page;
}

test('a whole run is played by keyboard from a typed seed, through a restart, and History then holds its battles', async ({
  trilane,
}) => {
  test.slow();
  await prepare(trilane.dataDir, () => openGauntlet(trilane.dataDir));
  let page = await trilane.launch();
  await page.getByRole('link', { name: /The Gauntlet.*Now open/ }).waitFor();
  await page.keyboard.press('g');
  await page.getByRole('button', { name: 'Begin rank 1' }).waitFor();
  await page.keyboard.press('p');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('the long road');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('offered').first()).toBeFocused();

  const phases = new Set();
  let [game, last, restarted] = [await gameIn(page, PRACTICE), null, false];
  for (; game; game = await gameIn(page, PRACTICE)) {
    if (!restarted && game.view.bouts.length === 1 && game.view.battle?.phase === 'battle') {
      restarted = true;
      page = await trilane.restart('kill');
      await page.getByRole('link', { name: /The Gauntlet/ }).waitFor();
      await page.keyboard.press('g');
      await page.getByRole('link', { name: /Continue practice/i }).waitFor();
      await page.keyboard.press('p');
      await tableAtRest(page).waitFor();
      expect((await gameIn(page, PRACTICE)).view).toEqual(game.view);
    }
    last = game;
    phases.add(game.view.phase);
    await pressMove(page, game.view, sensibleMove(game.view));
    await tableAtRest(page)
      .and(page.locator(`:not([data-step="${game.step}"])`))
      .waitFor();
  }
  expect(restarted).toBe(true);
  expect([...phases].sort()).toEqual(['battle', 'draft', 'result', 'reward', 'road']);
  await expect(page.getByTestId('after-run')).toContainText('there is no prize');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  expect(await ask(page, 'gauntlet.get', {})).toMatchObject({ rank: 1, best: [], prizes: [] });

  await trilane.goto('/history');
  await page.getByRole('button', { name: 'The battles of this run' }).click();
  const battles = page.getByRole('dialog').getByRole('listitem');
  await expect(battles).toHaveCount(last.view.bouts.length);
  await battles.nth(1).getByRole('link', { name: 'Replay' }).click();
  await expect(page.getByTestId('caption')).toContainText('you sit down with');
  const second = await page.getByRole('slider').inputValue();
  await page.keyboard.press('PageUp');
  await expect(page.getByTestId('caption')).toContainText('Step 1: you sit down with');
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('slider')).toHaveValue(second);
  await page.keyboard.press('f');
  await expect(page.getByRole('dialog')).toContainText('This game was fair');
});

test('a honing outlasts a restart half made, and a fifth charm takes the place of the one chosen', async ({
  trilane,
}) => {
  const steps = until(RUN, ({ offer }) => offer?.kind === 'honing');
  const { deck, offer } = runRules.view(steps.at(-1).state.table, 'me', false);
  const card = offer.cards.find(({ attack, defend }) => attack[0] < 9 && defend[2] < 9);
  let page = await sitAt(trilane, steps);
  const chosen = () => page.locator('.honing-grid [aria-pressed=true]');
  await page.keyboard.press(String(offer.cards.indexOf(card) + 1));
  for (const left of [1, 0]) {
    await chosen().first().click();
    await expect(chosen()).toHaveCount(left);
  }
  await expect(page.getByRole('button', { name: 'Confirm' })).toBeDisabled();
  await page.keyboard.press('q');
  await page.keyboard.press('d');
  await expect.poll(async () => (await gameIn(page, REGULAR)).pending).toEqual([offer.cards.indexOf(card), null, 0, 5]);

  page = await trilane.restart('kill');
  await trilane.goto('/play/gauntlet/regular');
  await expect(page.getByTestId('reward-choice')).toContainText('left attack and right defence');
  await page.keyboard.press('c');
  await page.getByTestId('stop').first().waitFor();
  const honed = {
    ...card,
    attack: card.attack.with(0, card.attack[0] + 1),
    defend: card.defend.with(2, card.defend[2] + 1),
    raised: [0, 5],
  };
  expect((await gameIn(page, REGULAR)).view.deck).toEqual(deck.map((each) => (each.id === card.id ? honed : each)));

  await page.keyboard.press('x');
  await agree(page);
  await expect(page.getByRole('heading', { name: 'You leave the road' })).toBeVisible();
  await trilane.close();

  const fifth = until(RUN, ({ offer: next }) => next?.kind === 'charm');
  const { charms, offer: offered } = fifth.at(-1).state.table;
  saveRun(trilane.dataDir, fifth);
  page = await trilane.launch();
  await trilane.goto('/play/gauntlet/regular');
  await expect(page.getByTestId('offered').first()).toBeFocused();
  await page.keyboard.press('2');
  await expect(page.getByTestId('offered').nth(1)).toBeFocused();
  await expect(page.getByRole('button', { name: 'Confirm' })).toBeDisabled();
  await page.locator(`[data-source="${charms[2]}"]`).press('Enter');
  await page.keyboard.press('c');
  await page.getByTestId('stop').first().waitFor();
  expect((await gameIn(page, REGULAR)).view.charms).toEqual([...charms.toSpliced(2, 1), offered.charms[1]]);
});

test('a new card can bring a drop, and the battle after it gives hints and a review', async ({ trilane }) => {
  const steps = scriptRun({ outcomes: ['win'], rewards: ['card'] }).slice(0, -1);
  const { deck, offer } = steps.at(-1).state.table;
  const page = await sitAt(trilane, steps);
  await page.keyboard.press('n');
  await expect(
    page.getByRole('dialog', { name: 'Take no reward?' }).getByRole('button', { name: 'Cancel' }),
  ).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('offered').first()).toBeFocused();
  for (const key of ['1', 'ArrowDown']) await page.keyboard.press(key);
  const dropped = await page.locator('.run-kit :focus [data-card]').getAttribute('data-card');
  for (const key of ['Enter', 'c']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Play here' }).first()).toBeFocused();
  const ids = (cards) => cards.map(({ id }) => id);
  expect(ids((await gameIn(page, REGULAR)).view.deck)).toEqual([
    ...ids(deck).filter((id) => id !== dropped),
    offer.cards[0],
  ]);

  await page.keyboard.press('Enter');
  await page.locator('.hand-card').first().waitFor();
  await page.getByRole('button', { name: 'Hint' }).click();
  await agree(page);
  await expect(page.getByTestId('hint')).toContainText('Place');
  await page.keyboard.press('x');
  await expect(page.getByRole('dialog')).toContainText('costs one of your lives');
  await agree(page);
  await expect(page.getByTestId('run-result').getByRole('img')).toHaveAccessibleName('2 lives left');
  await page.keyboard.press('v');
  await expect(page.getByTestId('review')).toContainText('Battle 2');
  await expect(page.getByTestId('review')).toContainText('Concede');
});

test('beating the champion gives the chosen prize, and leads to the next rank', async ({ trilane }) => {
  const page = await sitAt(trilane, RUN.slice(0, -2));
  const before = (await ask(page, 'collection.get', {})).campaign.owned;
  await beatChampion(page, RUN);
  await expect(page.getByTestId('run-result')).toContainText('The champion is beaten');
  await expect(page.getByRole('button', { name: 'Finish the run' })).toBeFocused();
  await page.keyboard.press('c');
  await expect(page.getByRole('heading', { name: 'Rank 1 cleared' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Claim your prize' })).toBeFocused();
  await page.keyboard.press('g');

  const kept = page.getByRole('dialog').locator('[aria-pressed=true]');
  await expect(kept).toHaveCount(3);
  await kept.first().press('Enter');
  const cards = await kept.locator('[data-card]').evaluateAll((all) => all.map((card) => card.dataset.card));
  await page.getByRole('button', { name: 'Keep these 2' }).click();
  await expect(page.getByRole('dialog', { name: 'Keep less than you could?' })).toContainText('could keep 3');
  await page.getByRole('button', { name: 'Give up the rest' }).click();
  await expect(page.getByRole('dialog')).toContainText('are now yours');
  await page.keyboard.press('c');
  expect((await ask(page, 'collection.get', {})).campaign.owned.toSorted()).toEqual([...before, ...cards].sort());

  await expect(page.getByRole('button', { name: 'Begin rank 2' })).toBeFocused();
  await expect(page.getByTestId('after-run')).toContainText('You have claimed your prize');
  await page.keyboard.press('g');
  await expect(page.getByRole('heading', { name: 'Draft your deck' })).toBeVisible();
  expect((await gameIn(page, REGULAR)).view.rank).toBe(2);
  await trilane.goto('/gauntlet');
  await expect(page.getByRole('radio', { name: /Rank 2.*Run in progress/ })).toBeChecked();
});

test('the Gauntlet says what keeps it closed, and the result that opens it says so', async ({ trilane }) => {
  const { moves } = await prepare(trilane.dataDir, (session) => {
    const rivals = { ...beaten(2), bram: { wins: 0, ties: 2, captives: [] } };
    changeCampaign(trilane.dataDir, (campaign) => ({ ...campaign, rivals }));
    return dealBattle(session, 'bram', ({ view }) => isWin(view));
  });
  const page = await trilane.launch();
  await page.getByRole('link', { name: /The Gauntlet.*Beat the third rival/ }).click();
  await expect(page.locator('.lock')).toHaveText('Beat Bram Ironside, the third rival, to open the Gauntlet.');
  await trilane.goto('/play/battle/regular');
  await makeMoves(page, moves);
  await page.getByRole('region', { name: 'The Gauntlet is open' }).getByRole('link').click();
  await expect(page.getByRole('button', { name: 'Begin rank 1' })).toBeVisible();
});
