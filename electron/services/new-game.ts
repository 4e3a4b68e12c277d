import { isOpen } from '@shared/battle/campaign';
import { isRivalId } from '@shared/battle/rivals';
import { dailyChallenge, practiceSetup, stakesSetup } from '@shared/battle/setups';
import type { RequestOf } from '@shared/contract';
import { localDate } from '@shared/core/dates';
import { RefusalError } from '@shared/core/result';
import { seedFromText, type Seed } from '@shared/core/seed';
import type { Mode } from '@shared/core/terms';
import type { AnyGame } from '@shared/games';
import { readCampaign } from '../storage/campaigns';
import { dailyAttempt } from '../storage/games';
import type { Context } from './context';

export interface Plan {
  readonly mode: Mode;
  readonly setup: AnyGame['setup'];
  readonly seed: Seed;
  readonly dailyDate: string | null;
}

type NewGameRequest = RequestOf<'game.start'>;

function dailyPlan(context: Context, profileId: number): Plan {
  const dailyDate = localDate(context.now());
  const attempt = dailyAttempt(context.folder.db, profileId, dailyDate);
  // A retry beside an unfinished first attempt would show that attempt's hidden cards.
  if (attempt?.status === 'playing') throw new RefusalError('game-in-progress');
  return { ...dailyChallenge(dailyDate), mode: attempt ? 'practice' : 'daily', dailyDate };
}

function setupFor(
  context: Context,
  profileId: number,
  request: Exclude<NewGameRequest, { mode: 'daily' }>,
): AnyGame['setup'] {
  if (request.kind === 'blackjack') return {};
  if (request.kind === 'yahtzee') return { level: request.level };
  const campaign = readCampaign(context.folder.db, profileId);
  if (!isRivalId(request.rivalId)) throw new RefusalError('not-found');
  if (!isOpen(campaign, request.rivalId)) throw new RefusalError('rival-locked');
  if (request.mode === 'regular') return stakesSetup(campaign, request.rivalId);
  return practiceSetup(campaign, request.rivalId, request.level);
}

export function planGame(context: Context, profileId: number, request: NewGameRequest): Plan {
  if (request.mode === 'daily') return dailyPlan(context, profileId);
  const typed = request.mode === 'practice' ? request.seed?.trim() : undefined;
  return {
    mode: request.mode,
    setup: setupFor(context, profileId, request),
    seed: typed ? seedFromText(typed) : context.newSeed(),
    dailyDate: null,
  };
}
