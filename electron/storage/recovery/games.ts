import { restoreGame } from '@shared/core/game';
import { entrySchema, verifyDraws } from '@shared/core/record';
import { MODES } from '@shared/core/terms';
import { definitionOf, GAMES, type AnyGame } from '@shared/games';
import { progressFor } from '@shared/progress/parts';
import type { Connection } from '../connection';
import {
  damagedGameIds,
  deleteGame,
  dropEntriesFrom,
  finishGame,
  gameById,
  isGameDamaged,
  markAssisted,
  markScore,
  markSetAside,
  readEntries,
  sealGames,
  slotName,
  START_COLUMNS,
  type GameRow,
} from '../games';
import { readProgress } from '../progress';
import { resultOf, tryReadSavedGame, type SavedGame } from '../saved-game';

// The backup is attached as `old`. It is a copy, and may be changed.

/** What became of a game that was not found as it was written. `rewound` is in progress, and may lack its last moves. */
export type Fate = 'whole' | 'rewound' | 'without-moves' | 'lost';

/** Brings back the rows that only the backup has. Returns those that it saw in progress, and that may have gone on. */
function restoreLostRows(db: Connection, broken: ReadonlySet<string>): Set<number> {
  // A game in progress that has left no move behind was withdrawn or discarded.
  const lost = `id NOT IN (SELECT id FROM games)
                AND (status <> 'playing' OR ${broken.has('moves')} OR id IN (SELECT game_id FROM moves))`;
  const unfinished = new Set(db.column<number>(`SELECT id FROM old.games WHERE status = 'playing' AND ${lost}`));
  // A later game may have its slot.
  db.exec(`UPDATE old.games SET status = 'set-aside' WHERE status = 'playing' AND ${lost};
           INSERT OR IGNORE INTO games SELECT * FROM old.games WHERE ${lost}`);
  return unfinished;
}

/** A finished game never changes. Of any other, its start does not, nor its moves unless they can be undone. */
function takeFromBackup(db: Connection, gameId: number): void {
  const saved = db.get<Pick<GameRow, 'status' | 'mode'>>('SELECT status, mode FROM old.games WHERE id = ?', gameId);
  if (!saved) return;
  if (saved.status === 'finished') {
    db.run('DELETE FROM moves WHERE game_id = ?', gameId);
    db.run('INSERT OR REPLACE INTO games SELECT * FROM old.games WHERE id = ?', gameId);
  }
  const start = `(${START_COLUMNS}) = (SELECT ${START_COLUMNS} FROM old.games WHERE id = @gameId)`;
  db.run(`UPDATE OR IGNORE games SET ${start} WHERE id = @gameId`, { gameId });
  const onConflict = saved.mode === 'practice' ? 'IGNORE' : 'REPLACE';
  db.run(`INSERT OR ${onConflict} INTO moves SELECT * FROM old.moves WHERE game_id = ?`, gameId);
}

/** The game as far as its moves follow from its seed. */
function genuinePart(db: Connection, { gameId, kind, rulesVersion, seed, setup: json }: GameRow): SavedGame | null {
  const log: SavedGame['log'][number][] = [];
  try {
    // The row's own variant may be what was damaged.
    const stored = JSON.parse(json) as { variant?: unknown };
    const game = definitionOf({ kind, variant: stored.variant });
    const [rules, schema] = [game.rules[rulesVersion - 1], entrySchema(game)];
    const setup: AnyGame['setup'] = game.schemas.setup.parse(stored);
    for (const { step, entry } of readEntries(db, gameId)) {
      const parsed = step === log.length ? schema.safeParse(JSON.parse(entry)).data : undefined;
      if (!parsed) break;
      log.push(parsed);
    }
    const verdict = verifyDraws(rules, seed, { setup, log });
    if ('step' in verdict) log.length = verdict.step;
    return log.length > 0 ? { rules, setup, log, state: restoreGame(rules, setup, seed, log) } : null;
  } catch {
    return null;
  }
}

