import equal from 'fast-deep-equal';
import { eventsOf, verifyDraws } from '@shared/core/record';
import { GAME_KINDS, GAMES, perGame, type AnyGame, type GameKind } from '@shared/games';
import type { Connection } from '../storage/connection';
import { everyGame, hasRegularGame } from '../storage/games';
import { readHoldings } from '../storage/holdings';
import { listProfiles } from '../storage/profiles';
import { tryReadSavedGame } from '../storage/saved-game';
import { readResults } from '../storage/totals';

/** Without what no game records: when a card came, and the choice of deck. */
function essence(holdings: AnyGame['holdings']): unknown {
  const unrecorded = ['wonAt', 'wonFrom', 'benched'];
  return JSON.parse(JSON.stringify(holdings, (key, value: unknown) => (unrecorded.includes(key) ? undefined : value)));
}

/** Whether a profile's holdings and totals are exactly what its recorded games add up to. */
function profileFaults(db: Connection, profileId: number): string[] {
  const faults: string[] = [];
  const games = [...everyGame(db, profileId)];
  const replayed = perGame((kind) => GAMES[kind].keeping?.fresh(0) ?? {});
  for (const game of [...games.filter(({ outcome }) => outcome), ...games.filter(({ outcome }) => !outcome)]) {
    const saved = tryReadSavedGame(db, game, () => undefined);
    if (!saved || !verifyDraws(saved.rules, game.seed, saved).genuine) faults.push(`game ${game.gameId} is not whole`);
    const { keeping } = GAMES[game.kind];
    if (saved && keeping && game.mode === 'regular') {
      replayed[game.kind] = keeping.afterMove(replayed[game.kind], saved.setup, eventsOf(saved), 0);
    }
  }
  const unfit = (kind: GameKind, stored: AnyGame['holdings']): boolean =>
    !hasRegularGame(db, profileId, kind) && (GAMES[kind].keeping?.reconcile?.(stored, 0) ?? stored) !== stored;
  for (const kind of GAME_KINDS) {
    const stored = readHoldings(db, profileId, kind);
    if (unfit(kind, stored)) faults.push('the collection does not fit the rules');
    if (!equal(essence(stored), essence(replayed[kind])))
      faults.push('the collection is not what its battles add up to');
  }
  const counted = readResults(db, profileId, null)
    .filter(({ opponent }) => opponent === null)
    .reduce((sum, { wins, losses, ties }) => sum + wins + losses + ties, 0);
  const finished = games.filter(({ outcome, mode }) => outcome && mode !== 'practice').length;
  if (counted !== finished) faults.push(`the totals count ${counted} of ${finished} games`);
  return faults.map((text) => `profile ${profileId}: ${text}`);
}

/** Everything that is wrong with a database whose profiles all grew by play. */
export function audit(db: Connection): string[] {
  const integrity = db.pragma<string>('integrity_check');
  if (integrity !== 'ok') return [`integrity: ${integrity}`];
  if (db.get('PRAGMA foreign_key_check')) return ['a foreign key is broken'];
  return listProfiles(db).flatMap(({ profileId }) => profileFaults(db, profileId));
}

/** Every row of every table. */
export function contentsOf(db: Connection): Record<string, unknown[]> {
  const tables = db.column<string>("SELECT name FROM sqlite_schema WHERE type = 'table'");
  return Object.fromEntries(tables.map((table) => [table, db.all(`SELECT * FROM ${table}`)]));
}
