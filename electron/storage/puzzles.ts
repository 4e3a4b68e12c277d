import { GRADES, type PuzzleEntry } from '@shared/contract/play';
import type { GameKind } from '@shared/games';
import type { Connection } from './connection';

export type PuzzleMark = Pick<PuzzleEntry, 'step' | 'grade' | 'solved'>;
type PuzzleTry = Pick<PuzzleEntry, 'step' | 'solved'>;

function selectPuzzles(db: Connection, condition: string, ...values: unknown[]): PuzzleEntry[] {
  const sql = `SELECT puzzles.id AS puzzleId, game_id AS gameId, step, kind, grade, solved, played_at AS playedAt,
                 NOT solved AND (game_id, step) IN (SELECT game_id, step FROM puzzle_tries) AS failed
               FROM puzzles CROSS JOIN games ON games.id = game_id WHERE ${condition}`;
  // No checksum covers a puzzle, since the coach can find it again.
  const rows = db.all<PuzzleEntry>(sql, ...values).filter(({ grade }) => GRADES.includes(grade));
  return rows.map((row) => ({ ...row, solved: Boolean(row.solved), failed: Boolean(row.failed) }));
}

const GRAVITY = "CASE grade WHEN 'blunder' THEN 2 WHEN 'mistake' THEN 1 ELSE 0 END";

/** The unsolved first: the gravest errors teach most, and of those the latest. The order goes round from `after`. */
export function nextPuzzles(
  db: Connection,
  profileId: number,
  count: number,
  kind: GameKind | null,
  after: number | null,
): PuzzleEntry[] {
  const condition = `puzzles.profile_id = ? AND kind = coalesce(?, kind)
                     ORDER BY solved, (${GRAVITY}, puzzles.id) >= (SELECT ${GRAVITY}, id FROM puzzles WHERE id = ?),
                       ${GRAVITY} DESC, puzzles.id DESC LIMIT ?`;
  return selectPuzzles(db, condition, profileId, kind, after, count);
}

export function puzzlesOfGame(db: Connection, gameId: number): PuzzleEntry[] {
  return selectPuzzles(db, 'game_id = ? ORDER BY step', gameId);
}

export function unsolvedCount(db: Connection, profileId: number): number {
  return db.column<number>('SELECT count(*) FROM puzzles WHERE profile_id = ? AND NOT solved', profileId)[0];
}

export function addPuzzle(db: Connection, profileId: number, gameId: number, mark: PuzzleMark): void {
  const sql = 'INSERT OR IGNORE INTO puzzles (profile_id, game_id, step, grade, solved) VALUES (?, ?, ?, ?, ?)';
  db.run(sql, profileId, gameId, mark.step, mark.grade, Number(mark.solved));
}

/** An earlier release may have listed what is no puzzle today. */
export function dropUnsolvedBut(db: Connection, gameId: number, kept: readonly { readonly step: number }[]): void {
  const sql = 'DELETE FROM puzzles WHERE game_id = ? AND NOT solved AND step NOT IN (SELECT value FROM json_each(?))';
  db.run(sql, gameId, JSON.stringify(kept.map(({ step }) => step)));
}

/** Whether or not that move is listed as a puzzle yet. Once solved, it stays so. */
export function addTry(db: Connection, gameId: number, { step, solved }: PuzzleTry): void {
  const sql =
    'INSERT INTO puzzle_tries VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET solved = max(solved, excluded.solved)';
  db.run(sql, gameId, step, Number(solved));
  if (solved) db.run('UPDATE puzzles SET solved = 1 WHERE game_id = ? AND step = ?', gameId, step);
}

export function triesOfGame(db: Connection, gameId: number): PuzzleTry[] {
  const rows = db.all<PuzzleTry>('SELECT step, solved FROM puzzle_tries WHERE game_id = ? ORDER BY step', gameId);
  return rows.map(({ step, solved }) => ({ step, solved: Boolean(solved) }));
}

export function dropTriesFrom(db: Connection, gameId: number, step: number): void {
  db.run('DELETE FROM puzzle_tries WHERE game_id = ? AND step >= ?', gameId, step);
}
