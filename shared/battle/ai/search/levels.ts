import { sumOf } from '../../../core/numbers';
import type { Level, Side } from '../../../core/terms';
import { Fight, startersUnder } from '../../rules/fight';
import type { BattleKnowledge } from '../../rules/model';
import { unseenCards } from '../../rules/prospects';
import { placeIn, UNSEEN, type Placement } from '../classic/model/position';
import { favouring } from '../classic/model/strategy';
import { habitOf, HABITS, matchUpIn, type Habit, type MatchUp } from './glance';
import { fieldIn, guessesAt } from './guesses';
import { isOpen, Search } from './search';

/** How hard a side thinks, at full effort. */
export interface Depth {
  readonly guesses: number;
  /** The work for a move's playouts, for its open search, and for a lineup. */
  readonly playouts: number;
  readonly open: number;
  readonly lineup: number;
  /** How many lineups it tries, from the best fit down. */
  readonly lineups: number;
  /** A choice is dropped once it is behind by this much over the root of its playouts. */
  readonly margin: number;
}

const DEPTHS: Record<'hard' | 'master', Depth> = {
  hard: { guesses: 24, playouts: 2000, open: 0, lineup: 7000, lineups: 12, margin: Infinity },
  master: { guesses: 96, playouts: 20_000, open: 50_000, lineup: 80_000, lineups: 24, margin: 1.5 },
};

/** The open search's part of a share, which it nears as the deals that it has solved outnumber `doubt`. */
const OPEN = { part: 0.5, doubt: 4 };

/** One turn, as a search sees it. */
export class Thinking {
  readonly matchUp: MatchUp;
  readonly search: Search;
  /** The table on each guess at their cards. */
  readonly deals: Fight[];

  constructor(
    private readonly knowledge: BattleKnowledge,
    private readonly depth: Depth,
    private readonly effort: number,
    turn: Side = 'me',
    habit?: Habit,
  ) {
    const matchUp = (this.matchUp = matchUpIn(knowledge));
    const seen = matchUp.number(Fight.on(fieldIn(knowledge), turn));
    const count = isOpen(seen) ? 1 : Math.ceil(depth.guesses * Math.sqrt(effort) * (knowledge.field ? 1 : 4));
    this.search = new Search(matchUp, habit, !isOpen(seen));
    this.deals = guessesAt(knowledge, matchUp, count, habit).map((guess) => {
      const deal = seen.copy();
      guess.forEach((place, spot) => place !== UNSEEN && matchUp.deal(deal.them.at(spot), place));
      deal.plays = deal.mover.plays();
      return deal;
    });
  }

  /** My share after each of my moves or, on the rival's turn, the one share that I have. A mix of the two ways is stronger than either. */
  moveShares(): { readonly shares: number[]; readonly exact: boolean } {
    const { search, deals, depth, effort } = this;
    const [first] = deals;
    const plays = first.mover === first.me ? first.plays : [undefined];
    const solved = search.solveEach(deals, plays, depth.open * effort);
    if (isOpen(first) && solved.length > 0) return { shares: solved[0], exact: true };
    // Playouts get the work that the open search has left.
    const work = Math.max(depth.playouts * effort, depth.open * effort - search.work);
    const played = search.compare(plays.length, work, depth.margin, (choice, number) =>
      search.play(deals[number % deals.length].copy(), number, plays[choice]),
    );
    const weight = OPEN.part / (solved.length + OPEN.doubt);
    return {
      shares: played.map((share, at) => share + weight * sumOf(solved.map((row) => row[at] - share))),
      exact: false,
    };
  }

  /** The table once I have placed a lineup against one guess, and before the coin takes effect. */
  placed(lineup: Placement, guess: number, first: Side): Fight {
    const { deck, hand } = this.knowledge;
    const waiting = hand.map(({ id }) => placeIn(deck, id)).filter((place) => !lineup.includes(place));
    const fight = this.deals[guess % this.deals.length].copy();
    this.matchUp.dealAll(fight.me, [...lineup, ...waiting]);
    fight.mover = fight[first];
    return fight;
  }

  lineupShares(lineups: readonly Placement[]): number[] {
    const { search, depth } = this;
    const starters = startersUnder(this.matchUp.terms);
    const playout = (choice: number, number: number): number =>
      sumOf(
        starters.map((first, coin) => {
          const fight = this.placed(lineups[choice], 2 * number + coin, first);
          fight.begin();
          return search.play(fight, 2 * number + coin) / starters.length;
        }),
      );
    return search.compare(lineups.length, depth.lineup * this.effort, depth.margin / 2, playout);
  }
}

const SEARCH_SPREAD = { lineup: 0.005, play: 0.002 };
/** Of choices that are worth the same, the one that looks best leaves the most room for the other side to go wrong. */
const LOOKS = { lineup: 0.001, play: 0.02 };

/** A chance for each of `options`, under table rules or charms. `effort` scales the work of the levels that search. */
export function lineupChances(
  knowledge: BattleKnowledge,
  options: readonly Placement[],
  level: Level,
  effort: number,
): number[] {
  const matchUp = matchUpIn(knowledge);
  const { liking } = habitOf(level) ?? HABITS.normal;
  const looks = options.map((lineup) => sumOf(lineup.map((place, lane) => liking(matchUp, 'me', place, lane))));
  if (level === 'easy' || level === 'normal') return favouring(looks, 1);
  const depth = DEPTHS[level];
  const tried = [...options.keys()].sort((a, b) => looks[b] - looks[a]).slice(0, depth.lineups);
  const shares = new Thinking(knowledge, depth, effort).lineupShares(tried.map((at) => options[at]));
  const chances = favouring(
    tried.map((at, rank) => shares[rank] + LOOKS.lineup * looks[at]),
    SEARCH_SPREAD.lineup,
  );
  return options.map((_, at) => chances[tried.indexOf(at)] ?? 0);
}

/** Likewise for each of my legal moves. */
export function playChances(knowledge: BattleKnowledge, level: Level, effort: number): number[] {
  const { field, theirDeck, clashes } = knowledge;
  const matchUp = matchUpIn(knowledge);
  const fight = matchUp.number(Fight.on(field!));
  const appeals = matchUp.appeals(fight, unseenCards(field!, theirDeck, clashes));
  if (level === 'easy' || level === 'normal') return HABITS[level].playChances(fight, appeals);
  const sharesAgainst = (habit?: Habit): number[] =>
    new Thinking(knowledge, DEPTHS[level], effort, 'me', habit).moveShares().shares;
  const careful = sharesAgainst();
  // Where good play would beat every move, only the other side's slips are left to play for.
  const shares = Math.max(...careful) > 0 ? careful : sharesAgainst(HABITS.easy);
  return favouring(
    shares.map((share, at) => share + LOOKS.play * appeals[at]),
    SEARCH_SPREAD.play,
  );
}
