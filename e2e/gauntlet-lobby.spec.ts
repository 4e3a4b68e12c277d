import { featsOf, KITS, openKits } from '@shared/battle/gauntlet/kits';
import { scoreOf } from '@shared/battle/gauntlet/spoils';
import { recordOf } from '@shared/battle/gauntlet/table';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { openGauntlet, saveRun } from '../electron/testing/runs';
import { ask, gameIn, tableAtRest } from './support/autoplay';
import { agree, makeMoves } from './support/battle';
import { expect, test } from './support/fixture';
import { changeCampaign, dealBattle, prepare } from './support/prepare';
import { beaten, isWin } from './support/results';

const REGULAR = { kind: 'gauntlet', mode: 'regular' } as const;

/** Opens the ending of a run that goes as written. */
async function finish(trilane, outcomes) {
  const steps = scriptRun({ outcomes });
  await prepare(trilane.dataDir, () => {
    openGauntlet(trilane.dataDir);
    saveRun(trilane.dataDir, steps.slice(0, -1));
  });
  const page = await trilane.launch();
  await page.getByRole('link', { name: /^Continue/ }).click();
  await page.getByRole('button', { name: 'Finish the run' }).press('Enter');
  return { page, record: recordOf(steps.at(-1).state.table) };
}

test('a lost run opens a kit, the next run starts with it, and the lobby remembers it', async ({ trilane }) => {
  const { page, record } = await finish(trilane, ['win', 'win', 'win', 'loss', 'loss', 'loss']);
  const after = page.getByTestId('after-run');
  await expect(page.getByTestId('score')).toContainText(`Score${scoreOf(record, 1).toLocaleString('en-US')}`);
  await expect(after).toContainText(/A new best at rank 1.*Opened by this run/);
  const kit = await after.locator('[data-kit]').first().getAttribute('data-kit');
  const name = await after.locator('[data-kit] strong').first().innerText();
  expect(openKits([])).not.toContain(kit);
  expect(openKits(featsOf(record))).toContain(kit);

  await expect(page.getByRole('button', { name: `Next run ${name}` })).toBeFocused();
  await page.keyboard.press('g');
  await page.locator('[data-run-phase=draft]').waitFor();
  await tableAtRest(page).waitFor();
  expect((await gameIn(page, REGULAR)).view).toMatchObject({ kit, rank: 1, charms: [KITS[kit].charm] });

  await page.keyboard.press('x');
  await agree(page);
  await expect(after).toContainText('Best at rank 1: ');
  await expect(page.getByRole('button', { name: `Play again ${name}` })).toBeFocused();

  await trilane.goto('/gauntlet');
  await expect(page.getByRole('radio', { name })).toBeChecked();
  await page.keyboard.press('s');
  await expect(page.getByRole('dialog').locator('[data-card]')).toHaveCount(record.deck.length);
});

test('a cleared run gives the chosen prize, and leads to the next rank', async ({ trilane }) => {
  const { page } = await finish(trilane, ALL_WINS);
  await expect(page.getByRole('heading', { name: 'Rank 1 cleared' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Claim your prize' })).toBeFocused();
  const before = (await ask(page, 'collection.get', {})).campaign.owned;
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

  await expect(page.getByRole('button', { name: /Next run.*Rank 2/ })).toBeFocused();
  await page.keyboard.press('g');
  await page.locator('[data-run-phase=draft]').waitFor();
  expect((await gameIn(page, REGULAR)).view.rank).toBe(2);
  await trilane.goto('/gauntlet');
  await expect(page.getByRole('radio', { name: 'Rank 2' })).toBeChecked();
  await expect(page.getByRole('link', { name: 'Continue the run' })).toBeVisible();
});

test('the lobby says what keeps things closed, and a first practice run is taught and opens nothing', async ({
  trilane,
}) => {
  const { moves } = await prepare(
    trilane.dataDir,
    (session) => {
      const rivals = { ...beaten(2), bram: { wins: 0, ties: 2, captives: [] } };
      changeCampaign(trilane.dataDir, (campaign) => ({ ...campaign, rivals }));
      return dealBattle(session, 'bram', ({ view }) => isWin(view));
    },
    { rulesTaught: [] },
  );
  const page = await trilane.launch();
  await trilane.goto('/gauntlet');
  await expect(page.locator('.lock')).toHaveText('Beat Bram Ironside, the third rival, to open the Gauntlet.');
  await trilane.goto('/play/battle/regular');
  await makeMoves(page, moves);
  await page.locator('.help-note').getByText('The Gauntlet is open.').waitFor();
  await page.getByRole('button', { name: 'Take a look' }).click();

  await page.getByRole('radio', { checked: true }).first().press('ArrowUp');
  await expect(page.locator('.lock')).toContainText('To open this kit');
  await expect(page.getByRole('button', { name: 'Begin rank 1' })).toBeDisabled();
  for (const key of ['ArrowDown', 'ArrowDown', 'p']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Use a game code' }).click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('the long road');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('three acts');
  await page.keyboard.press('n');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await gameIn(page, { kind: 'gauntlet', mode: 'practice' })).view.kit).toBe(openKits([])[1]);

  await page.keyboard.press('x');
  await agree(page);
  await expect(page.getByTestId('after-run')).toHaveText(/there is no prize/);
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  expect(await ask(page, 'gauntlet.get', {})).toMatchObject({ best: [], feats: {} });
  expect((await ask(page, 'app.status', {})).player.settings.rulesTaught).toContain('run');
});
