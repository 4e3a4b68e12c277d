import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { playGame, playOn } from '../testing/autoplay';
import { BATTLE, openSession, temporaryFolder } from '../testing/fixtures';
import { EXPORT_VERSION } from '../transfer/format';
import { withConnection } from './connection';
import { SCHEMA_VERSION } from './migrations';
import { dataPaths } from './paths';

// The samples were written by the versions that they are named for. They are never made again.
const sample = (name) => fileURLToPath(new URL(`../testing/samples/${name}`, import.meta.url));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const NEW_PLAYER = { name: 'Player', cards: 7, games: 0, inProgress: 0 };
const SAMPLE_PLAYER = { name: 'Sample', cards: 8, games: 5, inProgress: 3 };

function folderHolding(version, place = (paths) => [paths.live, paths.database]) {
  const paths = dataPaths(temporaryFolder());
  const [folder, file] = place(paths);
  mkdirSync(folder);
  copyFileSync(sample(`database-${version}.sqlite`), file);
  return paths;
}

async function expectWhole(session, { inProgress, ...profile }) {
  const { player } = await session.ask('app.status');
  expect(player.profile).toMatchObject(profile);
  expect(player.inProgress).toHaveLength(inProgress);
  const { entries } = await session.ask('history.page', { filter: {} });
  expect(entries).toHaveLength(profile.games);
  for (const { gameId } of entries) {
    expect((await session.ask('history.replay', { gameId, reveal: true, from: 0 })).frameCount).toBeGreaterThan(5);
  }
  for (const { kind, mode } of player.inProgress)
    await playOn(session, await session.ask('game.resume', { kind, mode }));
  await playGame(session, BATTLE);
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
}

test('there is a sample of every version', () => {
  expect(readdirSync(sample(''))).toEqual([
    'career',
    ...upTo(SCHEMA_VERSION).map((version) => `database-${version}.sqlite`),
    'every-mode',
    ...upTo(EXPORT_VERSION).map((version) => `export-${version}.json`),
  ]);
});

const DATABASES = [
  [1, NEW_PLAYER],
  [2, SAMPLE_PLAYER],
  [3, SAMPLE_PLAYER],
  [4, SAMPLE_PLAYER],
  [5, SAMPLE_PLAYER],
];

test.each(DATABASES)(
  'a database of version %i opens whole, backed up first if it must be upgraded',
  async (version, player) => {
    const session = openSession(folderHolding(version).root);
    const backups = version < SCHEMA_VERSION ? [{ reason: 'migration', profiles: [{ name: player.name }] }] : [];
    expect(await session.ask('backup.list')).toMatchObject(backups);
    await expectWhole(session, player);
  },
);

test.each(DATABASES)('a backup of version %i restores whole', async (version, player) => {
  const name = '2026-12-25T00-00-00.000Z-daily.sqlite';
  const session = openSession(folderHolding(version, ({ backups }) => [backups, `${backups}/${name}`]).root);
  await session.ask('backup.restore', { name, profile: 'all' });
  await expectWhole(session, player);
});

test.each(DATABASES)('version %i, once upgraded, has the schema of a new database', async (version) => {
  const schemaOf = ({ dataDir }) =>
    withConnection(dataPaths(dataDir).database, 'read', (db) =>
      db.column('SELECT sql FROM sqlite_schema ORDER BY name'),
    );
  expect(schemaOf(openSession(folderHolding(version).root))).toEqual(schemaOf(openSession()));
});

test.each(upTo(EXPORT_VERSION))('an export of version %i imports whole', async (version) => {
  const session = openSession();
  const { value } = await session.upload(readFileSync(sample(`export-${version}.json`)));
  await session.ask('profile.switch', { profileId: value.profile.profileId });
  await expectWhole(session, SAMPLE_PLAYER);
});
