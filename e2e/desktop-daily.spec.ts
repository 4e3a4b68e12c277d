import { scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { saveRun } from '../electron/testing/runs';
import { DAILY_BATTLE } from '../electron/testing/session';
import { ask, tableAtRest } from './support/autoplay';
import { agree, board, makeMove, settled } from './support/battle';
import { setDate } from './support/clock';
import { expect, test } from './support/fixture';
import { playGame, prepare } from './support/prepare';

test('the calendar has scores and a streak, and yesterday’s run is finished before today’s', async ({ trilane }) => {
  const run = scriptRun({ outcomes: ['win', 'win', 'win'] });
  const gameId = await prepare(trilane.dataDir, async (session) => {
    for (const date of ['2026-12-31', '2027-01-02', '2027-01-03']) await playGame(session, { ...DAILY_BATTLE, date });
    return saveRun(trilane.dataDir, run, 'daily', '2027-01-04');
  });
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await setDate(trilane, '2027-01-05');
  await page.reload();

  await page.getByRole('link', { name: 'Streak: 3 days' }).click();
  await expect(page.getByRole('link', { name: /^January 4, 2027: [\d,]+ points.*Continue the run/ })).toBeVisible();
  await page.getByRole('link', { name: 'Finish the last one (yesterday)' }).click();
  await tableAtRest(page).waitFor();
  await expect(page.getByRole('button', { name: /^(Hint|Undo)/ })).toHaveCount(0);
  await ask(page, 'game.move', { gameId, step: run.length, move: { type: 'abandon' } });

  await trilane.goto('/daily');
  await page.getByRole('button', { name: 'Play today’s challenge' }).click();
  await tableAtRest(page).waitFor();
  const today = (await ask(page, 'game.resume', { kind: 'gauntlet', mode: 'daily' }))!;
  expect(today).toMatchObject({ dailyDate: '2027-01-05', view: { kit: 'ember' } });
  await ask(page, 'game.move', { gameId: today.gameId, step: today.step, move: { type: 'abandon' } });
  await trilane.goto('/');
  await trilane.goto(`/play/gauntlet/daily?ended=${today.gameId}`);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page).toHaveURL(/play\/gauntlet\/practice$/);
  await tableAtRest(page).waitFor();
  expect(await ask(page, 'game.resume', { kind: 'gauntlet', mode: 'practice' })).toMatchObject({
    fingerprint: today.fingerprint,
  });

  await trilane.goto('/daily');
  await page.getByRole('button', { name: 'Previous month' }).click();
  await page.getByRole('link', { name: /^December 31, 2026/ }).click();
  await expect(page).toHaveURL(/replay\/1$/);
});

test('Play again after the last daily battle’s midnight begins the first daily run', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await setDate(trilane, '2027-01-03');
  await trilane.goto('/daily');
  await expect(page.getByText('Sunday, January 3')).toBeVisible();
  await page.keyboard.press('b');
  await settled(page);
  await setDate(trilane, '2027-01-04');
  await makeMove(page, { type: 'concede' });
  await expect(board(page)).toContainText('Today’s is still to play');
  await page.getByRole('button', { name: 'Play again' }).click();
  await agree(page);
  await expect(page).toHaveURL(/play\/gauntlet\/daily$/);
});
