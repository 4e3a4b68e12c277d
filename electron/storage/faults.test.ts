import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { changeCampaign, dealBattle, hasEvent, withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { plainMove, playGame, playOn, stepOn } from '../testing/autoplay';
import {
  actAsOrdinaryUser,
  BATTLE,
  BLACKJACK,
  everyRow,
  openSession,
  refusalOf,
  temporaryFolder,
  YAHTZEE,
} from '../testing/fixtures';
import { makeVersionOneFolder } from '../testing/old-database';
import { Connection } from './connection';
import { appendToLog } from './log';
import { dataPaths } from './paths';

/** A session together with its own connection, for limits that SQLite sets on one connection only. */
async function sessionAndConnection() {
  const session = openSession();
  const spy = vi.spyOn(Connection.prototype, 'all');
  await session.ask('profile.list');
  const [db] = spy.mock.contexts;
  spy.mockRestore();
  return { session, db };
}

test('commits are durable and foreign keys are enforced', async () => {
  const { db } = await sessionAndConnection();
  expect(['journal_mode', 'synchronous', 'foreign_keys'].map((name) => db.pragma(name))).toEqual(['wal', 2, 1]);
});

test('a full disk refuses the move, keeps view and database in step, and play goes on once there is room', async () => {
  const { session, db } = await sessionAndConnection();
  let game = await session.ask('game.start', BLACKJACK);
  db.exec(`PRAGMA max_page_count = ${db.pragma('page_count')}`);
  const move = () =>
    session.send('game.move', {
      gameId: game.gameId,
      step: game.step,
      move: { type: game.view.phase === 'player' ? 'stay' : 'deal' },
    });
  let reply;
  while ((reply = await move()).ok) game = reply.value;

  expect(reply.refusal).toEqual({ code: 'disk-full', detail: { path: session.dataDir } });
  expect(await session.ask('game.resume', BLACKJACK)).toMatchObject({ step: game.step, view: game.view });
  expect(everyRow(session).moves).toHaveLength(game.step);
  expect(readFileSync(dataPaths(session.dataDir).log, 'utf8')).toContain('full');
  db.exec('PRAGMA max_page_count = 100000');
  expect(await refusalOf(move())).toBe('accepted');
});

test('a locked database refuses the move until it is free', async () => {
  const session = openSession();
  const { gameId, step } = await session.ask('game.start', YAHTZEE);
  const roll = () => refusalOf(session.send('game.move', { gameId, step, move: { type: 'roll' } }));
  const intruder = new Connection(dataPaths(session.dataDir).database, 'write');
  intruder.exec('BEGIN IMMEDIATE');
  expect(await roll()).toBe('database-locked');
  intruder.close();
  expect(await roll()).toBe('accepted');
});

test('a database that turns read-only refuses the move until it is mended', async () => {
  const { session, db } = await sessionAndConnection();
  const game = await session.ask('game.start', YAHTZEE);
  db.exec('PRAGMA query_only = ON');
  await expect(stepOn(session, game)).rejects.toThrow('read-only');
  db.exec('PRAGMA query_only = OFF');
  expect((await stepOn(session, game)).step).toBe(game.step + 1);
});

test('a failure late in an exchange undoes all of it', async () => {
  const session = openSession();
  const { game } = await dealBattle(session, 'pip', hasEvent('prize'));
  const pending = await playOn(session, game, plainMove, ({ view }) => view.phase === 'exchange');
  withDatabase(session.dataDir, (db) =>
    db.exec(
      "CREATE TRIGGER fail BEFORE UPDATE ON holdings WHEN new.kind = 'totals' BEGIN SELECT RAISE(FAIL, 'no'); END",
    ),
  );
  const before = everyRow(session);
  await expect(stepOn(session, pending)).rejects.toThrow('internal-error');
  expect(everyRow(session)).toEqual(before);
  withDatabase(session.dataDir, (db) => db.exec('DROP TRIGGER fail'));
  expect((await stepOn(session, pending)).outcome).toBe('win');
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('the audit notices a card that no battle accounts for', async () => {
  const session = openSession();
  await playGame(session, { ...BATTLE, mode: 'practice', level: 'easy' });
  changeCampaign(session.dataDir, (campaign) => ({ ...campaign, owned: campaign.owned.slice(1) }));
  expect(withDatabase(session.dataDir, audit)).toEqual(['profile 1: the collection is not what its battles add up to']);
});

describe.skipIf(process.platform === 'win32')('a folder without write permission', () => {
  test('is named, and opens on a retry once it is mended', async () => {
    const dataDir = await actAsOrdinaryUser(temporaryFolder());
    chmodSync(dataDir, 0o500);
    const session = openSession(dataDir);
    expect((await session.ask('app.status')).problem).toEqual({ code: 'read-only', detail: { path: dataDir } });
    expect(await refusalOf(session.send('game.start', BATTLE))).toBe('read-only');
    expect(await refusalOf(session.send('storage.startAfresh', {}))).toBe('read-only');
    chmodSync(dataDir, 0o700);
    await session.ask('storage.retry');
    expect((await playGame(session, BATTLE)).outcome).not.toBeNull();
  });
});

test('a data folder below a file is named in the problem', async () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  const dataDir = join(file, 'data');
  expect((await openSession(dataDir).ask('app.status')).problem).toMatchObject({ detail: { path: dataDir } });
});

test('a second launch never opens the database, and can once the first has gone', async () => {
  const first = openSession();
  const { scratch } = dataPaths(first.dataDir);
  mkdirSync(join(scratch, 'in-use'), { recursive: true });
  const { name } = await first.ask('backup.create');
  const second = openSession(first.dataDir);
  expect((await second.ask('app.status')).problem.code).toBe('already-running');
  for (const [call, body] of [
    ['game.start', BATTLE],
    ['backup.restore', { name, profile: 'all' }],
    ['storage.startAfresh', {}],
    ['storage.retry', {}],
  ]) {
    expect(await refusalOf(second.send(call, body))).toBe('already-running');
  }
  expect(existsSync(join(scratch, 'in-use'))).toBe(true);
  await first.close();
  await second.ask('storage.retry');
  expect((await second.ask('app.status')).problem).toBeNull();
});

test('a database that a kill left with a journal, as when it was being put in WAL mode, opens', async () => {
  const [running, killed] = [temporaryFolder(), temporaryFolder()];
  makeVersionOneFolder(running);
  withDatabase(running, (db) => {
    // With so small a cache, SQLite writes to the file before the commit.
    db.exec(`PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN;
             DELETE FROM owned_cards; UPDATE profiles SET settings = hex(zeroblob(100000))`);
    cpSync(running, killed, { recursive: true });
  });
  expect(existsSync(`${dataPaths(killed).database}-journal`)).toBe(true);
  const { player } = await openSession(running).ask('app.status');
  expect(await openSession(killed).ask('app.status')).toMatchObject({ recovery: null, player });
});

test('the log rotates, and a message cannot forge an entry', () => {
  const { log } = dataPaths(temporaryFolder());
  for (let entry = 0; entry < 30; entry++) appendToLog(log, 0, 'renderer', `${'x'.repeat(100_000)}\r\n1970 forged`);
  expect(readdirSync(dirname(log))).toEqual(['trilane.log', 'trilane.log.1', 'trilane.log.2']);
  expect(statSync(log).size).toBeLessThan(700_000);
  expect(readFileSync(log, 'utf8')).not.toMatch(/^1970 forged/m);
});
