import type { GameListing } from '@shared/contract/player';
import type { DailyResult } from '@shared/contract/records';
import type { Seed } from '@shared/core/random';
import { RefusalError } from '@shared/core/result';
import type { Summary } from '@shared/core/rules';
import { CLASSIC, type Mode, type Outcome, type Side } from '@shared/core/terms';
import type { GameKind } from '@shared/games';
import { checksum, type Connection } from './connection';

export interface GameSlot {
  readonly kind: GameKind;
  readonly mode: Mode;
  readonly variant?: string;
}

/** A profile has one game in progress for each kind, mode and slot. */
export function slotName({ kind, mode, variant = CLASSIC }: GameSlot): string {
  // Two battles for stakes could stake the same card, and a day has one attempt, with table rules or without.
  return kind === 'battle' && mode !== 'practice' ? CLASSIC : variant;
}

export interface NewGame extends Required<GameSlot> {
  readonly profileId: number;
  readonly rulesVersion: number;
  /** JSON. */
  readonly setup: string;
  readonly seed: Seed;
  readonly fingerprint: string;
  readonly opponent: string;
  readonly dailyDate: string | null;
  readonly assisted: boolean;
  readonly startedAt: number;
  readonly playedAt: number;
}

export interface GameRow extends NewGame {
  readonly gameId: number;
  readonly status: 'playing' | 'finished' | 'set-aside';
  readonly outcome: Outcome | null;
  readonly reviewed: boolean;
  readonly accuracy: number | null;
  readonly points: number | null;
  readonly hints: number;
  readonly hintedStep: number | null;
}

export interface GameResult {
  readonly outcome: Outcome;
  readonly score: Readonly<Record<Side, number>>;
  readonly cardWon: string | null;
  readonly cardLost: string | null;
}

interface Ending extends Pick<GameRow, 'reviewed' | 'accuracy'> {
  readonly result: GameResult;
  readonly number: number;
}

const SELECT_GAMES = `
  SELECT id AS gameId, profile_id AS profileId, kind, variant, mode, status, rules_version AS rulesVersion, setup, seed,
    fingerprint, opponent, daily_date AS dailyDate, assisted, started_at AS startedAt, played_at AS playedAt,
    outcome, reviewed, accuracy, points, hints, hinted_step AS hintedStep
  FROM games`;

export const START_COLUMNS =
  'profile_id, kind, variant, mode, slot, rules_version, setup, seed, fingerprint, opponent, daily_date';

const RESULT_COLUMNS = 'number, outcome, score_me, score_them, card_won, card_lost';
const ENTRIES_AT_ONCE = 32;

/** A sum, so that a move adds its own term: it reads no other, and so cannot make damage look sound. */
const CHECKSUM = `checksum(${START_COLUMNS})
  + iif(outcome IS NULL, 0, checksum(${RESULT_COLUMNS}))
  + (SELECT coalesce(sum(checksum(step, entry)), 0) FROM moves WHERE game_id = games.id)`;

export const LISTED_COLUMNS = 'id AS gameId, kind, variant, mode, opponent, daily_date AS dailyDate';

function withFlags(row: GameRow): GameRow {
  return { ...row, assisted: Boolean(row.assisted), reviewed: Boolean(row.reviewed) };
}

function findGame(db: Connection, condition: string, ...values: unknown[]): GameRow | null {
  const row = db.get<GameRow>(`${SELECT_GAMES} WHERE ${condition}`, ...values);
  return row ? withFlags(row) : null;
}

export function gameById(db: Connection, gameId: number): GameRow | null {
  return findGame(db, 'id = ?', gameId);
}

export function readGame(db: Connection, profileId: number, gameId: number): GameRow {
  const game = findGame(db, "id = ? AND profile_id = ? AND status <> 'set-aside'", gameId, profileId);
  if (!game) throw new RefusalError('not-found');
  return game;
}

