import { meanOf, sumOf } from '../../../core/numbers';
import { otherSide, SHARE, type Side } from '../../../core/terms';
import { LANES, type Card } from '../../content/card';
import {
  branchesOf,
  cardIn,
  clashChance,
  clashWinner,
  eventsOfCoin,
  fieldAfter,
  fieldAfterCall,
  fieldOutcome,
  legalAttacks,
  legalMoves,
  mapTriple,
  nextToMove,
  openingField,
  supposedField,
  type Field,
} from '../../rules/field';
import type { Attack, BattleEvent, BattleKnowledge, BattleMove, FieldMove, Lineup } from '../../rules/model';
import { handPlacements, lineupOf, placementIn } from '../classic/model/position';
import { bySeat, ME, otherSeat, SEATS, THEM, type Seat } from '../classic/model/seats';
import { drawsOn } from '../classic/model/strategy';
import {
  countOf,
  Deal,
  FIRST_CALL,
  FIRST_RESERVE,
  myMoves,
  sourceOf,
  targetOf,
  type MatchUp,
  type Play,
} from '../search/deal';
import { lineupShares, openingsOf, sharesAfter, slotsWith, startersUnder } from '../search/estimate';
import { guessesAt, type Guess } from '../search/guesses';
import { lineupMethod, MASTER, matchUpIn, ownChance, playMethod } from '../search/levels';
import { appealOf, OpenSearch } from '../search/playout';
import { ranked, tidy, type Course, type Lanes, type Study } from './study';

/** The coach thinks as `master` does, with this much more work, and tries every lineup. */
const EFFORT = { lineup: 3, move: 3 };
const ALL_OPEN = { playouts: 1, open: 1, work: Infinity, searchUpTo: 0 };
/** For words and examples, a few guesses will do. */
const MOST_DEALS = 16;
/** Below this chance within its deal, a course follows only the likelier fall of the dice. */
const FAINT = 0.25;
/** How much a move's looks count beside its worth in the open. With nothing hidden they only part equal moves. */
const LOOKS = { hidden: 0.5, open: 1e-6 };
/** With more cards left, and some hidden, looks alone decide: the open search is then dear, and tells the least. */
const SEARCH_UP_TO = 8;

const seatOf = (side: Side): Seat => (side === 'me' ? ME : THEM);

