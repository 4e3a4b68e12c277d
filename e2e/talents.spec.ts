import type { Page } from '@playwright/test';
import { TABLE_RULES } from '@shared/battle/effects/table-rules';
import type { BattleMove, BattleView } from '@shared/battle/rules/model';
import { ask, tableAtRest } from './support/autoplay';
import { board, settled } from './support/battle';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';
import { keysFor, planBattle, RULES_PATH } from './support/table-rules';
import { expectFewWords } from './support/words';

async function playByKeys(page: Page, move: BattleMove, view: BattleView): Promise<void> {
  const step = await tableAtRest(page).getAttribute('data-step');
  const [first, ...rest] = keysFor(move, view);
  await page.keyboard.press(first);
  if (await board(page).locator('.replies-panel').isVisible()) await expectFewWords(page);
  for (const key of rest) await page.keyboard.press(key);
  await expect(tableAtRest(page)).not.toHaveAttribute('data-step', step!);
}

const marksIn = ({ rows, reserves }: BattleView) =>
  [rows.me, rows.them, reserves?.me, reserves?.them]
    .flatMap((slots) => slots ?? [])
    .filter(({ marks, destroyed }) => marks && !destroyed);
const isSpent = ({ rows }: BattleView) => rows.me?.some(({ spent, destroyed }) => spent && !destroyed);

test('a battle with talents is taught, played by keyboard, undone, hinted at, kept, replayed and verified', async ({
  trilane,
}) => {
  const battle = planBattle(['talents', 'showdown'], ({ views }) => views.slice(0, -1).some(isSpent));
  const { moves, views } = battle;
  const marked = views.findIndex(isSpent);
  const { gameId } = await prepare(trilane.dataDir, (session) => session.ask('game.start', battle.start), {
    rulesTaught: TABLE_RULES,
  });
  let page = await trilane.launch();
  await trilane.goto(RULES_PATH);
  await settled(page);

  await test.step('one line teaches a talent, and the focus tells of each', async () => {
    await expect(page.getByTestId('toast')).toContainText('New talent: ');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const [first] = views[0].hand[0].talents!;
    await expect
      .poll(async () => (await ask(page, 'app.status', {})).player!.settings.rulesTaught)
      .toEqual([...TABLE_RULES, first]);
    await expect(board(page).locator('.hand-card .card-signs .talent-sign')).toHaveCount(5);
    await page.keyboard.press('ArrowRight');
    const [second] = views[0].hand[1].talents!;
    await expect(board(page).locator(`.talent-tip [data-talent=${second}]`)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(board(page).locator('.talent-tip')).toHaveCount(0);
  });

  await test.step('marks and a spent sign are undone, and outlast a restart', async () => {
    for (let turn = 0; turn < marked; turn++) await playByKeys(page, moves[turn], views[turn]);
    await expect(board(page).locator('.field-card.me .card-signs .spent')).not.toHaveCount(0);
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(board(page).locator('.field-card.me .card-signs .spent')).toHaveCount(0);
    await settled(page);
    await playByKeys(page, moves[marked - 1], views[marked - 1]);
    page = await trilane.restart('kill');
    await trilane.goto(RULES_PATH);
    await settled(page);
    await expect(board(page).locator('.mark-tag')).toHaveCount(marksIn(views[marked]).length);
    await expect(board(page).getByRole('button', { name: /, spent\. Marked/ })).not.toHaveCount(0);
    await page.keyboard.press('i');
    await expect(board(page).locator('.hint-panel')).toBeVisible();
  });

  for (let turn = marked; turn < moves.length; turn++) await playByKeys(page, moves[turn], views[turn]);
  await expect(board(page).locator('.result-banner')).toHaveClass(new RegExp(battle.view.outcome!));
  await expect(page.getByTestId('log')).toContainText(/Your (Shell|Ebb) marks your/);

  await trilane.goto(`/replay/${gameId}`);
  await page.getByRole('slider').press('End');
  await expect(board(page).locator('.field-card .card-signs')).not.toHaveCount(0);
  await page.getByRole('button', { name: 'Verify' }).click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('This game was fair');
});
