import { seedFromText } from '../../../core/random';
import { otherSide, SHARE, type Side } from '../../../core/terms';
import { LANES, type Card } from '../../content/card';
import { startersUnder } from '../../effects/opening';
import {
  branchesOf,
  clashWinner,
  eventsOfCoin,
  fieldAfter,
  fieldAfterCall,
  fieldOutcome,
  legalMoves,
  mapTriple,
  nextToMove,
  openingField,
  supposedField,
  type Field,
} from '../../rules/field';
import type { BattleEvent, BattleKnowledge, BattleMove, FieldMove, Lineup } from '../../rules/model';
import { unseenCards } from '../../rules/prospects';
import { fillingsOf, handPlacements, lineupOf, placeIn, placementIn, UNSEEN } from '../classic/model/position';
import { ME, otherSeat, THEM, type Seat } from '../classic/model/seats';
import { drawsOn } from '../classic/model/strategy';
import { countOf, Deal, FIRST_RESERVE, myMoves, type MatchUp, type Play } from '../search/deal';
import { lineupShares, sharesAfter, slotsWith } from '../search/estimate';
import { guessesAt, type Guess } from '../search/guesses';
import { lineupMethod, MASTER, matchUpIn, playMethod } from '../search/levels';
import { appealOf, OpenSearch } from '../search/playout';
import { ranked, tidy, type Course, type Row, type Study } from './study';

/** The coach thinks as `master` does, with this much more work, and tries every lineup. */
const EFFORT = { lineup: 3, move: 3 };
const ALL_OPEN = { playouts: 1, open: 1, work: Infinity, searchUpTo: 0 };
/** For words and examples, a few guesses will do. */
const MOST_DEALS = 16;
/** Every row that a deck of twelve can show, which is the most that a rival holds. */
const MOST_ROWS = 12 * 11 * 10;
/** Below this chance within its deal, a course follows only the likelier fall of the dice. */
const FAINT = 0.25;
/** How much a move's looks count beside its worth in the open. With nothing hidden they only part equal moves. */
const LOOKS = { hidden: 0.5, open: 1e-6 };
/** With more cards left, and some hidden, looks alone decide: the open search is then dear, and tells the least. */
const SEARCH_UP_TO = 8;

const seatOf = (side: Side): Seat => (side === 'me' ? ME : THEM);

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

type Path = Pick<Course, 'first' | 'winners' | 'chance'> & { readonly events: BattleEvent[] };
type Ended = Path & Pick<Course, 'share'>;

/** By the rules themselves, so that a board can play the events. */
function pathsAfter(matchUp: MatchUp, field: Field, by: Side, move: FieldMove, path: Path): Ended[] {
  const onward = (after: Field, event: BattleEvent, winner: Side | null, chance: number): Ended[] => {
    const winners = [...path.winners, winner];
    const reached = { ...path, winners, events: [...path.events, event], chance: path.chance * chance };
    const outcome = fieldOutcome(after);
    if (outcome) return [{ ...reached, share: SHARE[outcome] }];
    const next = nextToMove(after, by);
    if (next === by) reached.events.push({ type: 'passed', side: otherSide(by) });
    return pathsAfter(matchUp, after, next, likelyMove(matchUp, after, next), reached);
  };
  if (move.type === 'call') {
    return onward(fieldAfterCall(field, by, move), { type: 'called', by, card: move.card, lane: move.lane }, null, 1);
  }
  const branches = branchesOf(field, by, move).sort((a, b) => b.chance - a.chance);
  return (path.chance < FAINT ? [{ ...branches[0], chance: 1 }] : branches).flatMap(({ clash, chance }) =>
    onward(fieldAfter(field, clash), { type: 'clash', ...clash }, clashWinner(clash), chance),
  );
}

const START: Path = { first: 'me', winners: [], events: [], chance: 1 };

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
    return play(theirs).map(({ events, chance, ...ended }) => ({
      ...ended,
      theirs,
      chance: (chance * draws) / deals,
      line: () => ({ clashes: events.filter((event) => event.type === 'clash'), script: { ...supposed, events } }),
    }));
  });
}

/** With every unseen card as likely as another, as on the board's arrows. */
function rowsOf({ field, theirDeck, clashes }: BattleKnowledge): Row[] {
  const placeOf = (card: Card | null): number => (card ? placeIn(theirDeck, card.id) : UNSEEN);
  const lanes = LANES.map((_, at) => placeOf(field?.them[at].card ?? null));
  const unseen = field ? unseenCards(field, theirDeck, clashes) : theirDeck;
  const rows = fillingsOf(lanes, unseen.map(placeOf), MOST_ROWS, seedFromText('rows'));
  return rows.map((row) => ({ cards: mapTriple([0, 1, 2], (lane) => theirDeck[row[lane]]), chance: 1 / rows.length }));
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
  const { field, deck } = knowledge;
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
  function coursesAfterLineup(lineup: Lineup): Course[] {
    const me = slotsOf(lineup).map((card) => deck[card]);
    const starters = startersUnder(terms);
    return coursesOver(matchUp, guesses, MOST_DEALS / starters.length, (them) =>
      starters.flatMap((first) => {
        const opening = openingField(terms, { me, them }, first);
        const start = { ...START, first, events: eventsOfCoin(terms, first), chance: 1 / starters.length };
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
    rows: () => rowsOf(knowledge),
  };
}

/** My share while the rival is to move. */
export function worthOfWaiting(knowledge: BattleKnowledge): number {
  const deal = new Deal(matchUpIn(knowledge), knowledge.field!);
  const [share] = appraise(deal, THEM, [undefined], guessesIn(knowledge, deal.matchUp));
  return tidy(SHARE.win - share);
}
