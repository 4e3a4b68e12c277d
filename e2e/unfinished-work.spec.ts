import { ask, gameIn, playMove, sitDown, tableAtRest } from './support/autoplay';
import { agree, arrange, board, buttonWithKey, cardName, settled } from './support/battle';
import { resumeBattle, sitAtBattle } from './support/battle-table';
import { expect, test } from './support/fixture';

test('half-made moves outlast the menu, and an ending outlasts a kill', async ({ trilane }) => {
  const battle = await sitAtBattle(trilane, ({ view }) => view.exchange.captured !== null, { reducedMotion: 'reduce' });
  let { page } = battle;
  const [placing] = battle.moves;
  if (placing.type !== 'place') throw new Error('A battle begins with a lineup');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const toMenu = () => page.getByRole('link', { name: 'Menu' }).click();
  await arrange(page, placing.lineup);
  await toMenu();
  await page.getByRole('link', { name: /^Continue Card Battle/ }).click();
  await settled(page);
  await expect.soft(buttonWithKey(page, 'c')).not.toHaveAttribute('aria-disabled');

  await playMove(page, await sitDown(page, { kind: 'yahtzee', mode: 'practice', level: 'easy' }));
  await page.keyboard.press('2');
  await toMenu();
  await page.getByRole('link', { name: /^Continue practice/ }).click();
  await expect.soft(page.locator('.tray-die').nth(1)).toHaveAttribute('aria-pressed', 'true');
  await expect(button('Hint')).not.toHaveAttribute('aria-disabled');
  await button('Undo').click();
  await expect(tableAtRest(page)).toHaveAttribute('data-step', '1');
  await expect.soft(button('Hint')).toHaveAttribute('aria-disabled', 'true');
  await button('Give up').click();
  await expect.soft(page.getByRole('dialog')).toContainText('stays out of your statistics');
  await button('Cancel').click();

  await sitDown(page, { kind: 'blackjack', mode: 'regular' });
  await trilane.goto('/history?tab=puzzles');
  await expect.soft(page.getByRole('main')).toContainText('once you leave the table');
  await trilane.goto('/start/blackjack');
  await button('Back to your seat').click();
  await tableAtRest(page).waitFor();
  expect.soft(await page.getByTestId('toast').allTextContents()).toEqual([]);

  // With the page's timers stopped, the end is saved but never shown.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await ask(page, 'settings.update', { speed: 'normal' });
  await resumeBattle(trilane);
  await page.reload();
  await settled(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await buttonWithKey(page, 'x').click();
  await agree(page);
  await expect.poll(() => gameIn(page, { kind: 'battle', mode: 'regular' })).toBeNull();
  const [{ cardLost }] = (await ask(page, 'history.page', { filter: {} })).entries;

  page = await trilane.restart('kill');
  await expect(board(page).locator(`.card-spotlight.lost [data-card="${cardLost}"]`)).toBeVisible();
  await expect(button(`Play again to win back ${cardName(cardLost!)}`)).toBeVisible();
  await expect.poll(async () => (await ask(page, 'app.status', {})).player!.unseenEndings).toEqual([]);
  await toMenu();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Trilane' })).toBeVisible();

  // One that is left unseen while the app runs waits on the menu, and at its table.
  const { gameId, step } = (await gameIn(page, { kind: 'yahtzee', mode: 'practice' }))!;
  await ask(page, 'game.move', { gameId, step, move: { type: 'abandon' } });
  await expect(page.getByRole('link', { name: /^See the ending Yahtzee Lite/ })).toBeVisible();
  await trilane.goto('/play/yahtzee/practice');
  await expect(page.getByTestId('log')).toContainText('You give up');
});
