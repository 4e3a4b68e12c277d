import { cpSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import equal from 'fast-deep-equal';
import { MIN_DECK } from '@shared/battle/content/card';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { LESSONS } from '@shared/battle/lessons/lessons';
import type { RequestOf } from '@shared/contract';
import type { Recovery } from '@shared/contract/player';
import type { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { backupFiles } from '../storage/backup-files';
import { withConnection, type Connection } from '../storage/connection';
import { remove, withFile } from '../storage/files';
import { checkThoroughly } from '../storage/health';
import { DATABASE_FILE, dataPaths } from '../storage/paths';
import { dealBattle, hasEvent, playBattleWith, withDatabase } from './arrange';
import { contentsOf } from './audit';
import { EVERY_GAME, plainMove, playGame, playOn, resumeOrStart, stepOn } from './autoplay';
import { climbToGauntlet, saveRun } from './runs';
import { inlineThread, Session } from './session';

const PAGE_BYTES = 4096;
const SCRIBBLE_BYTES = 64;

export const DAMAGES = {
  noise: (page: Buffer, random: Random): unknown => page.forEach((_, at) => (page[at] = random.below(256))),
  zeros: (page: Buffer): unknown => page.fill(0),
  // Where a page keeps its header and the places of its rows.
  scribble: (page: Buffer, random: Random): unknown => DAMAGES.noise(page.subarray(0, SCRIBBLE_BYTES), random),
};

/** Overwrites the start of a table's or an index's first page, in a database that nobody has open. */
export function scribbleOn(dataDir: string, ...trees: string[]): void {
  const sql = 'SELECT rootpage FROM sqlite_schema WHERE name = ?';
  const pages = withDatabase(dataDir, (db) => trees.map((tree) => db.column<number>(sql, tree)[0]));
  const scribble = Buffer.alloc(SCRIBBLE_BYTES, 0xaa);
  withFile(dataPaths(dataDir).database, 'r+', (file) => {
    for (const page of pages) writeSync(file, scribble, 0, SCRIBBLE_BYTES, (page - 1) * PAGE_BYTES);
  });
}

/**
 * Two profiles, with games of every mode both finished and in progress, and a backup half way. After the backup a prize
 * is claimed, another waits, and lessons, drills and the deck change outside any game.
 */
export async function playEveryMode(dataDir: string, rounds: number, random: Random): Promise<void> {
  const session = new Session(dataDir);
  const policy: typeof plainMove = (view) => plainMove(view, random);
  async function playHalf(half: number, requests: readonly RequestOf<'game.start'>[]): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      for (const request of requests) await playOn(session, await resumeOrStart(session, request), policy);
    }
    for (const { id, answer } of LESSONS.slice(4 * half, 4 * half + 4)) {
      await session.ask('lesson.answer', { lessonId: id, move: answer });
    }
    await session.ask('drill.answer', { drill: 'true', decks: 1, asked: half, answer: 1 });
    saveRun(dataDir, scriptRun({ rank: half === 0 ? 1 : 2, outcomes: ALL_WINS }));
  }
  const short = EVERY_GAME.filter(({ kind }) => kind !== 'gauntlet');
  await climbToGauntlet(session);
  await playHalf(0, short.slice(0, short.length / 2));
  const begun = await stepOn(session, (await dealBattle(session, 'pip', hasEvent('captured'))).game);
  await session.ask('backup.create');

  await playOn(session, begun);
  const [{ clearing, lacked }] = (await session.ask('gauntlet.get')).prizes;
  await session.ask('gauntlet.claim', { clearing, cards: lacked.slice(0, 3) });
  await playHalf(1, short.slice(short.length / 2));
  const dice = await playGame(session, { kind: 'yahtzee', mode: 'regular', level: 'easy' }, policy);
  await session.ask('coach.review', { gameId: dice.gameId, from: 0 });
  await session.ask('collection.setDeck', {
    deck: (await session.ask('collection.get')).campaign.owned.slice(-MIN_DECK),
  });
  for (const request of EVERY_GAME) await stepOn(session, await resumeOrStart(session, request), policy);
  const { profileId } = await session.ask('profile.create', { name: 'Ada' });
  await session.ask('profile.switch', { profileId });
  await playBattleWith(session, 'pip', 'prize');
  await session.ask('profile.switch', { profileId: 1 });
  await session.close();
  // Or each start would review them all.
  withDatabase(dataDir, (db) => db.exec("UPDATE games SET reviewed = 1 WHERE status = 'finished'"));
}

export type Snapshot = ReturnType<typeof snapshotOf>;

/** By plain SQL, which owes nothing to the code that is tested. */
export function snapshotOf(dataDir: string) {
  return withDatabase(dataDir, (db) => {
    const rows = contentsOf(db);
    const sql = `SELECT id, profile_id, kind, variant, mode, status, outcome, score_me, score_them, card_won, card_lost,
                   opponent, seed, fingerprint, daily_date, setup,
                   (SELECT group_concat(entry ORDER BY step) FROM moves WHERE game_id = games.id) AS log FROM games`;
    return {
      rows,
      games: new Map(db.all<{ id: number }>(sql).map((game) => [game.id, game])),
      /** Cards, stars, lessons, prizes, chips, drills, totals and achievements. */
      progress: [rows.owned_cards, rows.rivals, rows.holdings],
    };
  });
}

