import { HISTORY_PAGE_SIZE } from '@shared/core/limits';
import { cardName } from './support/battle';
import { expect, test } from './support/fixture';
import { playBattleWith, playGame, playOn, prepare } from './support/prepare';
import { ODD_NAMES, renameProfile } from './support/records';

test('History shows a page at a time, filters, and keeps its place during a replay', async ({ trilane }) => {
  const { entries } = await prepare(trilane.dataDir, async (session) => {
    for (let game = 0; game < HISTORY_PAGE_SIZE; game++)
      await playGame(session, { kind: 'blackjack', mode: 'practice' });
    await playBattleWith(session, 'pip', 'prize');
    await playBattleWith(session, 'pip', 'captured');
    const sitting = await session.ask('game.start', { kind: 'blackjack', mode: 'regular' });
    await session.ask('coach.hint', { gameId: sitting.gameId, step: sitting.step });
    await playOn(session, sitting);
    const { gameId } = await playGame(session, { kind: 'blackjack', mode: 'regular' });
    await session.ask('coach.review', { gameId, from: 0 });
    await playGame(session, { kind: 'yahtzee', mode: 'practice', level: 'easy' });
    return session.ask('history.page', { filter: {} });
  });
  const [, reviewed, , lost, won] = entries;
  const page = await trilane.launch();
  const games = page.getByTestId('history-entry');

  await page.getByRole('link', { name: 'History' }).click();
  await expect(games).toHaveCount(HISTORY_PAGE_SIZE);
  await expect(games.nth(0)).toContainText(/Computer \(Easy\).*Practice/);
  await expect(games.nth(1)).toContainText(`Accuracy ${Math.round(100 * reviewed.accuracy!)}%`);
  await expect(games.nth(2)).toContainText('Assisted');
  await expect(games.nth(3).getByRole('img', { name: `Card lost: ${cardName(lost.cardLost!)}` })).toBeVisible();
  await expect(games.nth(4).getByRole('img', { name: `Card won: ${cardName(won.cardWon!)}` })).toBeVisible();

  await page.keyboard.press('PageDown');
  await expect(games).toHaveCount(5);
  await games.first().getByRole('link', { name: 'Replay' }).click();
  await expect(page.getByTestId('replay')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(games).toHaveCount(5);

  await page.getByRole('radio', { name: 'Card Battle' }).check();
  await expect(games).toHaveCount(2);
  await page.getByRole('radio', { name: 'Wins' }).check();
  await expect(games).toHaveText([/Pip.*Win/]);
  await page.getByRole('radio', { name: 'Ties' }).check();
  await page.getByRole('button', { name: 'Show all games' }).click();
  await page.getByLabel('Opponent').selectOption('easy');
  await expect(games).toHaveText([/Yahtzee Lite/]);

  const { text } = await trilane.download(() => page.getByRole('button', { name: 'Export as CSV' }).click());
  expect(text.trim().split('\r\n')).toEqual([
    expect.stringMatching(/^Profile,/),
    expect.stringContaining('Yahtzee Lite,Practice'),
  ]);
});

for (const [name, cell] of [
  [ODD_NAMES[0], '<b>x</b>'],
  [ODD_NAMES[1], "'=1+1"],
]) {
  test(`a profile named ${name} stays text in History and in its CSV`, async ({ trilane }) => {
    await prepare(trilane.dataDir, async (session) => {
      await renameProfile(session, name);
      await playGame(session, { kind: 'blackjack', mode: 'practice' });
    });
    const page = await trilane.launch();
    await trilane.goto('/history');
    await expect(page.getByText(`Every game that ${name} has finished`)).toBeVisible();

    const { fileName, text } = await trilane.download(() =>
      page.getByRole('button', { name: 'Export as CSV' }).click(),
    );
    expect(fileName).toMatch(/^[^<>/\\]+\.csv$/);
    expect(text.startsWith('\uFEFFProfile,Finished,')).toBe(true);
    expect(text.split('\r\n')[1].split(',')[0]).toBe(cell);
  });
}
