import type { ReviewedMove, ReviewedRound } from '../contract/play';
import type { Advice } from '../core/brain';
import { SHARE, type GameKind, type Outcome } from '../core/terms';
import { RULES, type AnyGame } from '../games';
import type { GameRecord } from '../record';
import { accuracyOf, judge } from './grades';

interface Decision {
  readonly step: number;
  readonly table: AnyGame['table'];
  readonly move: AnyGame['move'];
}

export interface Round {
  readonly decisions: readonly Decision[];
  readonly outcome: Outcome;
  /** The player's own last move settled it. */
  readonly endedByPlayer: boolean;
}

export type Adviser = (knowledge: AnyGame['knowledge']) => Promise<Advice<AnyGame> | null>;

export interface RoundsReview {
  readonly rounds: readonly ReviewedRound[];
  readonly exact: boolean;
  readonly accuracy: number | null;
}

/** The player's moves, by settled round. A round still in play is left out: reviewing it would be a hint. */
export function settledRounds(kind: GameKind, { setup, log }: GameRecord): Round[] {
  const rules = RULES[kind];
  const rounds: Round[] = [];
  let decisions: Decision[] = [];
  let table = rules.lay(setup);
  for (const [step, { side, move, events }] of log.entries()) {
    if (side === 'me' && move) decisions.push({ step, table, move });
    for (const event of events) {
      table = rules.evolve(table, event);
      const outcome = rules.roundOutcome(event);
      if (!outcome) continue;
      rounds.push({ decisions, outcome, endedByPlayer: side === 'me' });
      decisions = [];
    }
  }
  return rounds;
}

export async function reviewRounds(kind: GameKind, rounds: readonly Round[], advise: Adviser): Promise<RoundsReview> {
  const rules = RULES[kind];
  const reviewed: ReviewedRound[] = [];
  const losses: number[] = [];
  let exact = true;
  for (const { decisions, outcome, endedByPlayer } of rounds) {
    const moves: ReviewedMove[] = [];
    let start: number | undefined;
    let skill = 0;
    for (const { step, table, move } of decisions) {
      const advice = await advise(rules.knowledge(table, 'me'));
      // Giving up at a moment with nothing to choose throws away what the last choice had left.
      if (!advice && endedByPlayer && step === decisions.at(-1)?.step) skill -= moves.at(-1)?.playedShare ?? 0;
      if (!advice) continue;
      const bestShare = advice.choices[0].share;
      const judged = judge(move, advice);
      exact &&= advice.exact;
      start ??= bestShare;
      // The one move that is not among the choices is giving up, which is worth nothing.
      skill -= bestShare - (judged?.share ?? 0);
      if (!judged) continue;
      const { share: playedShare, best, grade } = judged;
      moves.push({
        step,
        view: rules.view(table, false),
        played: move,
        playedShare,
        best: best.move,
        bestShare,
        grade,
      });
      if (advice.choices.length > 1) losses.push(bestShare - playedShare);
    }
    start ??= SHARE[outcome];
    reviewed.push({ moves, outcome, start, skill, luck: SHARE[outcome] - start - skill });
  }
  return { rounds: reviewed, exact, accuracy: accuracyOf(losses) };
}
