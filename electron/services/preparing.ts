import { startGame } from '@shared/core/game';
import { latestRules } from '@shared/core/definition';
import { brainsAt } from '@shared/core/seats';
import { GAMES, type AnyGame } from '@shared/games';
import type { JobInput } from '../worker/jobs';
import { currentProfileId, type Context } from './context';
import { dealFor } from './new-game';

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
  const { kind } = request;
  const { rules } = latestRules(GAMES[kind]);
  const { setup, seed } = dealFor(context, currentProfileId(context), request);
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
