import { Session } from '../electron/testing/session';
import { ask } from './support/autoplay';
import { agree, board, makeMove, settled } from './support/battle';
import { expect, test } from './support/fixture';
import { playGame, prepare } from './support/prepare';

const noonOf = (date: string): number => Date.parse(`${date}T12:00`);

test('the daily challenge has the rules of its day, a calendar and a streak', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  let now = 0;
  const session = new Session(trilane.dataDir, { now: () => now });
  for (const date of ['2026-12-31', '2027-01-02', '2027-01-03']) {
    now = noonOf(date);
    await playGame(session, { kind: 'battle', mode: 'daily' });
  }
  await session.close();
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  // A double for the main process's clock.
  await trilane.electron.evaluate((_, time) => void (Date.now = () => time), noonOf('2027-01-04'));

  await trilane.goto('/daily');
  await expect(page.getByRole('list', { name: 'Rules of the day' }).locator('li')).toContainText([
    'Reserves',
    'Herald',
  ]);
  await expect(page.locator('dl dd')).toContainText(['2', '2', '3']);
  await page.keyboard.press('b');
  await makeMove(page, { type: 'concede' });
  await expect(board(page)).toContainText('Streak: 3 days');
  await expect(board(page)).toContainText('Tomorrow: Long Reach and Elements.');

  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(board(page)).toHaveAttribute('data-phase', 'pick');
  expect(await ask(page, 'game.resume', { kind: 'battle', mode: 'practice', variant: 'table-rules' })).toMatchObject({
    dailyDate: '2027-01-04',
    view: { setup: { tableRules: ['reserves', 'herald'] } },
  });

  await page.getByRole('link', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Streak: 3 days' }).click();
  await expect(page.locator('[aria-current=date] a')).toHaveAccessibleName('January 4, 2027: Loss. Watch the replay');
  await page.getByRole('button', { name: 'Previous month' }).click();
  await page.getByRole('link', { name: /^December 31, 2026/ }).click();
  await expect(page).toHaveURL(/replay\/1$/);
});

test('Play again after midnight deals the new day’s rules, and a retry asks for the practice battle in its way', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir, async (session) => {
    const practice = { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' } as const;
    await session.ask('game.start', { ...practice, rules: ['open'] });
    await session.ask('game.start', practice);
  });
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  // A double for the main process's clock.
  const setDate = (date: string) => trilane.electron.evaluate((_, time) => void (Date.now = () => time), noonOf(date));
  const playAgain = async () => {
    await page.getByRole('button', { name: 'Play again' }).click();
    await agree(page);
    await expect(board(page)).toHaveAttribute('data-phase', 'pick');
  };

  await setDate('2027-01-03');
  await trilane.goto('/daily');
  await expect(page.getByText('Sunday, January 3')).toBeVisible();
  await page.keyboard.press('b');
  await settled(page);
  await setDate('2027-01-04');
  await makeMove(page, { type: 'concede' });
  await expect(board(page)).toContainText('Today’s is still to play: Reserves and Herald.');
  await playAgain();
  await expect(board(page).getByRole('group', { name: 'Table rules' })).toContainText('Herald');

  await makeMove(page, { type: 'concede' });
  await playAgain();
  const { player } = await ask(page, 'app.status', {});
  expect(player!.inProgress.map(({ variant, dailyDate }) => [variant, dailyDate]).sort()).toEqual([
    ['classic', null],
    ['table-rules', '2027-01-04'],
  ]);
});