export function gameInSlot(db: Connection, profileId: number, slot: GameSlot): GameRow | null {
  const condition = "profile_id = ? AND kind = ? AND mode = ? AND slot = ? AND status = 'playing'";
  return findGame(db, condition, profileId, slot.kind, slot.mode, slotName(slot));
}

export function hasRegularGame(db: Connection, profileId: number, kind: GameKind): boolean {
  return gamesInProgress(db, profileId).some((game) => game.kind === kind && game.mode === 'regular');
}

export function dailyAttempt(db: Connection, profileId: number, date: string): GameRow | null {
  return findGame(db, "profile_id = ? AND daily_date = ? AND mode = 'daily'", profileId, date);
}

export function dailyResults(db: Connection, profileId: number): DailyResult[] {
  const sql = `SELECT daily_date AS date, id AS gameId, outcome, points, champions IS NOT 0 AS keepsStreak
               FROM games INDEXED BY games_by_day WHERE profile_id = ? AND mode = 'daily'
                 AND (status = 'finished' OR status = 'playing' AND champions > 0) ORDER BY daily_date`;
  return db.all<DailyResult>(sql, profileId).map((day) => ({ ...day, keepsStreak: Boolean(day.keepsStreak) }));
}

/**
 * The setups, as JSON, of the unfinished games against an opponent and of the last few to finish. The latest to begin is
 * among them: only the games that held the other slots can finish after it.
 */
export function latestSetups(db: Connection, profileId: number, kind: GameKind, opponent: string): string[] {
  const against = `SELECT setup FROM games INDEXED BY games_by_number
                   WHERE profile_id = @profileId AND kind = @kind AND opponent = @opponent AND json_valid(setup)`;
  const sql = `${against} AND number IS NULL
               UNION ALL SELECT * FROM (${against} AND number IS NOT NULL ORDER BY number DESC LIMIT 8)`;
  return db.all<{ setup: string }>(sql, { profileId, kind, opponent }).map(({ setup }) => setup);
}

export function gamesInProgress(db: Connection, profileId: number): GameListing[] {
  const sql = `SELECT ${LISTED_COLUMNS} FROM games INDEXED BY games_by_slot
               WHERE profile_id = ? AND status = 'playing' ORDER BY played_at DESC`;
  return db.all(sql, profileId);
}

/** The unfinished ones, then the finished ones in their order. */
export function* everyGame(db: Connection, profileId: number): Generator<GameRow> {
  for (const row of db.iterate<GameRow>(`${SELECT_GAMES} WHERE profile_id = ? ORDER BY number`, profileId)) {
    yield withFlags(row);
  }
}

export function isGameDamaged(db: Connection, gameId: number): boolean {
  return db.get(`SELECT 1 FROM games WHERE id = ? AND checksum <> ${CHECKSUM}`, gameId) !== undefined;
}

export function damagedGameIds(db: Connection): number[] {
  return db.column(`SELECT id FROM games WHERE checksum <> ${CHECKSUM}`);
}

/** Vouches for these games as they now stand. */
export function sealGames(db: Connection, condition: string, ...values: unknown[]): void {
  db.run(`UPDATE games SET checksum = ${CHECKSUM} WHERE ${condition}`, ...values);
}

function resultValues({ outcome, score, cardWon, cardLost }: GameResult, number: number): unknown[] {
  return [number, outcome, score.me, score.them, cardWon, cardLost];
}

