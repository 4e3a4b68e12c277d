import type { Choice, Weighing } from '../../../core/brain';
import { SHARE } from '../../../core/terms';
import { mapTriple } from '../../rules/field';
import type { BattleKnowledge, FieldMove } from '../../rules/model';
import type { BattleGame } from '../../rules/rules';
import { handPlacements, type Placement } from '../classic/model/position';
import { ME, THEM, type Seat } from '../classic/model/stage';
import { Deal, myMoves } from '../search/deal';
import { lineupShares, sharesAfter } from '../search/estimate';
import type { Play } from '../search/formation';
import { guessesAt, type Guess } from '../search/guesses';
import { lineupMethod, MASTER, matchUpIn, playMethod } from '../search/levels';
import type { MatchUp } from '../search/match-up';
import { tidy } from './odds';
import { ranked } from './ranking';

/** The coach thinks as `master` does, with this much more work, and tries every lineup. */
const EFFORT = { lineup: 3, move: 3 };
const ALL_OPEN = { playouts: 1, open: 1, work: Infinity, searchUpTo: 0 };

export interface WeighedLineup extends Choice<BattleGame> {
  readonly lineup: Placement;
}

export interface WeighedMove extends Choice<BattleGame> {
  readonly move: FieldMove;
  readonly play: Play;
}

/** Every figure of one piece of advice comes from one set of guesses. */
export interface Study<Option extends Choice<BattleGame>> {
  readonly matchUp: MatchUp;
  readonly guesses: readonly Guess[];
  readonly exact: boolean;
  /** Best first. */
  readonly options: readonly Option[];
}

export function studyLineups(knowledge: BattleKnowledge): Study<WeighedLineup> {
  const matchUp = matchUpIn(knowledge);
  const guesses = guessesAt(knowledge, matchUp, MASTER.lineupGuesses * EFFORT.lineup, MASTER.reads);
  const lineups = handPlacements(knowledge);
  const shares = lineupShares(knowledge, matchUp, lineups, guesses, lineupMethod(MASTER, matchUp, EFFORT.lineup));
  const options = lineups.map((lineup) => ({
    move: { type: 'place', lineup: mapTriple(lineup, (card) => knowledge.deck[card].id) } as const,
    lineup,
  }));
  return { matchUp, guesses, exact: false, options: ranked(options, shares) };
}

function appraise(
  knowledge: BattleKnowledge,
  deal: Deal,
  by: Seat,
  plays: readonly (Play | undefined)[],
): [Guess[], number[]] {
  const guesses = guessesAt(knowledge, deal.matchUp, MASTER.guesses * EFFORT.move, MASTER.reads);
  const method = deal.isOpen() ? ALL_OPEN : playMethod(MASTER, EFFORT.move);
  return [guesses, sharesAfter(deal, by, plays, guesses, method)];
}

export function studyMoves(knowledge: BattleKnowledge): Study<WeighedMove> {
  const matchUp = matchUpIn(knowledge);
  const deal = new Deal(matchUp, knowledge.field!);
  const plays = deal.playsOf(ME);
  const [guesses, shares] = appraise(knowledge, deal, ME, plays);
  const options = myMoves(knowledge.field!).map((move, at) => ({ move, play: plays[at] }));
  return { matchUp, guesses, exact: deal.isOpen(), options: ranked(options, shares) };
}

export function weighingOf({ exact, options }: Study<Choice<BattleGame>>): Weighing<BattleGame> {
  return { exact, choices: options.map(({ move, share }) => ({ move, share })) };
}

/** My share while the rival is to move. */
export function worthOfWaiting(knowledge: BattleKnowledge): number {
  const [, [share]] = appraise(knowledge, new Deal(matchUpIn(knowledge), knowledge.field!), THEM, [undefined]);
  return tidy(SHARE.win - share);
}