/** It ended after the backup's games, so the first gap after those is its place in History. */
function firstFreeNumber(db: Connection, { profileId, gameId }: GameRow): number {
  const sql = `SELECT min(after + 1) FROM (
                 SELECT number AS after FROM games WHERE profile_id = @profileId AND id <> @gameId UNION SELECT 0)
               WHERE after >= (SELECT coalesce(max(number), 0) FROM old.games WHERE profile_id = @profileId)
                 AND NOT EXISTS (SELECT 1 FROM games WHERE profile_id = @profileId AND number = after + 1)`;
  return db.column<number>(sql, { profileId, gameId })[0];
}

/** Makes the most of a game that no checksum vouches for. `hasAllMoves` says that none can be missing from its end. */
function pieceTogether(db: Connection, row: GameRow, hasAllMoves: boolean): Fate {
  const { gameId } = row;
  if (!Object.hasOwn(GAMES, row.kind) || !MODES.includes(row.mode)) {
    deleteGame(db, gameId);
    return 'lost';
  }
  db.run('DELETE FROM moves WHERE game_id = ? AND NOT json_valid(entry)', gameId);
  const saved = genuinePart(db, row);
  const result = saved && resultOf(saved);
  if (!saved || (row.outcome && !result)) {
    if (row.outcome) dropEntriesFrom(db, gameId, 0);
    else markSetAside(db, gameId);
    return row.outcome ? 'without-moves' : 'lost';
  }
  const isCut = !hasAllMoves || saved.log.length < readEntries(db, gameId).length;
  dropEntriesFrom(db, gameId, saved.log.length);
  const { variant } = saved.setup;
  const summary = saved.rules.summarize(saved.state.table, []);
  markScore(db, gameId, summary);
  const sql = 'UPDATE OR IGNORE games SET variant = ?, slot = ?, opponent = ? WHERE id = ?';
  db.run(sql, variant, slotName({ ...row, variant }), summary.opponent, gameId);
  if (result) {
    const [number] = db.column<number | null>('SELECT number FROM games WHERE id = ?', gameId);
    finishGame(db, gameId, result, number ?? firstFreeNumber(db, row));
    return 'whole';
  }
  db.run("UPDATE OR IGNORE games SET status = 'playing' WHERE id = ?", gameId);
  if (gameById(db, gameId)?.status !== 'playing') return 'lost';
  // The player has seen where the lost moves lead.
  if (isCut && row.mode !== 'duo') markAssisted(db, gameId);
  return isCut ? 'rewound' : 'whole';
}

/** Mends every game that is missing or does not fit its checksum, and says what became of each. */
export function recoverGames(db: Connection, broken: ReadonlySet<string>): Map<number, Fate> {
  const fates = new Map<number, Fate>();
  // The schema lets an unfinished game have half of an ending, which only damage gives it.
  db.exec('UPDATE games SET outcome = NULL, number = NULL WHERE (outcome IS NULL) <> (number IS NULL)');
  const unfinished = restoreLostRows(db, broken);
  for (const gameId of new Set([...damagedGameIds(db), ...unfinished])) {
    takeFromBackup(db, gameId);
    const row = gameById(db, gameId);
    const isRestored = unfinished.has(gameId);
    // One that had been set aside was no longer the player's to lose.
    if (row && (isRestored || (row.status !== 'set-aside' && isGameDamaged(db, gameId)))) {
      fates.set(gameId, pieceTogether(db, row, isRestored && !broken.has('moves')));
    }
    sealGames(db, 'id = ?', gameId);
  }
  return fates;
}

/** A game for stakes whose progress has moved on without it could pay a second time, or break the collection. */
export function setAsideIfUnfit(db: Connection, gameId: number): boolean {
  const row = gameById(db, gameId);
  const saved = row?.status === 'playing' && row.mode === 'regular' && tryReadSavedGame(db, row, () => undefined);
  if (!saved) return false;
  const game = definitionOf(row);
  const progress = progressFor(game, (part) => readProgress(db, row.profileId, part));
  const isUnfit = game.fits?.(progress, saved.state.table) === false;
  if (isUnfit) markSetAside(db, gameId);
  return isUnfit;
}
