import type { BattleSetup } from '@shared/battle/rules/model';
import { latestRules } from '@shared/core/definition';
import { firstMeeting } from '@shared/core/duo';
import { startGame } from '@shared/core/game';
import { seedFromText } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { brainsAt } from '@shared/core/rules';
import { definitionOf, type AnyGame } from '@shared/games';
import { progressFor } from '@shared/progress/parts';
import type { JobInput } from '../worker/jobs';
import { currentProfileId, ownProgress, type Context } from './context';
import { dailyDeal } from './daily';
import { runningScore, setupsAgainst } from './duo';
import type { Deal } from './live-games';

function plainDeal(context: Context, request: AnyGame['start']): Deal {
  if (request.mode === 'daily') return dailyDeal(context, request);
  const { kind, mode } = request;
  const game = definitionOf(request);
  const progress = progressFor(game, (part) => ownProgress(context, part));
  const setup = unwrap(game.setUp(request, progress));
  if (request.mode === 'duo') {
    const score = runningScore(context.folder.db, currentProfileId(context), kind, request.names);
    const forTwo = { ...setup, duo: request.afresh ? firstMeeting(score.names) : score };
    return { kind, mode, setup: forTwo, seed: context.newSeed(), dailyDate: null };
  }
  const typed = request.mode === 'practice' ? request.seed?.trim() : undefined;
  return { kind, mode, setup, seed: typed ? seedFromText(typed) : context.newSeed(), dailyDate: null };
}

export function dealFor(context: Context, request: AnyGame['start']): Deal {
  const deal = plainDeal(context, request);
  if (!('rivalId' in deal.setup)) return deal;
  // A rival's lines go by the number of the meeting.
  const earlier = setupsAgainst(context.folder.db, currentProfileId(context), 'battle', deal.setup.rivalId);
  const latest = Math.max(-1, ...(earlier as BattleSetup[]).map(({ meeting = 0 }) => meeting));
  return { ...deal, setup: { ...deal.setup, meeting: latest + 1 } };
}

/** What each backend is preparing. Work goes on only while it is the one named here. */
const wanted = new WeakMap<Context, readonly JobInput<'prepare'>[]>();

async function takeSteps(context: Context, questions: readonly JobInput<'prepare'>[]): Promise<void> {
  for (const question of questions) {
    let ready = false;
    while (!ready && wanted.get(context) === questions) {
      ready = await context.threads.opponent.run('prepare', question, { background: true });
    }
  }
}

/** Lets the opponent of a game that may soon be started do its long thinking, a short step at a time. */
export function prepareFor(context: Context, request: AnyGame['start']): void {
  const { kind, setup, seed } = dealFor(context, request);
  const { rules } = latestRules(definitionOf({ ...request, kind }));
  if (!context.worksInBackground) return;
  const { table } = startGame(rules, setup, seed).state;
  const questions = brainsAt(rules, setup).map(({ seat, level }) => ({
    kind,
    knowledge: rules.knowledge(table, seat),
    level,
  }));
  wanted.set(context, questions);
  // A failure shows again, and is dealt with, when a move is really needed.
  takeSteps(context, questions).catch(() => undefined);
}

/** A game in play has the thread to itself. If it is the one that was prepared, it goes on from the last step. */
export function stopPreparing(context: Context): void {
  wanted.delete(context);
}
