import equal from 'fast-deep-equal';
import { afterEvent, campaignFault, newCampaign, type Campaign } from '@shared/battle/campaign';
import type { BattleEvent } from '@shared/battle/model';
import { eventsOf, isBattleSetup, verifyDraws } from '@shared/record';
import { readCampaign } from '../storage/campaigns';
import type { Connection } from '../storage/connection';
import { everyGame } from '../storage/games';
import { listProfiles } from '../storage/profiles';
import { tryReadSavedGame } from '../storage/saved-game';
import { readResults } from '../storage/totals';

const essence = ({ owned, rivals }: Campaign): unknown => [owned.toSorted(), rivals];

/** Whether a profile's collection and totals are exactly what its recorded games add up to. */
function profileFaults(db: Connection, profileId: number): string[] {
  const faults: string[] = [];
  const stored = readCampaign(db, profileId);
  const games = [...everyGame(db, profileId)];
  let replayed = newCampaign();
  for (const game of [...games.filter(({ outcome }) => outcome), ...games.filter(({ outcome }) => !outcome)]) {
    const saved = tryReadSavedGame(db, game);
    if (!saved || !verifyDraws(game.kind, game.seed, saved).genuine) faults.push(`game ${game.gameId} is not whole`);
    const setup = saved?.setup;
    if (!saved || !setup || !isBattleSetup(setup)) continue;
    for (const event of eventsOf(saved)) replayed = afterEvent(replayed, setup, event as BattleEvent);
  }
  const fault = campaignFault(stored);
  if (fault) faults.push(fault);
  if (!equal(essence(stored), essence(replayed))) faults.push('the collection is not what its battles add up to');
  const counted = readResults(db, profileId)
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
