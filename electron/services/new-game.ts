import { latestRules } from '@shared/core/definition';
import { firstMeeting } from '@shared/core/duo';
import { RefusalError, unwrap } from '@shared/core/result';
import type { DailyStart } from '@shared/core/schemas';
import { seedFromText, type Seed } from '@shared/core/seed';
import type { Mode } from '@shared/core/terms';
import { GAMES, holderOf, type AnyGame, type GameKind } from '@shared/games';
import { dailyAttempt, type GameRow } from '../storage/games';
import { readProgress } from '../storage/progress';
import type { Context } from './context';
import { runningScore, setupsAgainst } from './duo';

export interface Deal {
  readonly mode: Mode;
  readonly setup: AnyGame['setup'];
  readonly seed: Seed;
  readonly dailyDate: string | null;
}

/** It names the game, since a request does not show which slot it needs. */
export function inTheWayOfAnother({ gameId }: GameRow): RefusalError {
  return new RefusalError('game-in-progress', { gameId });
}

function dailyDeal(context: Context, profileId: number, request: DailyStart & { kind: GameKind }): Deal {
  const dailyDate = context.calendar.today();
  const { kind, date, retry } = request;
  const challenge = GAMES[kind].daily?.(dailyDate);
  if (!challenge) throw new RefusalError('not-found');
  const attempt = dailyAttempt(context.folder.db, profileId, dailyDate);
  if (date !== dailyDate || retry === !attempt) throw new RefusalError('challenge-changed');
  // A retry beside an unfinished first attempt would show that attempt's hidden cards.
  if (attempt?.status === 'playing') throw inTheWayOfAnother(attempt);
  return { ...challenge, mode: attempt ? 'practice' : 'daily', dailyDate };
}

function plainDeal(context: Context, profileId: number, request: AnyGame['start']): Deal {
  if (request.mode === 'daily') return dailyDeal(context, profileId, request);
  const { kind, mode } = request;
  const setup = unwrap(GAMES[kind].setUp(request, readProgress(context.folder.db, profileId, holderOf(kind))));
  if (request.mode === 'duo') {
    const score = runningScore(context.folder.db, profileId, kind, request.names);
    const forTwo = { ...setup, duo: request.afresh ? firstMeeting(score.names) : score };
    return { mode, setup: forTwo, seed: context.newSeed(), dailyDate: null };
  }
  const typed = request.mode === 'practice' ? request.seed?.trim() : undefined;
  return { mode, setup, seed: typed ? seedFromText(typed) : context.newSeed(), dailyDate: null };
}

export function dealFor(context: Context, profileId: number, request: AnyGame['start']): Deal {
  const deal = plainDeal(context, profileId, request);
  const game = GAMES[request.kind];
  if (!game.following) return deal;
  const { rules } = latestRules(game);
  const { opponent } = rules.summarize(rules.lay(deal.setup), []);
  const earlier = setupsAgainst(context.folder.db, profileId, request.kind, opponent);
  return { ...deal, setup: game.following(deal.setup, earlier) };
}
