import type { Point } from '@shared/contract/records';
import type { GameKind } from '@shared/core/terms';
import { ACHIEVEMENTS } from '@shared/progress/achievements';
import { readCollectionSizes } from '../storage/campaigns';
import { latestAccuracy } from '../storage/history';
import { readAchievements, readResults, readTallies } from '../storage/totals';
import { currentProfileId, type CallsOf, type Context, type Handlers } from './context';

const MOST_POINTS = 200;

export function statisticsHandlers(context: Context): Handlers<CallsOf<'stats'>> {
  return {
    'stats.get'() {
      const { db } = context.folder;
      const profileId = currentProfileId(context);
      const accuracy = (kind: GameKind): Point[] => latestAccuracy(db, profileId, kind, MOST_POINTS);
      return {
        results: readResults(db, profileId),
        tallies: readTallies(db, profileId),
        collection: readCollectionSizes(db, profileId, MOST_POINTS),
        accuracy: { battle: accuracy('battle'), blackjack: accuracy('blackjack'), yahtzee: accuracy('yahtzee') },
        achievementList: ACHIEVEMENTS,
        achievements: readAchievements(db, profileId),
      };
    },
  };
}
