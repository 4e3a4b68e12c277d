import equal from 'fast-deep-equal';
import type { SavedCampaign } from '@shared/battle/campaign/collection';
import { eventsOf, verifyDraws } from '@shared/core/record';
import { counts } from '@shared/core/terms';
import { definitionOf } from '@shared/games';
import { GAME_PARTS, PROGRESS, type Progress } from '@shared/progress/parts';
import { resultsOfAllVariants } from '@shared/progress/totals';
import type { Connection } from '../storage/connection';
import { everyGame, hasRegularGame } from '../storage/games';
import { finishedGames } from '../storage/history';
import { listProfiles } from '../storage/profiles';
import { readProgress } from '../storage/progress';
import { tryReadSavedGame } from '../storage/saved-game';

/** Without what no game records: when a card or a feat came, the choice of deck, lessons, drills, the coach's sums, and prizes chosen or paid between games. */
function essence(progress: Progress, paidApart: readonly unknown[]): unknown {
  const unrecorded = ['wonAt', 'wonFrom', 'benched', 'lessons', 'earned', 'prizes', 'finishedAt', 'drills', 'expected'];
  const recorded = (key: string, value: unknown): unknown => {
    if (key === 'feats') return Object.keys(value as object).sort();
    if (Array.isArray(value)) value = value.filter((item) => !paidApart.includes(item.id ?? item));
    return unrecorded.includes(key) ? undefined : value;
  };
  return JSON.parse(JSON.stringify(progress, recorded));
}

/** The replayed collection with the rewards that no game paid, and their cards. Reconciling checks that those are held. */
function withRewardsPaidApart(
  replayed: SavedCampaign,
  { progress: { paid } }: SavedCampaign,
): [SavedCampaign, unknown[]] {
  const cards = Object.keys(paid).flatMap((reward) => (reward in replayed.progress.paid ? [] : [paid[reward]]));
  return [{ ...replayed, progress: { ...replayed.progress, paid: { ...paid, ...replayed.progress.paid } } }, cards];
}

/** Whether a profile's progress is exactly what its recorded games add up to. */
function profileFaults(db: Connection, profileId: number): string[] {
  const faults: string[] = [];
  const games = [...everyGame(db, profileId)];
  const replayed = Object.fromEntries(GAME_PARTS.map((part) => [part, PROGRESS[part].fresh(0)]));
  for (const game of [...games.filter(({ outcome }) => outcome), ...games.filter(({ outcome }) => !outcome)]) {
    const saved = tryReadSavedGame(db, game, () => undefined);
    if (!saved || !verifyDraws(saved.rules, game.seed, saved).genuine) faults.push(`game ${game.gameId} is not whole`);
    const definition = definitionOf(game);
    if (saved && definition.afterMove && game.mode === 'regular') {
      const move = { mode: game.mode, setup: saved.setup, events: eventsOf(saved), now: 0 };
      replayed[definition.progress!] = definition.afterMove(replayed[definition.progress!], move) as Progress;
    }
  }
  for (const part of GAME_PARTS) {
    const reconciled = (progress: Progress): Progress =>
      hasRegularGame(db, profileId, part) ? progress : (PROGRESS[part].reconcile?.(progress, 0) ?? progress);
    const stored = readProgress(db, profileId, part);
    if (reconciled(stored) !== stored) faults.push('the collection does not fit the rules');
    const [added, paidApart] =
      part === 'battle'
        ? withRewardsPaidApart(replayed[part] as SavedCampaign, stored as SavedCampaign)
        : [replayed[part], []];
    const fitted = reconciled(added);
    if (![added, fitted].some((each) => equal(essence(stored, paidApart), essence(each, paidApart))))
      faults.push('the collection is not what its battles add up to');
  }
  const counted = resultsOfAllVariants(readProgress(db, profileId, 'totals'))
    .filter(({ opponent }) => opponent === null)
    .reduce((sum, { wins, losses, ties }) => sum + wins + losses + ties, 0);
  const finished = [...finishedGames(db, profileId, {})].filter(({ entry }) => counts(entry.mode)).length;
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
