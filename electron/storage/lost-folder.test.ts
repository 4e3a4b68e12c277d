import { cpSync, existsSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playGame, stepOn } from '../testing/autoplay';
import { BLACKJACK, openSession, refusalOf, restart, temporaryFolder, YAHTZEE } from '../testing/fixtures';
import { remove } from './files';
import { dataPaths } from './paths';

async function inTheMiddleOfAGame() {
  const session = openSession(`${temporaryFolder()}/data`);
  await playGame(session, BLACKJACK);
  return { session, game: await session.ask('game.start', YAHTZEE), paths: dataPaths(session.dataDir) };
}

/** What a launch would find if this one were killed now. */
function afterAKill({ dataDir }) {
  const copy = temporaryFolder();
  if (existsSync(dataDir)) cpSync(dataDir, copy, { recursive: true });
  return openSession(copy);
}

// Windows lets nobody delete or move an open database.
describe.skipIf(process.platform === 'win32')('in the middle of a game', () => {
  test.each([
    ['the data folder is deleted', ({ root }) => remove(root)],
    ['the data folder is renamed', ({ root }) => renameSync(root, `${root} old`)],
    ['the database’s folder is deleted', ({ live }) => remove(live)],
    ['the -wal is deleted', ({ database }) => remove(`${database}-wal`)],
    ['another file takes the database’s place', ({ database }) => (remove(database), writeFileSync(database, 'x'))],
  ])('%s: the next move is on disk, with all before it, and the player is told', async (_, lose) => {
    const { session, game, paths } = await inTheMiddleOfAGame();
    const { dataId } = await session.ask('app.status');
    lose(paths);
    const { step } = await stepOn(session, game);

    const next = afterAKill(session);
    expect((await next.ask('app.status')).player?.profile.games).toBe(1);
    expect((await next.ask('game.resume', { kind: 'yahtzee', mode: 'regular' })).step).toBe(step);
    expect(await session.ask('app.status')).toMatchObject({ dataId, recovery: { step: 'rewritten', games: 2 } });
    expect((await openSession(paths.root).ask('app.status')).problem.code).toBe('already-running');
  });

  test('the folder is deleted: a backup and an export still work', async () => {
    const { session, paths } = await inTheMiddleOfAGame();
    remove(paths.root);
    expect(await session.send('backup.create', {})).toMatchObject({ value: { profiles: [{ games: 1 }] } });
    remove(paths.root);
    expect(JSON.parse(await session.exported()).games).toHaveLength(2);
  });

  test('the folder is deleted, and the player quits without another move: nothing is lost', async () => {
    const { session, paths } = await inTheMiddleOfAGame();
    remove(paths.root);
    await session.backend.prepareToQuit();
    expect((await (await restart(session)).ask('app.status')).player.profile.games).toBe(1);
  });

  test('the folder cannot be made again: moves are refused until it can', async () => {
    const { session, game, paths } = await inTheMiddleOfAGame();
    remove(paths.root);
    writeFileSync(paths.root, '');
    const roll = () => refusalOf(session.send('game.move', { gameId: 2, step: game.step, move: { type: 'roll' } }));
    expect(await roll()).toBe('folder-gone');
    expect(await refusalOf(session.send('storage.startAfresh', {}))).toBe('folder-gone');
    expect((await session.ask('app.status')).problem.code).toBe('folder-gone');
    remove(paths.root);
    await session.ask('storage.retry');
    expect(await roll()).toBe('accepted');
    expect((await afterAKill(session).ask('app.status')).player.profile.games).toBe(1);
  });

  test('the folder is deleted and another launch makes a new one: that one is left alone while it runs', async () => {
    const { session, game, paths } = await inTheMiddleOfAGame();
    remove(paths.root);
    const other = openSession(paths.root);
    await expect(stepOn(session, game)).rejects.toThrow('folder-gone');
    await other.ask('game.start', BLACKJACK);
    await other.close();
    await stepOn(session, game);
    expect(readdirSync(paths.setAside)).toHaveLength(1);
  });
});

test('a database that is missing at launch is called missing, and no folder is named that is not there', async () => {
  const { session, paths } = await inTheMiddleOfAGame();
  await session.ask('backup.create');
  await session.close();
  remove(paths.live);
  const { problem } = await openSession(paths.root).ask('app.status');
  expect(problem).toEqual({ code: 'database-damaged', detail: { path: paths.root, missing: 1 } });
});

test('the player’s language, theme and text size outlast the database, and a fresh start', async () => {
  const { session: first, paths } = await inTheMiddleOfAGame();
  const chosen = { language: 'es', theme: 'dark', textSize: 'larger' };
  await first.ask('settings.update', chosen);
  await first.close();
  writeFileSync(paths.database, '');
  const session = openSession(paths.root);
  expect(await session.ask('app.status')).toMatchObject({ player: null, settings: chosen });
  await session.ask('storage.startAfresh');
  expect((await session.ask('app.status')).player.settings).toMatchObject(chosen);
});

test('a folder without notes, as the first release’s, shows its recovery in the settings of its backup', async () => {
  const { session, paths } = await inTheMiddleOfAGame();
  await session.ask('settings.update', { language: 'es' });
  await session.ask('backup.create');
  await session.close();
  for (const path of [paths.notes, paths.live]) remove(path);
  expect((await openSession(paths.root).ask('app.status')).settings.language).toBe('es');
});
