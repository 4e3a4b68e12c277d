import { cpSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import equal from 'fast-deep-equal';
import { expect, test } from 'vitest';
import { Random, seedFromText } from '@shared/core/random';
import { PARTS } from '@shared/progress/parts';
import { withDatabase } from '../../testing/arrange';
import { stepOn } from '../../testing/autoplay';
import { faultsInPlay, playEveryMode, snapshotOf } from '../../testing/damage';
import { openSession, temporaryFolder, YAHTZEE } from '../../testing/fixtures';
import { Session } from '../../testing/session';
import { remove } from '../files';
import { dataPaths } from '../paths';

/** For each column. */
const RUNS = Number(process.env.DAMAGE_ROUNDS ?? 1);

/** A near miss that still parses: a number is one off, and a text has another digit or letter. */
function changed(value, at) {
  if (typeof value !== 'string') return value === null ? 1 : value + (value === 1 ? -1 : 1);
  const inValues = /^[[{]/.test(value) ? /(?<=[:,[]-?\d*)\d|(?<=[:,[]"[\w-]*)[a-z](?=[\w-]*"[^:])/g : /\w/g;
  const places = [...value.matchAll(inValues)].map(({ index }) => index);
  if (places.length === 0) return '["cellar-rat"]';
  const place = places[at % places.length];
  const other = /\d/.test(value[place]) ? String((Number(value[place]) % 9) + 1) : value[place] === 'a' ? 'b' : 'a';
  return value.slice(0, place) + other + value.slice(place + 1);
}

/** False if the schema allows no such value. */
function change(dataDir, table, column, row, value) {
  return withDatabase(dataDir, (db) => {
    db.exec('PRAGMA foreign_keys = OFF');
    const where = Object.keys(row).map((name) => `${name} IS ?`);
    db.run(`UPDATE OR IGNORE ${table} SET ${column} = ? WHERE ${where.join(' AND ')}`, value, ...Object.values(row));
    return db.column('SELECT changes()')[0] > 0;
  });
}

test('a changed value is noticed or does no harm, no progress changes, and the export imports', async () => {
  const [sound, work] = [temporaryFolder(), temporaryFolder()];
  await playEveryMode(sound, 1, new Random(seedFromText('values')));
  const before = snapshotOf(sound);
  const seen = { changed: 0, noticed: 0 };

  async function tryOne(table, column, row, at, hasBackup) {
    const paths = dataPaths(join(work, 'copy'));
    remove(paths.root);
    cpSync(sound, paths.root, { recursive: true });
    if (!hasBackup) remove(paths.backups);
    const value = changed(row[column], at);
    if (!change(paths.root, table, column, row, value)) return;
    const session = new Session(paths.root);
    try {
      await session.send('backup.create', {});
      const { problem, recovery } = await session.ask('app.status');
      const what = `${table}.${column}`;
      expect(problem, what).toBeNull();
      const after = snapshotOf(paths.root);
      // A changed key leaves behind a row that nothing reads.
      const isOwn = ({ kind = 'totals' }) => PARTS.includes(kind);
      const owned = after.progress.map((rows) => rows.filter(isOwn));
      expect(owned, what).toEqual(before.progress);
      if (recovery?.step !== 'salvaged') expect(equal(after.games, before.games), what).toBe(true);
      await session.ask('profile.switch', { profileId: 1 });
      expect(await faultsInPlay(session), what).toEqual([]);
      seen.changed++;
      seen.noticed += Number(recovery !== null);
    } finally {
      await session.close();
    }
  }

  for (const [table, rows] of Object.entries(before.rows)) {
    for (const column of Object.keys(rows[0] ?? {})) {
      const trial = (row, at, hasBackup) => tryOne(table, column, rows[row % rows.length], at, hasBackup);
      // The JSON of progress and of moves holds many values.
      const numRuns = RUNS * (['holdings', 'json', 'entry', 'setup'].includes(column) ? 4 : 1);
      const seed = fc.readConfigureGlobal().seed + seen.changed;
      const choice = fc.noBias(fc.nat(1e6));
      await fc.assert(fc.asyncProperty(choice, choice, fc.boolean(), trial), { numRuns, seed, endOnFailure: true });
    }
  }
  expect(seen.noticed).toBeGreaterThan(seen.changed / 2);
  console.log(seen);
}, 1_800_000);

test('a game in progress that has gained an outcome goes on with all its moves', async () => {
  const session = openSession();
  const { gameId } = await stepOn(session, await session.ask('game.start', YAHTZEE));
  await session.close();
  const before = snapshotOf(session.dataDir);
  expect(change(session.dataDir, 'games', 'outcome', { id: gameId }, 'win')).toBe(true);

  const again = openSession(session.dataDir);
  await again.send('backup.create', {});
  expect((await again.ask('app.status')).recovery).not.toBeNull();
  expect(snapshotOf(session.dataDir).games).toEqual(before.games);
  expect((await again.ask('game.resume', { kind: 'yahtzee', mode: 'regular' })).gameId).toBe(gameId);
});
