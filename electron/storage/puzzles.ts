import type { PuzzleEntry } from '@shared/contract/play';
import type { GameKind } from '@shared/games';
import type { Connection } from './connection';

export type PuzzleMark = Pick<PuzzleEntry, 'step' | 'grade' | 'solved'>;

function selectPuzzles(db: Connection, condition: string, ...values: unknown[]): PuzzleEntry[] {
  const sql = `SELECT puzzles.id AS puzzleId, game_id AS gameId, step, kind, grade, solved, played_at AS playedAt
               FROM puzzles CROSS JOIN games ON games.id = game_id WHERE ${condition}`;
  return db.all<PuzzleEntry>(sql, ...values).map((row) => ({ ...row, solved: Boolean(row.solved) }));
}

export function latestPuzzles(
  db: Connection,
  profileId: number,
  count: number,
  kind: GameKind | null,
  before = Number.MAX_SAFE_INTEGER,
): PuzzleEntry[] {
  const condition = `puzzles.profile_id = ? AND puzzles.id < ? AND kind = coalesce(?, kind)
                     ORDER BY puzzles.id DESC LIMIT ?`;
  return selectPuzzles(db, condition, profileId, before, kind, count);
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

export function markSolved(db: Connection, puzzleId: number): void {
  db.run('UPDATE puzzles SET solved = 1 WHERE id = ?', puzzleId);
}