/** What is wrong with playing on: each game must start or resume and take a move, and each export import whole. */
export async function faultsInPlay(session: Session): Promise<string[]> {
  const faults = [];
  for (const { profileId } of await session.ask('profile.list')) {
    const file = await session.fetch(await session.ask('export.profile', { profileId }));
    const imported = unwrap(await session.upload(Buffer.from(file)));
    const lost = imported.faults.filter(({ problem }) => problem !== 'totals');
    faults.push(...lost.map(({ place, cause }) => `its export does not import whole: ${place}, ${cause}`));
  }
  for (const request of EVERY_GAME) {
    await resumeOrStart(session, request)
      .then((game) => stepOn(session, game))
      .catch((error: unknown) => faults.push(`${request.mode} ${request.kind} cannot be played: ${String(error)}`));
  }
  return faults;
}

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

/** Each thing that the report must name if this table is not as it was. */
const TOLD_AS = {
  profiles: 'profiles',
  collection_sizes: 'chart',
  puzzles: 'puzzles',
  puzzle_tries: 'puzzles',
  pending_moves: 'reminders',
  unseen_endings: 'reminders',
};

function faultsInReport(recovery: Recovery, before: Snapshot, after: Snapshot, changed: number): string[] {
  const { step, games, gamesLost, gamesRewound, gamesWithoutMoves, rebuilt } = recovery;
  const told = gamesLost + gamesRewound + gamesWithoutMoves;
  const differs = (table: string): boolean => !equal(before.rows[table], after.rows[table]);
  const checks = {
    [`${changed} games are not whole, and the player is told of ${told}`]: told !== changed,
    [`${games} games are called whole`]: games !== before.games.size - changed,
    'progress is said to be worked out': rebuilt.some((what) => ['battle', 'blackjack', 'totals'].includes(what)),
    'it says that nothing was lost': step === 'repaired' && ['games', 'moves', ...Object.keys(TOLD_AS)].some(differs),
    // A lost game takes its puzzles with it.
    'a loss is not named':
      changed === 0 && Object.entries(TOLD_AS).some(([table, what]) => differs(table) && !rebuilt.includes(what)),
  };
  return Object.entries(checks).flatMap(([fault, found]) => (found ? [fault] : []));
}

/** A double of the coach's thread, which never answers, so that no review changes the rows that are compared. */
const withoutCoach = (name: string): typeof inlineThread =>
  name === 'coach' ? { ...inlineThread, run: () => new Promise<never>(() => undefined) } : inlineThread;

export interface Trial {
  readonly page: number;
  /** Null for a free page. */
  readonly use: PageUse | null;
  readonly gamesLost: number;
  readonly faults: readonly string[];
}

/** Damages each page in turn, in a copy of the folder, and starts the services on it. */
export async function* damageEachPage(
  sound: string,
  work: string,
  damage: (page: Buffer, number: number) => unknown,
  afterMaintenance: (session: Session) => Promise<unknown>,
): AsyncGenerator<Trial> {
  const { database, backups } = dataPaths(sound);
  const before = snapshotOf(sound);
  const uses = withConnection(database, 'write', (db) => {
    const backup = backupFiles(dataPaths(sound)).at(0);
    db.run('ATTACH ? AS old', backup ? join(backups, backup.name) : ':memory:');
    if (!backup) db.exec('CREATE TABLE old.games (id); CREATE TABLE old.moves (game_id, step)');
    return pageUses(db);
  });
  const original = readFileSync(database);

  for (let page = 1; page <= original.length / PAGE_BYTES; page++) {
    const paths = dataPaths(join(work, String(page)));
    const damaged = Buffer.from(original);
    damage(damaged.subarray((page - 1) * PAGE_BYTES, page * PAGE_BYTES), page);
    cpSync(sound, paths.root, { recursive: true });
    writeFileSync(paths.database, damaged);

    const session = new Session(paths.root, { worksInBackground: true, openThread: withoutCoach });
    await session.ask('app.status');
    await afterMaintenance(session);
    const { problem, recovery } = await session.ask('app.status');
    await session.close();
    const use = uses.get(page) ?? null;
    if (problem) {
      yield { page, use, gamesLost: before.games.size, faults: [`it does not start: ${problem.code}`] };
      continue;
    }

    checkThoroughly(paths.database);
    const after = snapshotOf(paths.root);
    const lost = [...before.games].filter(([id, game]) => !equal(after.games.get(id), game)).map(([id]) => id);
    const checks = {
      'the damage went unnoticed': !recovery && use !== null,
      'the damaged file was not kept': recovery && !readFileSync(join(recovery.keptIn!, DATABASE_FILE)).equals(damaged),
      'a game that could be read is lost': lost.some((id) => !use?.gamesAtRisk.has(id)),
      'progress has changed': !equal(after.progress, before.progress),
      'an index was more than repaired': use?.isIndex && recovery?.step !== 'repaired',
    };
    const faults = Object.entries(checks).flatMap(([fault, found]) => (found ? [fault] : []));
    if (recovery) faults.push(...faultsInReport(recovery, before, after, lost.length));
    const next = new Session(paths.root);
    faults.push(...(await faultsInPlay(next)));
    if (!equal((await next.ask('app.status')).recovery, recovery)) faults.push('it was recovered a second time');
    await next.close();
    remove(paths.root);
    yield { page, use, gamesLost: lost.length, faults };
  }
}
