import type { Connection } from '../connection';

// What is noted about a game beside its moves. The backup is attached as `old`.

export const PUZZLE_TABLES = ['puzzles', 'puzzle_tries'];
export const REMINDER_TABLES = ['unseen_endings', 'pending_moves'];

/** Call it once the moves are as whole as they will be. */
export function restoreMarks(db: Connection, broken: ReadonlySet<string>): void {
  for (const table of [...PUZZLE_TABLES, ...REMINDER_TABLES]) {
    if (broken.has(table)) db.exec(`INSERT OR IGNORE INTO ${table} SELECT * FROM old.${table}`);
  }
  if (broken.has('puzzles')) {
    // The coach finds the later ones again.
    db.exec('UPDATE games SET reviewed = 0, accuracy = NULL WHERE id NOT IN (SELECT id FROM old.games WHERE reviewed)');
  }
  for (const table of PUZZLE_TABLES) {
    db.exec(`DELETE FROM ${table} WHERE NOT EXISTS (
               SELECT 1 FROM moves WHERE moves.game_id = ${table}.game_id AND moves.step = ${table}.step)`);
  }
}
