import { otherSide, SHARE, type Side } from '../../../core/terms';
import { LANES, type Card } from '../../content/card';
import { revealsAfterCoin, riggedCoin } from '../../effects/opening';
import {
  branchesOf,
  clashChance,
  clashWinner,
  fieldAfter,
  fieldAfterCall,
  fieldOutcome,
  legalMoves,
  mapTriple,
  nextToMove,
  type Field,
  type PlacedCard,
} from '../../rules/field';
import type { Script } from '../../rules/insight';
import type { BattleEvent, BattleKnowledge, FieldMove, SeenField, Slot } from '../../rules/model';
import type { Placement } from '../classic/model/position';
import { bySeat, ME, otherSeat, THEM, type Seat } from '../classic/model/stage';
import { Deal } from '../search/deal';
import { countOf, FIRST_CALL, FIRST_RESERVE, type Play } from '../search/formation';
import { drawsOn, type Guess } from '../search/guesses';
import type { MatchUp } from '../search/match-up';
import { OpenSearch } from '../search/open-search';
import { berthsWith, openingField, startersUnder } from '../search/opening';
import { appealOf } from '../search/playout';
import type { Course, Lanes } from './futures';

/** Courses choose words and examples, and never a figure, so a few guesses will do. */
const MOST_DEALS = 16;
/** Below this chance within its deal, a course follows only the likelier fall of the dice. */
const FAINT = 0.25;
/** How much a move's looks count beside its worth in the open. With nothing hidden they only part equal moves. */
const LOOKS = { hidden: 0.5, open: 1e-6 };
/** With more cards left, and some hidden, looks alone decide: the open search is then dear, and tells the least. */
const SEARCH_UP_TO = 8;

export interface ScriptedCourse extends Course {
  readonly script: Script;
  /** The rival's reply could only be a losing attack. */
  readonly forces: boolean;
}

const seatOf = (side: Side): Seat => (side === 'me' ? ME : THEM);

export function lanesOf(side: Side, move: FieldMove): Lanes {
  const [from, to] = (move.type === 'call' ? [move.lane, move.lane] : [move.from, move.to]).map((lane) =>
    LANES.indexOf(lane),
  );
  const by = seatOf(side);
  return { id: by * FIRST_CALL + 3 * from + to, by, lanes: bySeat((seat) => (seat === by ? from : to)) };
}

/** The field that I see, with their cards by berth. */
export function supposedField(field: SeenField, theirs: readonly Card[]): Field {
  const holding = (slot: Slot, berth: number): PlacedCard => ({ ...slot, card: theirs[berth] });
  const reserves = field.reserves && {
    me: field.reserves.me,
    them: field.reserves.them.map((slot, at) => holding(slot, FIRST_RESERVE + at)),
  };
  const them = mapTriple([0, 1, 2], (lane) => holding(field.them[lane], lane));
  return { ...field, them, ...(reserves && { reserves }) } as Field;
}

/** A good move that a player could find: both its worth in the open and its looks count. */
function likelyMove(matchUp: MatchUp, field: Field, side: Side): FieldMove {
  const moves = legalMoves(field, side);
  if (moves.length === 1) return moves[0];
  const deal = new Deal(matchUp, field);
  const by = seatOf(side);
  const [own, foe] = [deal.formations[by], deal.formations[otherSeat(by)]];
  const search = new OpenSearch(deal);
  const looks = deal.isOpen() ? LOOKS.open : LOOKS.hidden;
  const searches = deal.isOpen() || countOf(own) + countOf(foe) <= SEARCH_UP_TO;
  const worthOf = (play: Play): number => (searches ? search.shareAfter(by, own, foe, play) : 0);
  const scores = deal.playsOf(by).map((play) => worthOf(play) + looks * appealOf(deal, by, own, foe, play));
  return moves[scores.indexOf(Math.max(...scores))];
}

function mustLose(field: Field, side: Side): boolean {
  return legalMoves(field, side).every((move) => move.type === 'attack' && clashChance(field, side, move) === 0);
}

type Path = Pick<ScriptedCourse, 'steps' | 'chance' | 'forces'> & Pick<Script, 'events'>;
type Ended = Path & Pick<Course, 'share'>;

/** By the rules themselves, so that a board can play the events. */
function pathsAfter(matchUp: MatchUp, field: Field, by: Side, move: FieldMove, path: Path): Ended[] {
  const onward = (after: Field, event: BattleEvent, winner: Seat | null, chance: number): Ended[] => {
    const steps = [...path.steps, { move: lanesOf(by, move), winner }];
    const reached = { ...path, steps, events: [...path.events, event], chance: path.chance * chance };
    const outcome = fieldOutcome(after);
    if (outcome) return [{ ...reached, share: SHARE[outcome] }];
    const next = nextToMove(after, by);
    if (next === by) reached.events.push({ type: 'passed', side: otherSide(by) });
    else if (steps.length === 1) reached.forces = mustLose(after, next);
    return pathsAfter(matchUp, after, next, likelyMove(matchUp, after, next), reached);
  };
  if (move.type === 'call') {
    return onward(fieldAfterCall(field, by, move), { type: 'called', by, card: move.card, lane: move.lane }, null, 1);
  }
  const branches = branchesOf(field, by, move).sort((a, b) => b.chance - a.chance);
  return (path.chance < FAINT ? [{ ...branches[0], chance: 1 }] : branches).flatMap(({ clash, chance }) =>
    onward(fieldAfter(field, clash), { type: 'clash', ...clash }, seatOf(clashWinner(clash)), chance),
  );
}

const START: Path = { steps: [], events: [], chance: 1, forces: false };

/** Every choice is played out against the same deals. */
function coursesOver(
  matchUp: MatchUp,
  guesses: readonly Guess[],
  deals: number,
  play: (theirs: readonly Card[]) => Ended[],
): ScriptedCourse[] {
  return drawsOn(guesses, deals).flatMap((draws, at) => {
    if (draws === 0) return [];
    const { cards } = guesses[at];
    const theirs = cards.map((card) => matchUp.decks[THEM][card]);
    return play(theirs).map(({ events, chance, ...ended }) => ({
      ...ended,
      theirs: cards,
      chance: (chance * draws) / deals,
      script: { row: mapTriple([0, 1, 2], (lane) => theirs[lane]), reserve: theirs.slice(FIRST_RESERVE), events },
    }));
  });
}

export function coursesAfterMove(
  field: SeenField,
  matchUp: MatchUp,
  guesses: readonly Guess[],
  move: FieldMove,
): ScriptedCourse[] {
  return coursesOver(matchUp, guesses, MOST_DEALS, (theirs) =>
    pathsAfter(matchUp, supposedField(field, theirs), 'me', move, START),
  );
}

export function coursesAfterLineup(
  knowledge: BattleKnowledge,
  matchUp: MatchUp,
  guesses: readonly Guess[],
  lineup: Placement,
): ScriptedCourse[] {
  const { terms } = matchUp;
  const me = berthsWith(knowledge, lineup).map((card) => knowledge.deck[card]);
  const starters = startersUnder(terms);
  return coursesOver(matchUp, guesses, MOST_DEALS / starters.length, (them) =>
    starters.flatMap((first) => {
      const field = openingField(terms, { me, them }, first);
      const events: BattleEvent[] = [
        { type: 'coin', first, ...riggedCoin(terms) },
        ...revealsAfterCoin(terms, first).map((reveal) => ({ type: 'revealed', ...reveal }) as const),
      ];
      const start = { ...START, events, chance: 1 / starters.length };
      return pathsAfter(matchUp, field, first, likelyMove(matchUp, field, first), start);
    }),
  );
}