function lanesOf(side: Side, move: FieldMove): Lanes {
  const [from, to] = (move.type === 'call' ? [move.lane, move.lane] : [move.from, move.to]).map((lane) =>
    LANES.indexOf(lane),
  );
  const by = seatOf(side);
  return { id: by * FIRST_CALL + 3 * from + to, by, lanes: bySeat((seat) => (seat === by ? from : to)) };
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

type Path = Pick<Course, 'steps' | 'chance'> & { readonly events: BattleEvent[]; readonly forces: boolean };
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

function coursesOver(
  matchUp: MatchUp,
  guesses: readonly Guess[],
  deals: number,
  play: (theirs: readonly Card[]) => Ended[],
): Course[] {
  const chances = guesses.map(({ chance }) => chance);
  return drawsOn(chances, deals).flatMap((draws, at) => {
    if (draws === 0) return [];
    const { cards } = guesses[at];
    const theirs = cards.map((card) => matchUp.decks[THEM][card]);
    const supposed = { row: mapTriple([0, 1, 2], (lane) => theirs[lane]), reserve: theirs.slice(FIRST_RESERVE) };
    return play(theirs).map(({ events, chance, forces, ...ended }) => ({
      ...ended,
      theirs: cards,
      chance: (chance * draws) / deals,
      forces: () => forces,
      line: () => ({ clashes: events.filter((event) => event.type === 'clash'), script: { ...supposed, events } }),
    }));
  });
}

/** How often my card in a lane wins, over all the ways in which it can meet one of theirs in the first clash. */
function laneChance(deal: Deal, lane: number): number {
  const chances = SEATS.flatMap((by) =>
    deal
      .playsOf(by)
      .filter((attack) => (by === ME ? sourceOf(attack) : targetOf(attack)) === lane)
      .map((attack) => deal.chance(by, deal.formations[by], deal.formations[otherSeat(by)], attack))
      .map((chance) => (by === ME ? chance : 1 - chance)),
  );
  return meanOf(chances);
}

function guessesIn(knowledge: BattleKnowledge, matchUp: MatchUp): Guess[] {
  const most = knowledge.field ? MASTER.guesses * EFFORT.move : MASTER.lineupGuesses * EFFORT.lineup;
  return guessesAt(knowledge, matchUp, most, MASTER.reads);
}

function appraise(deal: Deal, by: Seat, plays: readonly (Play | undefined)[], guesses: readonly Guess[]): number[] {
  return sharesAfter(deal, by, plays, guesses, deal.isOpen() ? ALL_OPEN : playMethod(MASTER, EFFORT.move));
}

/** Under table rules or charms. */
export function searchStudy(knowledge: BattleKnowledge): Study {
  const { field, deck, theirDeck } = knowledge;
  const matchUp = matchUpIn(knowledge);
  const { terms } = matchUp;
  const guesses = guessesIn(knowledge, matchUp);
  const deal = field && new Deal(matchUp, field);
  const lineups = field ? [] : handPlacements(knowledge);
  const moves: BattleMove[] = field
    ? myMoves(field)
    : lineups.map((lineup) => ({ type: 'place', lineup: lineupOf(knowledge, lineup) }));
  const shares = deal
    ? appraise(deal, ME, deal.playsOf(ME), guesses)
    : lineupShares(knowledge, matchUp, lineups, guesses, lineupMethod(MASTER, matchUp, EFFORT.lineup));

  const slotsOf = (lineup: Lineup): number[] => slotsWith(knowledge, placementIn(knowledge, lineup));
  const playOf = ({ from, to }: Attack): Play => 3 * LANES.indexOf(from) + LANES.indexOf(to);
  /** A chance that turns on their cards, over all the guesses. */
  function believed(supposed: Deal, chanceNow: () => number): number {
    const parts = guesses.map(({ cards, chance }) => {
      supposed.suppose(THEM, cards);
      return chance * chanceNow();
    });
    return tidy(sumOf(parts));
  }
  function coursesAfterLineup(lineup: Lineup): Course[] {
    const me = slotsOf(lineup).map((card) => deck[card]);
    const starters = startersUnder(terms);
    return coursesOver(matchUp, guesses, MOST_DEALS / starters.length, (them) =>
      starters.flatMap((first) => {
        const opening = openingField(terms, { me, them }, first);
        const start = { ...START, events: eventsOfCoin(terms, first), chance: 1 / starters.length };
        return pathsAfter(matchUp, opening, first, likelyMove(matchUp, opening, first), start);
      }),
    );
  }
  return {
    weighing: { exact: deal?.isOpen() ?? false, choices: ranked(moves, shares) },
    coursesAfter(move) {
      if (move.type === 'place') return coursesAfterLineup(move.lineup);
      return coursesOver(matchUp, guesses, MOST_DEALS, (theirs) =>
        pathsAfter(matchUp, supposedField(field!, theirs), 'me', move as FieldMove, START),
      );
    },
    laneChances(lineup) {
      const deals = openingsOf(matchUp).map((opening) => opening.deal);
      for (const each of deals) each.suppose(ME, slotsOf(lineup));
      return mapTriple([0, 1, 2], (lane) => meanOf(deals.map((each) => believed(each, () => laneChance(each, lane)))));
    },
    clashChance: (attack) => believed(deal!, () => deal!.chance(ME, ...deal!.formations, playOf(attack))),
    isSure: (attack) => ownChance(knowledge, deal!, playOf(attack)) === 1,
    isHidden: (lane) => !field!.me[lane].faceUp,
    preyOf(call) {
      const theirs = guesses[0].cards.map((card) => theirDeck[card]);
      const after = fieldAfterCall(supposedField(field!, theirs), 'me', call);
      return legalAttacks(after, 'me')
        .filter((attack) => attack.from === call.lane && clashChance(after, 'me', attack) === 1)
        .map(({ to }) => cardIn(after.them, to))
        .flatMap(({ card, faceUp }) => (faceUp ? card.id : []));
    },
  };
}

/** My share while the rival is to move. */
export function worthOfWaiting(knowledge: BattleKnowledge): number {
  const deal = new Deal(matchUpIn(knowledge), knowledge.field!);
  const [share] = appraise(deal, THEM, [undefined], guessesIn(knowledge, deal.matchUp));
  return tidy(SHARE.win - share);
}
