import { perGame } from '@shared/games';
import { dailyStreaks } from '@shared/progress/daily-streak';
import { ACHIEVEMENT_LIST } from '@shared/progress/earn';
import { totalsByVariant } from '@shared/progress/totals';
import { readCollectionSizes } from '../storage/collection-sizes';
import { dailyResults } from '../storage/games';
import { latestAccuracy } from '../storage/history';
import { readProgress } from '../storage/progress';
import { currentProfileId, type CallsOf, type Context, type Handlers } from './context';

const MOST_POINTS = 200;

export function statisticsHandlers(context: Context): Handlers<CallsOf<'stats'>> {
  return {
    'stats.get'() {
      const { db } = context.folder;
      const profileId = currentProfileId(context);
      const totals = readProgress(db, profileId, 'totals');
      return {
        variants: totalsByVariant(totals),
        achievements: totals.achievements,
        collection: readCollectionSizes(db, profileId, MOST_POINTS),
        accuracy: perGame((kind) => latestAccuracy(db, profileId, kind, MOST_POINTS)),
        achievementList: ACHIEVEMENT_LIST,
      };
    },

    'stats.daily'({ month }) {
      const today = context.calendar.today();
      const results = dailyResults(context.folder.db, currentProfileId(context));
      const dates = results.map(({ date }) => date);
      return {
        days: results.filter(({ date }) => date.startsWith(month ?? today.slice(0, 7))),
        firstDate: dates.at(0) ?? null,
        played: results.length,
        won: results.filter(({ outcome }) => outcome === 'win').length,
        ...dailyStreaks(dates, today),
      };
    },
  };
}
