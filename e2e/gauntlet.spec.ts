import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { STOP_KINDS } from '@shared/battle/gauntlet/limits';
import { runRules, runSetup } from '@shared/battle/gauntlet/rules';
import { plainRunMove } from '@shared/battle/gauntlet/testing/runs';
import { scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { startGame } from '@shared/core/game';
import { seedFromText } from '@shared/core/random';
import { dataPaths } from '../electron/storage/paths';
import { openGauntlet, saveRun } from '../electron/testing/runs';
import { gameIn, tableAtRest } from './support/autoplay';
import { agree } from './support/battle';
import { expect, test } from './support/fixture';
import { pressMove, until } from './support/gauntlet';
import { prepare } from './support/prepare';
import { expectFewWords } from './support/words';

const REGULAR = { kind: 'gauntlet', mode: 'regular' } as const;

/** The attack with the best margin, taking a hidden shield for a 5. A call comes before a losing attack. */
function sensibleMove(view) {
  const { phase, battle } = view;
  if (phase !== 'battle' || battle.phase === 'pick') return plainRunMove(view);
  const margin = ({ attack, defend }) =>
    (attack - (defend ?? 5)) * (battle.setup.tableRules.includes('reverse') ? -1 : 1);
  const [best] = battle.attacks.toSorted((a, b) => margin(b) - margin(a));
  const calls = battle.calls.length > 0 && !(best && margin(best) > 0);
  return calls ? { type: 'call', ...battle.calls[0] } : { type: 'attack', from: best.from, to: best.to };
}

/** Today's road, but with every kind of stop on the way, and too gentle to fail however it is tuned. */
function gentleRun() {
  const setup = runSetup(1, 'grove');
  const { steps, limits, coins } = setup.plan;
  const stops = steps.filter(({ kind }) => kind === 'stop');
  const eased = steps.map((step) => {
    const kind = STOP_KINDS[stops.indexOf(step) % STOP_KINDS.length];
    if (kind) return { ...step, stops: [[kind, kind]] };
    return { ...step, strength: 1, boost: 0, level: 'easy', ...(step.kind === 'table' && { ruled: 0 }) };
  });
  const plan = {
    ...setup.plan,
    steps: eased,
    limits: { ...limits, lives: 9 },
    coins: { ...coins, start: 100 },
  };
  return [startGame(runRules, { ...setup, plan }, seedFromText('the long road'))];
}

async function resume(trilane) {
  await trilane.goto('/play/gauntlet/regular');
  await tableAtRest(trilane.page).waitFor();
  return trilane.page;
}

async function sitAt(trilane, steps) {
  await prepare(trilane.dataDir, () => {
    openGauntlet(trilane.dataDir);
    saveRun(trilane.dataDir, steps);
  });
  await trilane.launch();
  return resume(trilane);
}

test('a whole run is played by keyboard, through every kind of stop and a restart, and is then replayed', async ({
  trilane,
}) => {
  test.slow();
  let page = await sitAt(trilane, gentleRun());
  await expect(page.getByTestId('offered').first()).toBeFocused();

  const met = new Set();
  let last;
  for (let game = await gameIn(page, REGULAR); game; game = await gameIn(page, REGULAR)) {
    const { view, step } = (last = game);
    const move = sensibleMove(view);
    if (move.type === 'hone' && !met.has('honing')) {
      await page.keyboard.press(String(1 + view.deck.findIndex(({ id }) => id === move.card)));
      const half = await page.getByTestId('prompt').innerText();
      await expect.poll(async () => (await gameIn(page, REGULAR)).pending).toContain(move.card);
      await trilane.restart('kill');
      page = await resume(trilane);
      expect((await gameIn(page, REGULAR)).view).toEqual(view);
      await expect(page.getByTestId('prompt')).toHaveText(half);
      await expect(page.getByRole('button', { name: 'Strike' })).toBeFocused();
      await page.keyboard.press('Backspace');
    }
    if (view.phase === 'result' && view.spoils.length > 0)
      await expect(page.getByTestId('spoils').getByRole('listitem')).toHaveCount(view.spoils.length);
    if (!view.battle) {
      await expect(page.locator('.board-room :focus')).toHaveCount(1);
      await expect(page.getByTestId('purse')).toHaveText(String(view.coins));
      await expect(page.locator('[data-outlook="0"]')).toHaveCount(0);
    }
    await expectFewWords(page);
    met.add(view.offer?.kind);
    await pressMove(page, view, move);
    await tableAtRest(page)
      .and(page.locator(`:not([data-step="${step}"])`))
      .waitFor();
  }
  expect([...met]).toEqual(expect.arrayContaining(['draft', 'charm', 'market', 'altar', 'honing', 'encounter']));
  await expect(page.getByRole('heading', { name: 'Rank 1 cleared' })).toBeVisible();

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
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.offer-scene')).toBeVisible();
  await page.keyboard.press('f');
  await expect(page.getByRole('dialog')).toContainText('This game was fair');
});

test('a new card can take another’s place, and the battle after it gives hints and a review', async ({ trilane }) => {
  const steps = until(scriptRun({ outcomes: ['win'], ways: ['card'] }), ({ offer }) => offer?.kind === 'card');
  const { deck, offer, lives } = steps.at(-1).state.table;
  const page = await sitAt(trilane, steps);
  await page.keyboard.press('n');
  await expect(
    page.getByRole('dialog', { name: 'Take nothing?' }).getByRole('button', { name: 'Cancel' }),
  ).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('offered').first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  const dropped = await page.locator('.run-kit :focus [data-card]').getAttribute('data-card');
  for (const key of ['Enter', '1']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Go', exact: true }).first()).toBeFocused();
  const ids = (cards) => cards.map(({ id }) => id);
  const kept = ids(deck).filter((id) => id !== dropped);
  expect(ids((await gameIn(page, REGULAR)).view.deck)).toEqual([...kept, offer.cards[0].id]);

  await page.keyboard.press('Enter');
  await page.locator('.offer-scene :focus, .run-kit :focus').waitFor();
  await pressMove(page, (await gameIn(page, REGULAR)).view, { type: 'decline' });
  await page.getByRole('button', { name: 'Play', exact: true }).first().click();
  await page.locator('.hand-card').first().waitFor();
  await page.getByRole('button', { name: 'Hint' }).click();
  await agree(page);
  await expect(page.getByTestId('hint')).toContainText('Place');
  await page.keyboard.press('x');
  await agree(page);
  await expect(page.getByTestId('run-result').getByRole('img')).toHaveAccessibleName(`${lives - 1} lives left`);
  await page.keyboard.press('v');
  await expect(page.getByTestId('review')).toContainText('Battle 2');
  await expect(page.getByTestId('review')).toContainText('Concede');
});

test('a run that the second release saved goes on, without coins or acts', async ({ trilane }) => {
  const { database } = dataPaths(trilane.dataDir);
  mkdirSync(dirname(database), { recursive: true });
  copyFileSync(new URL('../electron/testing/samples/every-mode/database-4.sqlite', import.meta.url), database);
  await prepare(
    trilane.dataDir,
    async (session) => {
      const [{ profileId }] = await session.ask('profile.list');
      await session.ask('profile.switch', { profileId });
    },
    { language: 'en' },
  );
  await trilane.launch();
  const page = await resume(trilane);
  const { view } = await gameIn(page, REGULAR);
  expect(view.kit).toBeNull();
  await expect(page.getByTestId('offered').first()).toBeFocused();
  await pressMove(page, view, plainRunMove(view));
  await expect(page.getByTestId('place')).toHaveCount(2);
  await expect(page.locator('.road-map li')).toHaveCount(7);
  await expect(page.locator('.coin-count, .act')).toHaveCount(0);
  await tableAtRest(page).waitFor();
  await page.keyboard.press('2');
  await page.locator('.hand-card').first().waitFor();
  await expect(page.locator('.pill')).toContainText(`Step ${view.step + 1} of 7`);
});
