import { LIMITS } from '@shared/battle/gauntlet/difficulty';
import { scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import type { BattleMove } from '@shared/battle/rules/model';
import { saveRun } from '../electron/testing/runs';
import { tableAtRest } from './support/autoplay';
import { makeMove } from './support/battle';
import { expect, test } from './support/fixture';
import { prepare, withDatabase } from './support/prepare';

test('a run’s Hint button counts down, and one too many is refused with its reason', async ({ trilane }) => {
  const run = scriptRun({ outcomes: ['win'] });
  const dealt = run.findIndex(({ state }) => state.table.phase === 'battle');
  await prepare(trilane.dataDir, () => saveRun(trilane.dataDir, run.slice(0, dealt + 1)));
  withDatabase(trilane.dataDir, (db) => db.run('UPDATE games SET assisted = 1, hints = ?', LIMITS.hints! - 1));
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await trilane.goto('/play/gauntlet/regular');
  await tableAtRest(page).waitFor();

  await page.getByRole('button', { name: 'Hint (1 left)' }).click();
  await expect(page.getByTestId('hint')).toBeVisible({ timeout: 60_000 });
  await makeMove(page, run[dealt + 1].entry.move as BattleMove);
  await page.getByRole('button', { name: 'Hint (0 left)' }).click();
  await expect(page.getByTestId('toast')).toContainText('You have used all of this run’s hints.');
});
