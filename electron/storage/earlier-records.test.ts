import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CAREER_EXPORT, withCareerDatabase } from '../testing/career';
import { openSession, temporaryFolder } from '../testing/fixtures';
import { inlineThread } from '../testing/session';
import { withConnection } from './connection';
import { dataPaths } from './paths';

// What earlier releases counted differently is put right as their data comes in.

const sample = (name) => new URL(`../testing/samples/every-mode/${name}`, import.meta.url);

async function opened(folder, world = {}) {
  const session = openSession(folder, world);
  await session.ask('profile.switch', { profileId: 1 });
  return session;
}

async function imported(bytes) {
  const session = openSession();
  await session.ask('profile.switch', { profileId: (await session.upload(bytes)).value.profile.profileId });
  return session;
}

function secondRelease(sql = '') {
  const { root, live, database } = dataPaths(temporaryFolder());
  mkdirSync(live);
  copyFileSync(sample('database-4.sqlite'), database);
  withConnection(database, 'write', (db) => db.exec(sql));
  return opened(root);
}

const charted = async (session) => Object.values((await session.ask('stats.get')).accuracy).flat();

test('the dice and coins of earlier runs are counted, as an import counts them', async () => {
  const [upgraded, recounted] = await Promise.all(
    [await secondRelease(), await imported(readFileSync(sample('export-2-profile-1.json')))].map(
      async (session) => (await session.ask('stats.get')).variants.classic.tallies.gauntlet,
    ),
  );
  expect(Object.keys(upgraded).join()).toMatch(/^(?=.*coin\.me)(?=.*die\.them)(?=.*equal\.)/);
  expect(upgraded).toEqual(recounted);
});

test('a visit with only a refill, which was stored as a tie, is one no longer', async () => {
  const withVisit = await secondRelease(`
    INSERT INTO games (id, profile_id, kind, variant, slot, mode, status, rules_version, setup, seed, fingerprint,
      opponent, assisted, started_at, played_at, number, outcome, score_me, score_them)
    VALUES (900, 1, 'blackjack', 'casino', 'casino', 'regular', 'finished', 1, '{}', '', '', 'casino', 0, 0, 0, 900, 'tie', 0, 0);
    INSERT INTO moves VALUES (900, 0, '{}'), (900, 1, '{"move":{"type":"refill"}}'), (900, 2, '{"move":{"type":"leave"}}');
    UPDATE results SET ties = ties + 1 WHERE profile_id = 1 AND variant = 'casino'`);
  const without = await secondRelease();
  expect(await withVisit.ask('stats.get')).toEqual(await without.ask('stats.get'));
  expect(await withVisit.ask('history.page', { filter: {} })).toEqual(
    await without.ask('history.page', { filter: {} }),
  );
});

test.each([
  ['database', () => opened(withCareerDatabase(temporaryFolder()))],
  ['export', () => imported(CAREER_EXPORT)],
])('an accuracy from an earlier %s stays off the charts until its game is marked again', async (_, open) => {
  const session = await open();
  const listed = async () =>
    (await session.ask('history.page', { filter: { kind: 'yahtzee' } })).entries.find(({ accuracy }) => accuracy);
  const { gameId, accuracy: earlier } = await listed();
  expect([earlier, await charted(session)]).toEqual([expect.closeTo(0.76), []]);

  const { accuracy } = await session.ask('coach.review', { gameId, from: 0 });
  expect(accuracy).toBeCloseTo(0.49);
  expect([await listed(), await charted(session)]).toMatchObject([{ accuracy }, [{ value: accuracy }]]);
});

test('earlier games are marked again without being opened', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  // A coach with nothing to say is quick.
  const run = (job, ...rest) =>
    ['weigh', 'worth'].includes(job) ? Promise.resolve(null) : inlineThread.run(job, ...rest);
  const world = { worksInBackground: true, openThread: () => ({ ...inlineThread, run }) };
  const { dataDir } = await opened(withCareerDatabase(temporaryFolder()), world);
  await vi.advanceTimersByTimeAsync(5000);
  vi.useRealTimers();
  const sql = "SELECT id FROM games WHERE profile_id = 1 AND number > 0 AND mode <> 'practice' AND NOT reviewed";
  const left = () => withConnection(dataPaths(dataDir).database, 'read', (db) => db.column(sql));
  await vi.waitFor(() => expect(left()).toEqual([]), 10_000);
});
