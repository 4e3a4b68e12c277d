import type { GameListing } from '@shared/contract/player';
import type { Connection } from './connection';
import { LISTED_COLUMNS, type GameRow } from './games';

/** The latest first. */
export function unseenEndings(db: Connection, profileId: number): GameListing[] {
  const sql = `SELECT ${LISTED_COLUMNS} FROM unseen_endings CROSS JOIN games ON games.id = game_id
               WHERE profile_id = ? AND status = 'finished' ORDER BY number DESC`;
  return db.all(sql, profileId);
}

export function markEndingSeen(db: Connection, gameId: number): void {
  db.run('DELETE FROM unseen_endings WHERE game_id = ?', gameId);
}

/** It replaces an earlier one of its kind and mode, which the player has passed over to play this game. */
export function markEndingUnseen(db: Connection, { profileId, gameId, kind, mode }: GameRow): void {
  for (const earlier of unseenEndings(db, profileId)) {
    if (earlier.kind === kind && earlier.mode === mode) markEndingSeen(db, earlier.gameId);
  }
  db.run('INSERT INTO unseen_endings VALUES (?)', gameId);
}
