import equal from 'fast-deep-equal';
import type { Holdings } from '@shared/battle/campaign/holdings';
import { eventsOf, verifyDraws } from '@shared/core/record';
import { counts } from '@shared/core/terms';
import { GAME_KINDS, GAMES, holderOf, perGame, stakesOf, type AnyGame, type GameKind } from '@shared/games';
import { resultsOfAllVariants } from '@shared/progress/totals';
import type { Connection } from '../storage/connection';
import { everyGame, hasRegularGame } from '../storage/games';
import { listProfiles } from '../storage/profiles';
import { readProgress } from '../storage/progress';
import { tryReadSavedGame } from '../storage/saved-game';

/** Without what no game records: when a card came, the choice of deck, lessons, drills, the coach's sums, and prizes chosen or paid between games. */
function essence(holdings: AnyGame['holdings'], paidApart: readonly unknown[]): unknown {
  const unrecorded = ['wonAt', 'wonFrom', 'benched', 'lessons', 'earned', 'prizes', 'finishedAt', 'drills', 'expected'];
  const recorded = (key: string, value: unknown): unknown => {
    if (Array.isArray(value)) value = value.filter((item) => !paidApart.includes(item.id ?? item));
    return unrecorded.includes(key) ? undefined : value;
  };
  return JSON.parse(JSON.stringify(holdings, recorded));
}

/** The replayed collection with the rewards that no game paid, and their cards. Reconciling checks that those are held. */
function withRewardsPaidApart(replayed: Holdings, { progress: { paid } }: Holdings): [Holdings, unknown[]] {
  const cards = Object.keys(paid).flatMap((reward) => (reward in replayed.progress.paid ? [] : [paid[reward]]));
  return [{ ...replayed, progress: { ...replayed.progress, paid: { ...paid, ...replayed.progress.paid } } }, cards];
}

/** Whether a profile's holdings and totals are exactly what its recorded games add up to. */
function profileFaults(db: Connection, profileId: number): string[] {
  const faults: string[] = [];
  const games = [...everyGame(db, profileId)];
  const replayed = perGame((kind) => GAMES[kind].keeping?.fresh(0) ?? {});
  for (const game of [...games.filter(({ outcome }) => outcome), ...games.filter(({ outcome }) => !outcome)]) {
    const saved = tryReadSavedGame(db, game, () => undefined);
    if (!saved || !verifyDraws(saved.rules, game.seed, saved).genuine) faults.push(`game ${game.gameId} is not whole`);
    const [keeping, holder] = [stakesOf(game.kind), holderOf(game.kind)];
    if (saved && keeping && game.mode === 'regular') {
      replayed[holder] = keeping.afterMove(replayed[holder], saved.setup, eventsOf(saved), 0);
    }
  }
  const unfit = (kind: GameKind, stored: AnyGame['holdings']): boolean =>
    !hasRegularGame(db, profileId, kind) && (GAMES[kind].keeping?.reconcile?.(stored, 0) ?? stored) !== stored;
  for (const kind of GAME_KINDS) {
    const stored = readProgress(db, profileId, kind);
    if (unfit(kind, stored)) faults.push('the collection does not fit the rules');
    const [added, paidApart] =
      kind === 'battle' ? withRewardsPaidApart(replayed[kind] as Holdings, stored as Holdings) : [replayed[kind], []];
    const fitted = hasRegularGame(db, profileId, kind) ? added : (GAMES[kind].keeping?.reconcile?.(added, 0) ?? added);
    if (![added, fitted].some((each) => equal(essence(stored, paidApart), essence(each, paidApart))))
      faults.push('the collection is not what its battles add up to');
  }
  const counted = resultsOfAllVariants(readProgress(db, profileId, 'totals'))
    .filter(({ opponent }) => opponent === null)
    .reduce((sum, { wins, losses, ties }) => sum + wins + losses + ties, 0);
  const finished = games.filter(({ outcome, mode }) => outcome && counts(mode)).length;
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
