import { counts } from '@shared/core/terms';
import { GAME_KINDS, GAMES } from '@shared/games';
import { addToResults, countResult, settleStakes } from '../accounts';
import type { Connection } from '../connection';
import { errorCode } from '../faults';
import { everyGame } from '../games';
import { readHoldings } from '../holdings';
import { giveFreshHoldings } from '../profiles';
import { resultOf } from '../saved-game';
import { readable } from './games';

// Holdings and totals follow from the games, so they can be worked out again from any backup, attached as `old`.

export const HOLDINGS_TABLES = ['owned_cards', 'rivals', 'holdings', 'collection_sizes'];
/** These must agree with each other, so they are kept or worked out together. */
const COUNT_TABLES = ['results', 'tallies'];
export const TOTALS_TABLES = [...COUNT_TABLES, 'achievements'];
const TABLES = [...HOLDINGS_TABLES, ...TOTALS_TABLES];

/** Undoes a step that the data does not allow. A fault of the disk is no such case. */
function tryStep(db: Connection, step: () => void): boolean {
  try {
    db.transaction(step);
    return true;
  } catch (error) {
    if (/^SQLITE_(FULL|IOERR)/.test(errorCode(error))) throw error;
    return false;
  }
}

function checkHoldings(db: Connection, profileId: number): void {
  for (const kind of GAME_KINDS) {
    if (GAMES[kind].keeping?.damage?.(readHoldings(db, profileId, kind))) throw new Error('damaged holdings');
  }
}

export const hasSoundHoldings = (db: Connection, profileId: number): boolean =>
  tryStep(db, () => checkHoldings(db, profileId));

function replaySinceBackup(db: Connection, profileId: number): void {
  const counted = new Set(db.column<number>("SELECT id FROM old.games WHERE status = 'finished'"));
  const games = [...everyGame(db, profileId)].filter(({ gameId }) => !counted.has(gameId));
  for (const row of games.sort((a, b) => Number(!a.outcome) - Number(!b.outcome))) {
    const saved = readable(db, row);
    if (!saved) {
      // Its row still has its result.
      if (row.outcome && counts(row.mode)) addToResults(db, row, row.outcome);
      continue;
    }
    const [settledSteps] = db.column<number>('SELECT count(*) FROM old.moves WHERE game_id = ?', row.gameId);
    tryStep(db, () => settleStakes(db, { row, saved }, settledSteps, row.playedAt));
    const result = resultOf(saved);
    if (result) countResult(db, { row, saved }, result, row.playedAt);
  }
}

/** What was found is later than anything worked out, so it goes on top: in place of a table that was read whole. */
export function rebuildAccounts(db: Connection, profileId: number, broken: ReadonlySet<string>): void {
  const own = `WHERE profile_id = ${profileId}`;
  const putBack = (table: string): void => {
    if (!broken.has(table)) db.exec(`DELETE FROM ${table} ${own}`);
    db.exec(`INSERT OR REPLACE INTO ${table} SELECT * FROM found_${table}`);
  };
  for (const table of TABLES) {
    db.exec(`CREATE TEMP TABLE found_${table} AS SELECT * FROM ${table} ${own}; DELETE FROM ${table} ${own};
             INSERT INTO ${table} SELECT * FROM old.${table} ${own}`);
  }
  if (!db.get('SELECT 1 FROM old.profiles WHERE id = ?', profileId)) {
    giveFreshHoldings(db, profileId, db.column<number>('SELECT created_at FROM profiles WHERE id = ?', profileId)[0]);
  }
  replaySinceBackup(db, profileId);

  tryStep(db, () => {
    HOLDINGS_TABLES.forEach(putBack);
    checkHoldings(db, profileId);
  });
  putBack('achievements');
  if (!COUNT_TABLES.some((table) => broken.has(table))) COUNT_TABLES.forEach(putBack);
  for (const table of TABLES) db.exec(`DROP TABLE found_${table}`);
}
