import { deckOf } from '@shared/battle/campaign/campaign';
import { campaignOf } from '@shared/battle/campaign/collection';
import { duoAfter, firstMeeting, FRIEND, type Duo } from '@shared/core/duo';
import { unwrap } from '@shared/core/result';
import { GAMES, type AnyGame, type GameKind } from '@shared/games';
import { seatedAs, tidyPlayerNames } from '@shared/progress/names';
import type { Connection } from '../storage/connection';
import { latestSetups } from '../storage/games';
import { finishedGames } from '../storage/history';
import { listProfiles } from '../storage/profiles';
import { readProgress } from '../storage/progress';
import { currentProfileId, type CallsOf, type Context, type Handlers } from './context';

/** The score is kept nowhere else: each game's setup carries on from the last that these two finished. */
export function runningScore(db: Connection, profileId: number, kind: GameKind, typed: Duo['names']): Duo {
  const names = unwrap(tidyPlayerNames(typed));
  for (const { entry } of finishedGames(db, profileId, { kind, opponent: FRIEND })) {
    const theirs = entry.duo && seatedAs(names, duoAfter(entry.duo, entry.outcome));
    if (theirs) return theirs;
  }
  return firstMeeting(names);
}

/** The unfinished ones come first, and then the latest. A damaged one is passed over. */
export function setupsAgainst(db: Connection, profileId: number, kind: GameKind, opponent: string): AnyGame['setup'][] {
  return latestSetups(db, profileId, kind, opponent).flatMap(
    (json) => GAMES[kind].schemas.setup.safeParse(JSON.parse(json)).data ?? [],
  );
}

export function duoHandlers(context: Context): Handlers<CallsOf<'duo'>> {
  const { folder } = context;
  return {
    'duo.score': ({ kind, names }) => runningScore(folder.db, currentProfileId(context), kind, names),

    'duo.options'({ kind }) {
      const own = currentProfileId(context);
      const profiles = listProfiles(folder.db)
        .toSorted((a, b) => Number(b.profileId === own) - Number(a.profileId === own))
        .map(({ profileId, name }) => ({
          profileId,
          name,
          deck: kind === 'battle' ? deckOf(campaignOf(readProgress(folder.db, profileId, kind))) : [],
        }));
      return { profiles, latest: setupsAgainst(folder.db, own, kind, FRIEND).at(0) ?? null };
    },
  };
}
