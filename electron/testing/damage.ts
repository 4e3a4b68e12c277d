import { cpSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import equal from 'fast-deep-equal';
import type { Recovery } from '@shared/contract/data';
import type { Random } from '@shared/core/random';
import { backupFiles } from '../storage/backup-files';
import { withConnection, type Connection } from '../storage/connection';
import { withFile } from '../storage/files';
import { checkThoroughly } from '../storage/health';
import { readHoldings } from '../storage/holdings';
import { DATABASE_FILE, dataPaths, type DataPaths } from '../storage/paths';
import { listProfiles } from '../storage/profiles';
import { checkExport } from '../transfer/check';
import { exportProfile } from '../transfer/export';
import { dealBattle, hasEvent, playBattleWith, withDatabase } from './arrange';
import { plainMove, playGame, playOn, stepOn } from './autoplay';
import { Session } from './session';

const PAGE_BYTES = 4096;
const SCRIBBLE_BYTES = 64;

export const DAMAGES = {
  noise: (page: Buffer, random: Random): unknown => page.forEach((_, at) => (page[at] = random.below(256))),
  zeros: (page: Buffer): unknown => page.fill(0),
  // Where a page keeps its header and the places of its rows.
  scribble: (page: Buffer, random: Random): unknown => DAMAGES.noise(page.subarray(0, SCRIBBLE_BYTES), random),
};

/** Overwrites the start of a table's or an index's first page, in a database that nobody has open. */
export function scribbleOn(dataDir: string, tree: string): void {
  const sql = 'SELECT rootpage FROM sqlite_schema WHERE name = ?';
  const [page] = withDatabase(dataDir, (db) => db.column<number>(sql, tree));
  const scribble = Buffer.alloc(SCRIBBLE_BYTES, 0xaa);
  withFile(dataPaths(dataDir).database, 'r+', (file) =>
    writeSync(file, scribble, 0, SCRIBBLE_BYTES, (page - 1) * PAGE_BYTES),
  );
}

/** Two profiles with finished games of every kind, a backup half way, and a game in progress at both times. */
export async function playForDamage(dataDir: string, rounds: number, random: Random): Promise<void> {
  const session = new Session(dataDir);
  const policy: typeof plainMove = (view) => plainMove(view, random);
  async function playRounds(count: number): Promise<void> {
    for (let round = 0; round < count; round++) {
      await playGame(session, { kind: 'battle', mode: 'regular', rivalId: 'pip' }, policy);
      await playGame(session, { kind: 'blackjack', mode: 'regular' }, policy);
      if (round % 2 === 0) await playGame(session, { kind: 'yahtzee', mode: 'regular', level: 'easy' }, policy);
    }
  }
  await playBattleWith(session, 'pip', 'captured');
  await playRounds(rounds);
  const { game } = await dealBattle(session, 'pip', hasEvent('prize'));
  const begun = await stepOn(session, game);
  await session.ask('backup.create');
  await playOn(session, begun);
  await playRounds(rounds);
  await session.ask('profile.switch', { profileId: (await session.ask('profile.create', { name: 'Ada' })).profileId });
  await playBattleWith(session, 'pip', 'prize');
  await stepOn(session, await session.ask('game.start', { kind: 'yahtzee', mode: 'regular', level: 'easy' }));
  await session.close();
}

/** Each game's own facts and every move, by id. */
function gamesIn(db: Connection): Map<number, unknown> {
  const sql = `SELECT id, profile_id, status, outcome, seed, setup,
                 (SELECT group_concat(entry ORDER BY step) FROM moves WHERE game_id = games.id) AS log FROM games`;
  return new Map(db.all<{ id: number }>(sql).map((game) => [game.id, game]));
}

const collectionsIn = (db: Connection): unknown =>
  listProfiles(db).map(({ profileId }) =>
    JSON.stringify(readHoldings(db, profileId, 'battle'), (key, value: unknown) => (key === 'wonAt' ? 0 : value)),
  );

interface PageUse {
  readonly owner: string;
  readonly isIndex: boolean;
  /** Those with a row here that the backup lacks. */
  readonly gamesAtRisk: Set<number>;
}

/** What lies on each page, by SQLite's own account, which owes nothing to the code that is tested. */
function pageUses(db: Connection): Map<number, PageUse> {
  const pages = db.all<{ name: string; path: string; pageno: number; pagetype: string; ncell: number }>(
    'SELECT * FROM dbstat',
  );
  const indexes = db.column<string>("SELECT name FROM sqlite_schema WHERE type = 'index'");
  const uses = new Map(
    pages.map(({ name, pageno }) => [
      pageno,
      { owner: name, isIndex: indexes.includes(name), gamesAtRisk: new Set<number>() },
    ]),
  );
  const rowsOf = {
    games: 'SELECT id, id IN (SELECT id FROM old.games) AS saved FROM games ORDER BY id',
    moves: `SELECT game_id AS id, (game_id, step) IN (SELECT game_id, step FROM old.moves) AS saved
            FROM moves ORDER BY game_id, step`,
  };
  for (const [table, sql] of Object.entries(rowsOf)) {
    const rows = db.all<{ id: number; saved: number }>(sql);
    const own = pages.filter(({ name }) => name === table);
    const visit = (path: string): void => {
      const { pageno, pagetype, ncell } = own.find((page) => page.path === path)!;
      for (let cell = 0; cell <= ncell; cell++) {
        const at = path + cell.toString(16).padStart(3, '0');
        if (pagetype === 'internal') visit(`${at}/`);
        // Only a table without row ids keeps rows in its inner pages.
        if (cell === ncell || (pagetype === 'internal' && table === 'games')) continue;
        const { id, saved } = rows.shift()!;
        const overflow = own.filter((page) => page.path.startsWith(`${at}+`)).map((page) => page.pageno);
        if (!saved) for (const page of [pageno, ...overflow]) uses.get(page)!.gamesAtRisk.add(id);
      }
    };
    visit('/');
  }
  return uses;
}

/** Throws the refusal if an export of what was recovered would not import. */
function checkExports({ root, database }: DataPaths): void {
  const file = join(root, 'export.json');
  const quietly = (): void => undefined;
  withConnection(database, 'read', (db) => {
    for (const { profileId } of listProfiles(db)) {
      exportProfile(db, profileId, file, { report: quietly, logError: quietly });
      checkExport(file, quietly);
    }
  });
}

export interface Trial {
  readonly page: number;
  /** Null for a free page. */
  readonly use: PageUse | null;
  /** Null if the damage did no harm. */
  readonly recovery: Recovery | null;
  readonly gamesLost: number;
  readonly faults: readonly string[];
}

/** Damages each page in turn, in a copy of the folder, and starts the services on it. */
export async function* damageEachPage(
  sound: string,
  work: string,
  damage: (page: Buffer, number: number) => unknown,
  afterUpkeep: (session: Session) => Promise<unknown>,
): AsyncGenerator<Trial> {
  const { database, backups } = dataPaths(sound);
  const { uses, games, collections } = withConnection(database, 'write', (db) => {
    db.run('ATTACH ? AS old', join(backups, backupFiles(dataPaths(sound))[0].name));
    return { uses: pageUses(db), games: gamesIn(db), collections: collectionsIn(db) };
  });
  const original = readFileSync(database);

  for (let page = 1; page <= original.length / PAGE_BYTES; page++) {
    const paths = dataPaths(join(work, String(page)));
    const damaged = Buffer.from(original);
    damage(damaged.subarray((page - 1) * PAGE_BYTES, page * PAGE_BYTES), page);
    cpSync(sound, paths.root, { recursive: true });
    writeFileSync(paths.database, damaged);

    const session = new Session(paths.root, { worksInBackground: true });
    await session.ask('app.status');
    await afterUpkeep(session);
    const { problem, recovery } = await session.ask('app.status');
    await session.close();
    const use = uses.get(page) ?? null;
    if (problem) {
      yield { page, use, recovery, gamesLost: games.size, faults: [`it does not start: ${problem.code}`] };
      continue;
    }

    checkThoroughly(paths.database);
    checkExports(paths);
    const after = withConnection(paths.database, 'write', (db) => ({ games: gamesIn(db), held: collectionsIn(db) }));
    const lost = [...games].filter(([id, game]) => !equal(after.games.get(id), game)).map(([id]) => id);
    const told = recovery ? recovery.gamesLost + recovery.gamesWithoutMoves : 0;
    const untold = lost.length - told - Number(recovery?.rebuilt.includes('unfinished') ?? 0);
    const checks = {
      'the damage went unnoticed': !recovery && use !== null,
      'the damaged file was not kept': recovery && !readFileSync(join(recovery.keptIn!, DATABASE_FILE)).equals(damaged),
      'a game that could be read is lost': lost.some((id) => !use?.gamesAtRisk.has(id)),
      'a collection has changed': !equal(after.held, collections),
      [`${lost.length} games are lost, and the player is told of ${told}`]: untold > 0 || told > lost.length,
      'an index was more than repaired': use?.isIndex && recovery?.step !== 'repaired',
    };
    const faults = Object.entries(checks).flatMap(([fault, found]) => (found ? [fault] : []));
    yield { page, use, recovery, gamesLost: lost.length, faults };
  }
}
