import type { Campaign } from '@shared/battle/campaign/campaign';
import { campaignOf, withCampaign } from '@shared/battle/campaign/collection';
import { stakesSetup } from '@shared/battle/campaign/setups';
import type { GameUpdate } from '@shared/contract/play';
import { withConnection, type Connection } from '../storage/connection';
import { sealGames } from '../storage/games';
import { dataPaths } from '../storage/paths';
import { activeProfileId } from '../storage/profiles';
import { readProgress, writeProgress } from '../storage/progress';
import { findGame, playOn, type Policy, type Rehearsal } from './autoplay';
import type { Session } from './session';

/** Reaches into a data folder's database as another program would. */
export function withDatabase<T>(dataDir: string, work: (db: Connection) => T): T {
  return withConnection(dataPaths(dataDir).database, 'write', work);
}

/** Changes games as no release would have written them, and yet leaves them looking undamaged. */
export function rewriteGames(dataDir: string, sql: string): void {
  withDatabase(dataDir, (db) => {
    db.exec(sql);
    sealGames(db, 'true');
  });
}

export function changeCampaign(dataDir: string, change: (campaign: Campaign) => Campaign): void {
  withDatabase(dataDir, (db) => {
    const profileId = activeProfileId(db);
    const before = readProgress(db, profileId, 'battle');
    const after = withCampaign(before, change(campaignOf(before)), { wonAt: Date.now(), wonFrom: 'pip' });
    writeProgress(db, profileId, 'battle', after, Date.now());
  });
}

/** Deals a battle for stakes that goes as wanted if the player follows `policy`, or makes the returned moves. */
export async function dealBattle(
  session: Session,
  rivalId: string,
  wanted: (game: Rehearsal) => boolean,
  policy?: Policy,
  houseRules = false,
): Promise<Rehearsal & { game: GameUpdate }> {
  const { campaign } = await session.ask('collection.get');
  const found = findGame('battle', stakesSetup(campaign, rivalId, houseRules), wanted, policy);
  session.nextSeeds.push(found.seed);
  return { ...found, game: await session.ask('game.start', { kind: 'battle', mode: 'regular', rivalId, houseRules }) };
}

export const hasEvent =
  (type: string) =>
  ({ events }: Rehearsal): boolean =>
    events.some((event) => event.type === type);

/** Plays a whole battle for stakes in which the given event happens: `prize`, `captured`, `freed`... */
export async function playBattleWith(session: Session, rivalId: string, eventType: string): Promise<GameUpdate> {
  return playOn(session, (await dealBattle(session, rivalId, hasEvent(eventType))).game);
}
