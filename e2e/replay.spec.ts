import { createHash } from 'node:crypto';
import { REPLAY_PAGE_SIZE } from '@shared/core/limits';
import { sealGames } from '../electron/storage/games';
import { board } from './support/battle';
import { expect, test } from './support/fixture';
import { playBattleWith, playGame, prepare, withDatabase } from './support/prepare';
import { recklessFor } from './support/records';
import { tap } from './support/touch';

test('a battle replays forward and back, with its hidden cards on request', async ({ trilane }) => {
  const { gameId } = await prepare(trilane.dataDir, (session) => playBattleWith(session, 'pip', 'prize'));
  const page = await trilane.launch({ hasTouch: true });
  const caption = page.getByTestId('caption');
  const theirCards = board(page).locator('.field-card.them');
  await trilane.goto(`/replay/${gameId}`);
  await expect(board(page).locator('.hand-card')).toHaveCount(5);

  await page.keyboard.press('ArrowRight');
  await expect(caption).toHaveText('You place three cards face down.');
  await tap(page.getByRole('button', { name: 'Step forward' }));
  await expect(theirCards).toHaveCount(3);
  await expect(theirCards.locator('.card-readout')).toHaveCount(0);
  await tap(page.getByRole('switch', { name: 'Show hidden cards' }));
  await expect(theirCards.locator('.card-readout')).toHaveCount(3);
  await page.keyboard.press('h');
  await expect(theirCards.locator('.card-readout')).toHaveCount(0);

  await page.getByRole('button', { name: 'Step back' }).click();
  await expect(theirCards).toHaveCount(0);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(board(page)).toHaveAttribute('data-phase', 'over');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await page.keyboard.press('Home');
  await expect(board(page)).toHaveAttribute('data-phase', 'pick');
});

test('a long sitting replays across its pages of frames', async ({ trilane }) => {
  const { gameId } = await prepare(trilane.dataDir, (session) =>
    playGame(session, { kind: 'blackjack', mode: 'practice' }, recklessFor(30)),
  );
  const page = await trilane.launch();
  const scrubber = page.getByRole('slider', { name: 'Place in the game' });
  await trilane.goto(`/replay/${gameId}`);

  await scrubber.fill(String(REPLAY_PAGE_SIZE - 1));
  await scrubber.press('ArrowRight');
  await expect(scrubber).toHaveAttribute('aria-valuetext', new RegExp(`^${REPLAY_PAGE_SIZE + 1} of`));
  await scrubber.press('End');
  await expect(page.getByTestId('caption')).toContainText('You finish');
  await scrubber.fill('5');
  await expect(page.getByTestId('caption')).toContainText('Hand 1');
});

test('Verify confirms a game, and names the fault in an altered record', async ({ trilane }) => {
  const [genuine, redrawn, reseeded, rescored, garbled] = await prepare(trilane.dataDir, async (session) => {
    const games = [];
    for (let game = 0; game < 5; game++)
      games.push(await playGame(session, { kind: 'yahtzee', mode: 'practice', level: 'easy' }));
    return games;
  });
  withDatabase(trilane.dataDir, (db) => {
    // Swapping the first roll's dice about changes no score, so only the draw can give it away.
    const [entry] = db.column<string>('SELECT entry FROM moves WHERE game_id = ? AND step = 1', redrawn.gameId);
    const swapped = entry.replace(/"faces":\[(\d),([\d,]+)\]/, '"faces":[$2,$1]');
    db.run('UPDATE moves SET entry = ? WHERE game_id = ? AND step = 1', swapped, redrawn.gameId);
    db.run('UPDATE games SET seed = ? WHERE id = ?', genuine.seed, reseeded.gameId);
    db.run('UPDATE games SET score_me = score_me + 1 WHERE id = ?', rescored.gameId);
    db.run("UPDATE moves SET entry = '{' WHERE game_id = ? AND step = 1", garbled.gameId);
    // As if they had been imported so.
    sealGames(db, 'true');
  });
  const page = await trilane.launch();
  const dialog = page.getByRole('dialog');

  async function verify({ gameId }: { gameId: number }): Promise<void> {
    await trilane.goto(`/replay/${gameId}`);
    await expect(dialog).toBeHidden();
    await page.getByRole('button', { name: 'Verify' }).click();
  }

  await verify(genuine);
  await expect(dialog).toHaveAccessibleName('This game was fair');
  await dialog.getByRole('button', { name: 'How it works' }).click();
  await expect(page.getByTestId('seed')).toHaveText(genuine.seed!);
  await expect(page.getByTestId('fingerprint')).toHaveText(createHash('sha256').update(genuine.seed!).digest('hex'));

  for (const [game, words] of [
    [redrawn, 'At move 1 the card, coin or die on record is not'],
    [reseeded, 'The game code does not match the seal'],
    [rescored, 'the result listed in History is not the one'],
    [garbled, 'The saved moves cannot be read'],
  ] as const) {
    await verify(game);
    await expect(dialog).toHaveAccessibleName('This record does not check out');
    await expect(dialog).toContainText(words);
  }
});
