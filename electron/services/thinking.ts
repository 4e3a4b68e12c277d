import { isCasino } from '@shared/blackjack/casino/model';
import { BRAINS } from '@shared/brains';
import type { Coach, Decision } from '@shared/coach/review';
import type { ScaledAdvice } from '@shared/contract/play';
import { opponentSeedAt, playMove, type Played } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { RefusalError, unwrap } from '@shared/core/result';
import { brainsAt, type SeatedBrain } from '@shared/core/rules';
import { PROFILE_SEAT } from '@shared/core/terms';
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

/** Has the casino's search compiled as its table opens, and so before the first hint. */
export function warmCoach(context: Context, setup: AnyGame['setup']): void {
  if (!context.worksInBackground || !isCasino(setup)) return;
  context.threads.coach.run('freshShoe', setup.decks, { background: true }).catch(() => undefined);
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

export async function askCoach<T>(context: Context, ask: () => Promise<T>): Promise<T> {
  const answer = await twice(context, 'The coach', ask);
  if (answer === undefined) throw new RefusalError('coach-failed');
  return answer;
}

function askedAt({ row: { kind, variant }, saved: { rules } }: LiveGame, table: AnyGame['table']): JobInput<'weigh'> {
  return { kind, variant, knowledge: rules.knowledge(table, PROFILE_SEAT) };
}

/** What a review asks about the tables of this game. */
export function coachOf(context: Context, game: LiveGame, background = false): Coach {
  const { coach } = context.threads;
  return {
    async weigh(table) {
      const weighing = await askCoach(context, () => coach.run('weigh', askedAt(game, table), { background }));
      return weighing && { ...weighing, scale: game.saved.rules.scale(table) };
    },
    worth: (table) => askCoach(context, () => coach.run('worth', askedAt(game, table), { background })),
  };
}

/** The player's choices at a table of this game, explained in answer to the move `played`. */
export async function requireAdvice(
  context: Context,
  game: LiveGame,
  table: AnyGame['table'],
  played?: AnyGame['move'],
  job: 'advise' | 'adviseInDepth' = 'advise',
): Promise<ScaledAdvice> {
  const advice = await askCoach(context, () => context.threads.coach.run(job, { ...askedAt(game, table), played }));
  if (!advice) throw new RefusalError('no-choice-to-make');
  return { ...advice, scale: game.saved.rules.scale(table) };
}

/** The worker remembers the answer, for when `requireAdvice` asks the same. */
export function adviseAhead(context: Context, game: LiveGame, { table, move }: Decision): Promise<unknown> {
  return context.threads.coach.run('advise', { ...askedAt(game, table), played: move }, { background: true });
}
