import type { Pending } from '@shared/contract/play';
import { pendingSchema } from '@shared/contract/requests';
import type { Connection } from './connection';

/** Null also for one that cannot be read, which is no reason not to play on. */
export function readPending(db: Connection, gameId: number, step: number): Pending | null {
  const sql = 'SELECT pending FROM pending_moves WHERE game_id = ? AND step = ? AND json_valid(pending)';
  const [stored = 'null'] = db.column<string>(sql, gameId, step);
  return pendingSchema.safeParse(JSON.parse(stored)).data ?? null;
}

/** It stays after its move is made, so that an undo brings it back. */
export function writePending(db: Connection, gameId: number, step: number, pending: Pending): void {
  db.run('INSERT OR REPLACE INTO pending_moves VALUES (?, ?, ?)', gameId, step, JSON.stringify(pending));
}

export function dropPendingFrom(db: Connection, gameId: number, step: number): void {
  db.run('DELETE FROM pending_moves WHERE game_id = ? AND step >= ?', gameId, step);
}
