import { BRAINS } from '@shared/brains';
import type { ScaledAdvice } from '@shared/contract/play';
import { opponentSeedAt, playMove, type Played } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { RefusalError, unwrap } from '@shared/core/result';
import { brainsAt, PROFILE_SEAT, type SeatedBrain } from '@shared/core/seats';
import type { AnyGame } from '@shared/games';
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

function question(
  { row: { kind }, saved: { rules, state } }: LiveGame,
  { seat, level }: SeatedBrain,
): JobInput<'chooseMove'> {
  return { kind, knowledge: rules.knowledge(state.table, seat), level, seed: opponentSeedAt(state) };
}

/** Lets the opponent do its long thinking while the player chooses. The worker keeps what it works out. */
export function thinkAhead(context: Context, game: LiveGame): void {
  const { rules, setup, state } = game.saved;
  if (!context.worksInBackground || !rules.opponentThinksAhead?.(state.table)) return;
  for (const brain of brainsAt(rules, setup)) {
    // A failure shows again, and is dealt with, when the move is really needed.
    context.threads.opponent.run('chooseMove', question(game, brain), { background: true }).catch(() => undefined);
  }
}

export async function opponentMove(
  context: Context,
  game: LiveGame,
  brain: SeatedBrain,
): Promise<Played<AnyGame> & { fellBack: boolean }> {
  const asked = question(game, brain);
  const play = (move: AnyGame['move']): Played<AnyGame> =>
    unwrap(playMove(game.saved.rules, game.saved.state, brain.seat, move));
  const played = await twice(context, "The opponent's thinking", async () =>
    play(await context.threads.opponent.run('chooseMove', asked)),
  );
  if (played) return { ...played, fellBack: false };
  context.logError(`game ${game.row.gameId}`, 'The opponent makes a normal move instead');
  return { ...play(BRAINS[asked.kind].chooseMove(asked.knowledge, 'normal', new Random(asked.seed))), fellBack: true };
}

/** The player's choices at a table of this game, or null if there are none. */
export async function advise(
  context: Context,
  { row: { kind }, saved: { rules } }: LiveGame,
  table: AnyGame['table'],
  background = false,
): Promise<ScaledAdvice | null> {
  const knowledge = rules.knowledge(table, PROFILE_SEAT);
  const advice = await twice(context, 'The coach', () =>
    context.threads.coach.run('advise', { kind, knowledge }, { background }),
  );
  if (advice === undefined) throw new RefusalError('coach-failed');
  return advice && { ...advice, scale: rules.scale(table) };
}

export async function requireAdvice(context: Context, game: LiveGame, table: AnyGame['table']): Promise<ScaledAdvice> {
  const advice = await advise(context, game, table);
  if (!advice) throw new RefusalError('no-choice-to-make');
  return advice;
}
