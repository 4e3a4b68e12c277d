import type { GameListing } from '@shared/contract/player';
import type { DailyResult } from '@shared/contract/records';
import type { LogEntry } from '@shared/core/game';
import { RefusalError } from '@shared/core/result';
import type { Seed } from '@shared/core/seed';
import { CLASSIC, type Mode, type Outcome, type Side } from '@shared/core/terms';
import { GAMES, type AnyGame, type GameKind } from '@shared/games';
import type { Connection } from './connection';

export interface GameSlot {
  readonly kind: GameKind;
  readonly mode: Mode;
  readonly variant?: string;
}

/** A profile has one game in progress for each kind, mode and slot. */
export function slotName({ kind, mode, variant = CLASSIC }: GameSlot): string {
  return GAMES[kind].sharedSlots?.includes(mode) ? CLASSIC : variant;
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
}

export interface GameResult {
  readonly outcome: Outcome;
  readonly score: Readonly<Record<Side, number>>;
  readonly cardWon: string | null;
  readonly cardLost: string | null;
}

const SELECT_GAMES = `
  SELECT id AS gameId, profile_id AS profileId, kind, variant, mode, status, rules_version AS rulesVersion, setup, seed,
    fingerprint, opponent, daily_date AS dailyDate, assisted, started_at AS startedAt, played_at AS playedAt,
    outcome, reviewed, accuracy
  FROM games`;

export const LISTED_COLUMNS = 'id AS gameId, kind, variant, mode, opponent, daily_date AS dailyDate';

function withFlags(row: GameRow): GameRow {
  return { ...row, assisted: Boolean(row.assisted), reviewed: Boolean(row.reviewed) };
}

function findGame(db: Connection, condition: string, ...values: unknown[]): GameRow | null {
  const row = db.get<GameRow>(`${SELECT_GAMES} WHERE ${condition}`, ...values);
  return row ? withFlags(row) : null;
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
  const sql = `SELECT daily_date AS date, id AS gameId, outcome FROM games INDEXED BY games_by_day
               WHERE profile_id = ? AND mode = 'daily' AND status = 'finished' ORDER BY daily_date`;
  return db.all(sql, profileId);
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

/** A game with a result goes straight into History, even while its slot holds another. */
export function insertGame(db: Connection, game: NewGame, result: GameResult | null = null): number {
  const sql = `
    INSERT INTO games (profile_id, kind, variant, mode, slot, status, rules_version, setup, seed, fingerprint, opponent,
      daily_date, assisted, started_at, played_at)
    VALUES (@profileId, @kind, @variant, @mode, @slot, @status, @rulesVersion, @setup, @seed, @fingerprint, @opponent,
      @dailyDate, @assisted, @startedAt, @playedAt)`;
  const status = result ? 'set-aside' : 'playing';
  const gameId = db.run(sql, { ...game, slot: slotName(game), assisted: Number(game.assisted), status });
  if (result) finishGame(db, game.profileId, gameId, result);
  return gameId;
}

export function finishGame(db: Connection, profileId: number, gameId: number, result: GameResult): void {
  const sql = `
    UPDATE games SET status = 'finished', outcome = ?, score_me = ?, score_them = ?, card_won = ?, card_lost = ?,
      number = (SELECT coalesce(max(number), 0) + 1 FROM games WHERE profile_id = ?)
    WHERE id = ?`;
  const { outcome, score, cardWon, cardLost } = result;
  db.run(sql, outcome, score.me, score.them, cardWon, cardLost, profileId, gameId);
}

export function deleteGame(db: Connection, gameId: number): void {
  db.run('DELETE FROM games WHERE id = ?', gameId);
}

export function touchGame(db: Connection, gameId: number, playedAt: number): void {
  db.run('UPDATE games SET played_at = ? WHERE id = ?', playedAt, gameId);
}

export function markAssisted(db: Connection, gameId: number): void {
  db.run('UPDATE games SET assisted = 1 WHERE id = ?', gameId);
}

export function markSetAside(db: Connection, gameId: number): void {
  db.run("UPDATE games SET status = 'set-aside' WHERE id = ?", gameId);
}

export function markReviewed(db: Connection, gameId: number, accuracy: number | null): void {
  db.run('UPDATE games SET reviewed = 1, accuracy = ? WHERE id = ?', accuracy, gameId);
}

export function appendEntry(db: Connection, gameId: number, step: number, entry: LogEntry<AnyGame>): void {
  db.run('INSERT INTO moves VALUES (?, ?, ?)', gameId, step, JSON.stringify(entry));
}

export function dropEntriesFrom(db: Connection, gameId: number, step: number): void {
  db.run('DELETE FROM moves WHERE game_id = ? AND step >= ?', gameId, step);
}

export function readEntries(db: Connection, gameId: number): { step: number; entry: string }[] {
  return db.all('SELECT step, entry FROM moves WHERE game_id = ? ORDER BY step', gameId);
}
