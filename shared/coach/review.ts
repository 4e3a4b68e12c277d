import { FIRST_BATTLE } from '../battle/effects/table-rules';
import type { GameHeader, ReviewedMove, ReviewedRound, Scaled } from '../contract/play';
import type { Weighing } from '../core/brain';
import type { GameRecord } from '../core/record';
import type { RoundResult, Rules } from '../core/rules';
import { PROFILE_SEAT } from '../core/terms';
import type { AnyGame } from '../games';
import { accuracyOf, gradeOf, isSound, judge, makesPuzzle, weightOf, type Cost } from './grades';
import { obviousMove } from './obvious';

export interface Decision {
  readonly step: number;
  readonly table: AnyGame['table'];
  readonly move: AnyGame['move'];
}

export interface Round extends RoundResult {
  readonly decisions: readonly Decision[];
}

/** The moves that give up a round or a game, in every game that has one. */
const GIVING_UP = ['concede', 'abandon'];

type Weighed = Scaled<Weighing<AnyGame>>;

/** A game's brain, as the player's seat would ask it. */
export interface Coach {
  weigh(table: AnyGame['table']): Promise<Weighed | null>;
  worth(table: AnyGame['table']): Promise<number | null>;
}

export interface RoundsReview {
  readonly rounds: readonly ReviewedRound[];
  readonly exact: boolean;
  readonly accuracy: number | null;
}

/**
 * The one answer to whether a game has a review. In a game for two the coach would tell one seat's cards and choices to
 * both, and the first battle follows a script.
 */
export function isReviewable({ mode, variant }: Pick<GameHeader, 'mode' | 'variant'>, hasRound: boolean): boolean {
  return hasRound && mode !== 'duo' && variant !== FIRST_BATTLE;
}

export function hasSettledRound(rules: Rules<AnyGame>, { log }: GameRecord<AnyGame>): boolean {
  return log.some(({ events }) => events.some((event) => rules.roundResult(event, PROFILE_SEAT)));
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
      rounds.push({ ...result, decisions });
      decisions = [];
    }
  }
  return rounds;
}

/** Its cost is in the review's unit, so that a large bet weighs more than a small one. */
interface Reviewed extends Cost {
  readonly move: ReviewedMove;
  readonly exact: boolean;
}

function reviewChoice(rules: Rules<AnyGame>, { step, table, move }: Decision, weighing: Weighed): Reviewed | null {
  const judged = judge(move, weighing);
  if (!judged) return null;
  const { share, best, grade, weight, forBalance, loss, stake } = judged;
  const view = rules.view(table, PROFILE_SEAT, false);
  const shares = { playedShare: share, bestShare: best.share };
  const blindGuess = weighing.blindGuess ?? obviousMove(rules.knowledge(table, PROFILE_SEAT));
  const puzzle = !isSound(grade) && makesPuzzle({ ...weighing, blindGuess });
  return {
    move: { step, view, played: move, best: best.move, ...shares, grade, weight, forBalance, gaveUp: false, puzzle },
    loss: loss * weighing.scale.span,
    stake: stake * weighing.scale.span,
    exact: weighing.exact,
  };
}

/** Giving up is worth the result that it brings, and throws the rest of `bestShare` away. */
function reviewGivingUp(
  rules: Rules<AnyGame>,
  { step, table, move }: Decision,
  weighing: Weighed | null,
  shares: { readonly bestShare: number; readonly playedShare: number },
): Reviewed {
  const exact = weighing?.exact ?? true;
  const loss = shares.bestShare - shares.playedShare;
  const part = loss / rules.scale(table).span;
  const marks = {
    grade: gradeOf(part, exact),
    weight: weightOf(part, exact),
    forBalance: false,
    gaveUp: true,
    puzzle: false,
  };
  const view = rules.view(table, PROFILE_SEAT, false);
  const best = weighing?.choices[0].move ?? null;
  return { move: { step, view, played: move, best, ...shares, ...marks }, loss, stake: loss, exact };
}

async function reviewMoves(rules: Rules<AnyGame>, { decisions, worth }: Round, coach: Coach): Promise<Reviewed[]> {
  const reviewed: Reviewed[] = [];
  for (const decision of decisions) {
    const weighing = await coach.weigh(decision.table);
    if (GIVING_UP.includes(decision.move.type)) {
      const before = weighing?.choices[0].share ?? (await coach.worth(decision.table));
      const bestShare = before ?? reviewed.at(-1)?.move.playedShare ?? worth;
      reviewed.push(reviewGivingUp(rules, decision, weighing, { bestShare, playedShare: worth }));
    } else {
      const choice = weighing && reviewChoice(rules, decision, weighing);
      if (choice) reviewed.push(choice);
    }
  }
  return reviewed;
}

export async function reviewRounds(
  rules: Rules<AnyGame>,
  rounds: readonly Round[],
  coach: Coach,
): Promise<RoundsReview> {
  const all: Reviewed[] = [];
  const reviewed: ReviewedRound[] = [];
  for (const round of rounds) {
    const { outcome, worth } = round;
    const ofRound = await reviewMoves(rules, round, coach);
    const moves = ofRound.map(({ move }) => move);
    const start = moves.at(0)?.bestShare ?? worth;
    const skill = moves.reduce((sum, { bestShare, playedShare }) => sum - (bestShare - playedShare), 0);
    reviewed.push({ moves, outcome, worth, start, skill, luck: worth - start - skill });
    all.push(...ofRound);
  }
  const mattered = all.filter(({ move }) => move.weight === 'mattered');
  // Giving up alone says nothing of how well somebody plays.
  const accuracy = mattered.every(({ move }) => move.gaveUp) ? null : accuracyOf(mattered);
  return { rounds: reviewed, exact: all.every(({ exact }) => exact), accuracy };
}
