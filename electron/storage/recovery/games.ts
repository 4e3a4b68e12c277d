import { eventsOf } from '@shared/core/record';
import { OUTCOMES } from '@shared/core/terms';
import { GAMES } from '@shared/games';
import type { Connection } from '../connection';
import { everyGame, finishGame, markSetAside, type GameRow } from '../games';
import { readHoldings } from '../holdings';
import { resultOf, tryReadSavedGame, type SavedGame } from '../saved-game';

// The backup is attached as `old`. It is a copy, and may be changed.

export const readable = (db: Connection, game: GameRow): SavedGame | null =>
  tryReadSavedGame(db, game, () => undefined);

export function allGames(db: Connection): GameRow[] {
  return db.column<number>('SELECT id FROM profiles').flatMap((profileId) => [...everyGame(db, profileId)]);
}

/** Puts back what a game began with, which never changes, and which no check of SQLite's would find garbled. */
export function restoreStarts(db: Connection): void {
  db.exec(`UPDATE games SET setup = saved.setup, seed = saved.seed, fingerprint = saved.fingerprint
           FROM old.games AS saved WHERE saved.id = games.id`);
}

/** First the missing moves, and then, if it is a garbled one that is in the way, all that the backup has. */
export function restoreMoves(db: Connection, game: GameRow): boolean {
  return ['IGNORE', 'REPLACE'].some((onConflict) => {
    db.run(`INSERT OR ${onConflict} INTO moves SELECT * FROM old.moves WHERE game_id = ?`, game.gameId);
    return readable(db, game) !== null;
  });
}

/** The backup saw it in progress, and the moves that were found may go on to its end. */
function playOn(db: Connection, game: GameRow): void {
  const outcome = [...OUTCOMES, null].find((each) => restoreMoves(db, { ...game, outcome: each }));
  const saved = outcome === undefined ? null : readable(db, { ...game, outcome });
  const result = saved && resultOf(saved);
  if (saved && !result) db.run("UPDATE OR IGNORE games SET status = 'playing' WHERE id = ?", game.gameId);
  if (!result) return;
  finishGame(db, game.profileId, game.gameId, result);
  // It ended after the backup's games, so the first gap after those is its place in History.
  db.run(
    `UPDATE games SET number = (
       SELECT min(after + 1) FROM (
         SELECT number AS after FROM games WHERE profile_id = @profileId AND id <> @gameId UNION SELECT 0)
       WHERE after >= (SELECT coalesce(max(number), 0) FROM old.games WHERE profile_id = @profileId)
         AND NOT EXISTS (SELECT 1 FROM games WHERE profile_id = @profileId AND number = after + 1 AND id <> @gameId))
     WHERE id = @gameId`,
    { profileId: game.profileId, gameId: game.gameId },
  );
}

export function restoreLostRows(db: Connection): void {
  const lost = 'id NOT IN (SELECT id FROM games) AND profile_id IN (SELECT id FROM profiles)';
  const unfinished = new Set(db.column<number>(`SELECT id FROM old.games WHERE status = 'playing' AND ${lost}`));
  // A later game may have its slot.
  db.exec(`UPDATE old.games SET status = 'set-aside' WHERE status = 'playing' AND ${lost};
           INSERT OR IGNORE INTO games SELECT * FROM old.games WHERE ${lost}`);
  for (const game of allGames(db)) if (unfinished.has(game.gameId)) playOn(db, game);
}

/** Those that cannot be read, or whose stakes are no longer the player's, would only block their slots. */
export function setAsideUnplayable(db: Connection): void {
  const unplayable = allGames(db).filter((game) => {
    if (game.status !== 'playing' || !Object.hasOwn(GAMES, game.kind)) return false;
    const saved = readable(db, game);
    if (!saved || game.mode !== 'regular') return !saved;
    return GAMES[game.kind].keeping?.misfit?.(
      readHoldings(db, game.profileId, game.kind),
      saved.setup,
      eventsOf(saved),
    );
  });
  for (const { gameId } of unplayable) markSetAside(db, gameId);
}

/** Games whose own row is gone. Their moves tell of them, and so does the counter of ids, for those since the backup. */
export function countVanished(db: Connection): number {
  const counter = (schema: string): string =>
    `(SELECT coalesce(max(seq), 0) FROM ${schema}.sqlite_sequence WHERE name = 'games')`;
  const sql = `SELECT max(
    (SELECT count(DISTINCT game_id) FROM moves WHERE game_id NOT IN (SELECT id FROM games)),
    ${counter('main')} - ${counter('old')} - (SELECT count(*) FROM games WHERE id > ${counter('old')}))`;
  return db.column<number>(sql)[0];
}
