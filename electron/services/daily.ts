import { dailyChallenge } from '@shared/battle/campaign/daily';
import { rulesOfTheDay } from '@shared/battle/effects/table-rules';
import { underRules } from '@shared/battle/rules/table';
import type { PlayerStatus } from '@shared/contract/player';
import { RefusalError } from '@shared/core/result';
import { dailyStreaks } from '@shared/progress/totals';
import { dailyAttempt, dailyResults } from '../storage/games';
import { currentProfileId, type Context, type Handlers } from './context';
import type { Deal } from './live-games';

export function dailyStatus(context: Context): PlayerStatus['daily'] {
  const date = context.calendar.today();
  const attempt = dailyAttempt(context.folder.db, currentProfileId(context), date);
  const { rivalId } = dailyChallenge(date).setup;
  return { date, rivalId, attempted: attempt !== null, outcome: attempt?.outcome ?? null };
}

export function dailyDeal(context: Context, { date, retry }: { date: string; retry: boolean }): Deal {
  const attempt = dailyAttempt(context.folder.db, currentProfileId(context), date);
  if (date !== context.calendar.today() || retry === !attempt) throw new RefusalError('challenge-changed');
  // A retry beside an unfinished first attempt would show that attempt's hidden cards.
  if (attempt?.status === 'playing') throw new RefusalError('game-in-progress', { gameId: attempt.gameId });
  const { setup, seed } = dailyChallenge(date);
  return { setup: underRules(setup, rulesOfTheDay(date)), seed, mode: attempt ? 'practice' : 'daily', dailyDate: date };
}

export function dailyHandlers(context: Context): Handlers<'stats.daily'> {
  return {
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
