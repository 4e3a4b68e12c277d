import type { ReviewedMove, ReviewedRound, ScaledAdvice } from '../contract/play';
import type { GameRecord } from '../core/record';
import type { Rules } from '../core/rules';
import type { RoundResult } from '../core/scale';
import { PROFILE_SEAT } from '../core/seats';
import type { AnyGame } from '../games';
import { accuracyOf, judge } from './grades';

export interface Decision {
  readonly step: number;
  readonly table: AnyGame['table'];
  readonly move: AnyGame['move'];
}

export interface Round extends RoundResult {
  readonly decisions: readonly Decision[];
  /** The player's own last move settled it. */
  readonly endedByPlayer: boolean;
}

export type Adviser = (table: AnyGame['table']) => Promise<ScaledAdvice | null>;

export interface RoundsReview {
  readonly rounds: readonly ReviewedRound[];
  readonly exact: boolean;
  readonly accuracy: number | null;
}

/** The player's moves, by settled round. A round still in play is left out: reviewing it would be a hint. */
export function settledRounds(rules: Rules<AnyGame>, { setup, log }: GameRecord<AnyGame>): Round[] {
  const rounds: Round[] = [];
  let decisions: Decision[] = [];
  let table = rules.lay(setup);
  for (const [step, { side, move, events }] of log.entries()) {
    if (side === PROFILE_SEAT && move) decisions.push({ step, table, move });
    for (const event of events) {
      table = rules.evolve(table, event);
      const result = rules.roundResult(event, PROFILE_SEAT);
      if (!result) continue;
      rounds.push({ ...result, decisions, endedByPlayer: side === PROFILE_SEAT });
      decisions = [];
    }
  }
  return rounds;
}

export async function reviewRounds(
  rules: Rules<AnyGame>,
  rounds: readonly Round[],
  advise: Adviser,
): Promise<RoundsReview> {
  const reviewed: ReviewedRound[] = [];
  const losses: number[] = [];
  let exact = true;
  for (const { decisions, outcome, worth, endedByPlayer } of rounds) {
    const moves: ReviewedMove[] = [];
    let start: number | undefined;
    let skill = 0;
    for (const { step, table, move } of decisions) {
      const advice = await advise(table);
      // Giving up at a moment with nothing to choose throws away what the last choice had left.
      const endsRound = endedByPlayer && step === decisions.at(-1)?.step;
      if (!advice && endsRound) skill -= (moves.at(-1)?.playedShare ?? worth) - worth;
      if (!advice) continue;
      const bestShare = advice.choices[0].share;
      const judged = judge(move, advice);
      exact &&= advice.exact;
      start ??= bestShare;
      // The one move that is not among the choices is giving up, which is worth the result that it brings.
      skill -= bestShare - (judged?.share ?? worth);
      if (!judged) continue;
      const { share: playedShare, best, grade, loss } = judged;
      const view = rules.view(table, PROFILE_SEAT, false);
      moves.push({ step, view, played: move, playedShare, best: best.move, bestShare, grade });
      if (advice.choices.length > 1) losses.push(loss);
    }
    start ??= worth;
    reviewed.push({ moves, outcome, worth, start, skill, luck: worth - start - skill });
  }
  return { rounds: reviewed, exact, accuracy: accuracyOf(losses) };
}
