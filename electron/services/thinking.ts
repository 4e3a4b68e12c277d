import { BRAINS } from '@shared/brains';
import type { Advice } from '@shared/core/brain';
import { opponentSeedAt, playMove, type Played } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { RefusalError, unwrap } from '@shared/core/result';
import type { GameKind } from '@shared/core/terms';
import { RULES, type AnyGame } from '@shared/games';
import { levelOf } from '@shared/record';
import type { JobInput } from '../worker/jobs';
import type { Context } from './context';
import type { LiveGame } from './live-games';

/** A worker that has died is replaced, so the second try has a fresh one. Undefined if both fail. */
async function twice<T>(context: Context, what: string, attempt: () => Promise<T>): Promise<T | undefined> {
  for (const time of ['first', 'second']) {
    try {
      return await attempt();
    } catch (error) {
      // The app is closing.
      if (error instanceof RefusalError && error.refusal.code === 'busy') throw error;
      context.logError(`${what} failed for the ${time} time`, error);
    }
  }
  return undefined;
}

function opponentQuestion({ row: { kind }, saved: { setup, state } }: LiveGame): JobInput<'chooseMove'> {
  const knowledge = RULES[kind].knowledge(state.table, 'them');
  return { kind, knowledge, level: levelOf(setup) ?? 'normal', seed: opponentSeedAt(state) };
}

/** Lets the opponent do its long thinking while the player chooses. The worker keeps what it works out. */
export function thinkAhead(context: Context, game: LiveGame): void {
  if (!context.worksInBackground || !RULES[game.row.kind].opponentThinksAhead?.(game.saved.state.table)) return;
  // A failure shows again, and is dealt with, when the move is really needed.
  context.threads.opponent.run('chooseMove', opponentQuestion(game), { background: true }).catch(() => undefined);
}

export async function opponentMove(context: Context, game: LiveGame): Promise<Played<AnyGame> & { fellBack: boolean }> {
  const question = opponentQuestion(game);
  const { kind, knowledge, seed } = question;
  const play = (move: AnyGame['move']): Played<AnyGame> =>
    unwrap(playMove(RULES[kind], game.saved.state, 'them', move));
  const played = await twice(context, "The opponent's thinking", async () =>
    play(await context.threads.opponent.run('chooseMove', question)),
  );
  if (played) return { ...played, fellBack: false };
  context.logError(`game ${game.row.gameId}`, 'The opponent makes a normal move instead');
  return { ...play(BRAINS[kind].chooseMove(knowledge, 'normal', new Random(seed))), fellBack: true };
}

export async function advise(
  context: Context,
  kind: GameKind,
  knowledge: AnyGame['knowledge'],
  background = false,
): Promise<Advice<AnyGame> | null> {
  const advice = await twice(context, 'The coach', () =>
    context.threads.coach.run('advise', { kind, knowledge }, { background }),
  );
  if (advice === undefined) throw new RefusalError('coach-failed');
  return advice;
}
