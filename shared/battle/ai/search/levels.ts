import { sumOf } from '../../../core/numbers';
import type { Level, Side } from '../../../core/terms';
import { Fight, startersUnder } from '../../rules/fight';
import type { BattleKnowledge } from '../../rules/model';
import { unseenCards } from '../../rules/prospects';
import { placeIn, UNSEEN, type Placement } from '../classic/model/position';
import { favouring } from '../classic/model/strategy';
import { habitOf, HABITS, matchUpIn, type Habit, type MatchUp } from './glance';
import { fieldIn, guessesAt } from './guesses';
import { isOpen, Search, X } from './search';

/** How hard a side thinks, at full effort. */
export interface Depth {
  readonly guesses: number;
  /** The work for a move and for a lineup, and how many lineups it tries, from the best fit down. */
  readonly move: number;
  readonly lineup: number;
  readonly lineups: number;
  /** A choice is dropped once it is behind by this much over the root of its battles. */
  readonly margin: number;
}

const DEPTHS: Record<'hard' | 'master', Depth> = {
  hard: { guesses: 24, move: 1500, lineup: 6000, lineups: 12, margin: Infinity },
  master: { guesses: 96, move: 60_000, lineup: 70_000, lineups: 24, margin: 1.2 },
};
Object.assign(X, { depths: DEPTHS });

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
    const count = Math.ceil(depth.guesses * Math.min(1, Math.sqrt(effort)) * (knowledge.field ? 1 : 4));
    this.search = new Search(matchUp, habit);
    this.deals = guessesAt(knowledge, matchUp, count, habit).map((guess) => {
      const deal = seen.copy();
      guess.forEach((place, spot) => place !== UNSEEN && matchUp.deal(deal.them.at(spot), place));
      deal.plays = deal.mover.plays();
      return deal;
    });
  }

  /** My share after each of my moves or, on the rival's turn, the one share that I have. */
  moveShares(): { readonly shares: number[]; readonly exact: boolean } {
    const { search, deals, depth } = this;
    const work = depth.move * this.effort;
    const [first] = deals;
    const plays = first.mover === first.me ? first.plays : [undefined];
    if (isOpen(first)) {
      const shares = plays.map((play) =>
        play === undefined ? search.solve(first, work) : search.solveAfter(first, play, work),
      );
      if (!shares.some(Number.isNaN)) return { shares, exact: true };
    }
    const battle = (choice: number, number: number): number =>
      search.play(deals[number % deals.length].copy(), number, plays[choice], X.c);
    return { shares: search.compare(plays.length, work, battle, depth.margin), exact: false };
  }

  /** The table once I have placed a lineup against one guess, and before the coin takes effect. */
  placed(lineup: Placement, guess: number, first: Side): Fight {
    const { deck, hand } = this.knowledge;
    const waiting = hand.map(({ id }) => placeIn(deck, id)).filter((place) => !lineup.includes(place));
    const fight = this.deals[guess % this.deals.length].copy();
    const places = [...lineup, ...waiting];
    [...fight.me.row, ...fight.me.reserve].forEach((unit, spot) => this.matchUp.deal(unit, places[spot]));
    fight.mover = fight[first];
    return fight;
  }

  lineupShares(lineups: readonly Placement[]): number[] {
    const { search, depth } = this;
    const starters = startersUnder(this.matchUp.terms);
    const battle = (choice: number, number: number): number =>
      sumOf(
        starters.map((first, coin) => {
          const fight = this.placed(lineups[choice], 2 * number + coin, first);
          fight.begin();
          return search.play(fight, 2 * number + coin) / starters.length;
        }),
      );
    return search.compare(lineups.length, depth.lineup * this.effort, battle, depth.margin / Math.SQRT2);
  }
}

const SEARCH_SPREAD = { lineup: 0.012, play: 0.002 };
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
