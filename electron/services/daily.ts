import { dailyBattle, dailyKit } from '@shared/battle/campaign/daily';
import { runSetup } from '@shared/battle/gauntlet/rules';
import type { PlayerStatus } from '@shared/contract/player';
import { deriveSeed, seedFromText } from '@shared/core/random';
import { RefusalError } from '@shared/core/result';
import { dailyStreaks } from '@shared/progress/totals';
import { dailyAttempt, dailyResults } from '../storage/games';
import { currentProfileId, type Context, type Handlers } from './context';
import type { Deal } from './live-games';

export function dailyStatus(context: Context): PlayerStatus['daily'] {
  const date = context.calendar.today();
  const attempt = dailyAttempt(context.folder.db, currentProfileId(context), date);
  return { date, attempted: attempt !== null, outcome: attempt?.outcome ?? null, points: attempt?.points ?? null };
}

/** A run has every charm, whatever the player has opened. */
function dealOn(date: string): Pick<Deal, 'kind' | 'setup' | 'seed'> {
  const kit = dailyKit(date);
  if (!kit) return { kind: 'battle', ...dailyBattle(date) };
  return { kind: 'gauntlet', setup: runSetup(1, kit), seed: deriveSeed(seedFromText(`daily run ${date}`), 'deal') };
}

/** The date decides the kind of game, so that Play again after the last daily battle leads to a run. */
export function dailyDeal(context: Context, { date, retry }: { date: string; retry: boolean }): Deal {
  const attempt = dailyAttempt(context.folder.db, currentProfileId(context), date);
  if (date !== context.calendar.today() || retry === !attempt) throw new RefusalError('challenge-changed');
  // A retry beside an unfinished first attempt would show that attempt's hidden cards.
  if (attempt?.status === 'playing') throw new RefusalError('game-in-progress', { gameId: attempt.gameId });
  return { ...dealOn(date), mode: attempt ? 'practice' : 'daily', dailyDate: date };
}

export function dailyHandlers(context: Context): Handlers<'stats.daily'> {
  return {
    'stats.daily'({ month }) {
      const today = context.calendar.today();
      const results = dailyResults(context.folder.db, currentProfileId(context));
      const dates = results.filter(({ keepsStreak }) => keepsStreak).map(({ date }) => date);
      return {
        days: results.filter(({ date }) => date.startsWith(month ?? today.slice(0, 7))),
        firstDate: results.at(0)?.date ?? null,
        played: results.length,
        bestPoints: results.reduce((best, { points }) => Math.max(best, points ?? 0), 0),
        won: results.filter(({ outcome }) => outcome === 'win').length,
        ...dailyStreaks(dates, today),
      };
    },
  };
}