/** The entries are JSON. A game with an ending goes straight into History, even while its slot holds another. */
export function insertGame(db: Connection, game: NewGame, entries: readonly string[] = [], ending?: Ending): number {
  const { profileId, kind, variant, mode, rulesVersion, setup, seed, fingerprint, opponent, dailyDate } = game;
  const start = [
    profileId,
    kind,
    variant,
    mode,
    slotName(game),
    rulesVersion,
    setup,
    seed,
    fingerprint,
    opponent,
    dailyDate,
  ];
  const result = ending ? resultValues(ending.result, ending.number) : Array<null>(6).fill(null);
  const ofRow = checksum(...start) + (ending ? checksum(...result) : 0);
  const gameId = db.run(
    `INSERT INTO games (${START_COLUMNS}, ${RESULT_COLUMNS}, status, assisted, started_at, played_at, reviewed, accuracy,
       checksum) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    start,
    result,
    [ending ? 'finished' : 'playing', Number(game.assisted), game.startedAt, game.playedAt],
    [Number(ending?.reviewed ?? false), ending?.accuracy ?? null],
    entries.reduce((sum, entry, step) => sum + checksum(step, entry), ofRow),
  );
  // A statement costs more than a row does.
  for (let from = 0; from < entries.length; from += ENTRIES_AT_ONCE) {
    const batch = entries.slice(from, from + ENTRIES_AT_ONCE);
    const rows = batch.map((_, at) => `(@gameId, @from + ${at}, ?)`);
    db.run(`INSERT INTO moves VALUES ${rows.join()}`, batch, { gameId, from });
  }
  return gameId;
}

/** The place in History of the next game to finish. */
export function nextNumber(db: Connection, profileId: number): number {
  return db.column<number>('SELECT coalesce(max(number), 0) + 1 FROM games WHERE profile_id = ?', profileId)[0];
}

export function finishGame(db: Connection, gameId: number, result: GameResult, number: number): void {
  const values = resultValues(result, number);
  const sql = `UPDATE games SET status = 'finished', (${RESULT_COLUMNS}) = (?, ?, ?, ?, ?, ?), checksum = checksum + ?
               WHERE id = ?`;
  db.run(sql, values, checksum(...values), gameId);
}

export function deleteGame(db: Connection, gameId: number): void {
  db.run('DELETE FROM games WHERE id = ?', gameId);
}

export function markAssisted(db: Connection, gameId: number): void {
  db.run('UPDATE games SET assisted = 1 WHERE id = ?', gameId);
}

/** A second hint at the same step is not counted. */
export function markHinted(db: Connection, gameId: number, step: number): void {
  const sql = 'UPDATE games SET assisted = 1, hints = hints + (hinted_step IS NOT ?), hinted_step = ? WHERE id = ?';
  db.run(sql, step, step, gameId);
}

/** For a game that tallies these two, so that History and the calendar need not replay it. */
export function markScore(db: Connection, gameId: number, { tallies }: Summary): void {
  const sql = 'UPDATE games SET points = ?, champions = ? WHERE id = ?';
  db.run(sql, tallies.points ?? null, tallies.champions ?? null, gameId);
}

export function markSetAside(db: Connection, gameId: number): void {
  db.run("UPDATE games SET status = 'set-aside' WHERE id = ?", gameId);
}

export function markReviewed(db: Connection, gameId: number, accuracy: number | null): void {
  db.run('UPDATE games SET reviewed = 1, accuracy = ? WHERE id = ?', accuracy, gameId);
}

export function appendEntry(db: Connection, gameId: number, step: number, entry: string, now: number): void {
  db.run('INSERT INTO moves VALUES (?, ?, ?)', gameId, step, entry);
  db.run('UPDATE games SET played_at = ?, checksum = checksum + checksum(?, ?) WHERE id = ?', now, step, entry, gameId);
}

export function dropEntriesFrom(db: Connection, gameId: number, step: number): void {
  const dropped = 'FROM moves WHERE game_id = @gameId AND step >= @step';
  const sum = `SELECT coalesce(sum(checksum(step, entry)), 0) ${dropped}`;
  db.run(`UPDATE games SET checksum = checksum - (${sum}) WHERE id = @gameId`, { gameId, step });
  db.run(`DELETE ${dropped}`, { gameId, step });
}

export function readEntries(db: Connection, gameId: number): { step: number; entry: string }[] {
  return db.all('SELECT step, entry FROM moves WHERE game_id = ? ORDER BY step', gameId);
}
