import { LRUCache } from 'lru-cache';
import type { Card } from '../../card';
import { mapTriple } from '../../field';
import type { Position } from '../model/position';
import { bySeat, lanesIn, ME, OPENING_STAGES, THEM, type Pair, type Stage } from '../model/stage';
import { Placer, Draws, listsEveryHand } from './placing';
import { NO_PINS, type Pins } from './kinds';
import { Solution, type Budget } from './solution';

type Decks = Pair<readonly Card[]>;

/** Decks with up to this many cards between them are solved to the last choice in one piece. */
const WHOLE_GAME_CARDS = 12;

const WHOLE_GAME: Budget = { kinds: 10, horizon: 0, samples: Infinity, work: 70e6, rounds: 400 };
/** Placing has time, as it hides behind the player's own picking. */
const DEEP_OPENING: Budget = { kinds: 11, horizon: 4, samples: 128, work: 200e6, rounds: 300 };
/** An attack must come quickly, even just after a restart. */
const QUICK_OPENING: Budget = { kinds: 10, horizon: 4, samples: 48, work: 20e6, rounds: 60 };
const QUICK_OPENING_OF_LARGE_DECKS: Budget = { ...QUICK_OPENING, kinds: 8 };
const REST: Budget = { kinds: 10, horizon: 0, samples: Infinity, work: 4e6, rounds: 100 };
/** The fewer cards are face down, the more kinds of each the rest of a battle can afford to tell apart. */
const KINDS_BY_FACE_DOWN_CARDS = [60, 60, 60, 20];

/** Room for the largest opening and all that follows from it. */
const CACHE_BYTES = 32e6;
const solutions = new LRUCache<string, Solution, () => Solution>({
  maxSize: CACHE_BYTES,
  // The library would not keep an entry above its limit, and the latest is always needed again.
  sizeCalculation: ({ bytes }) => Math.min(Math.ceil(bytes) || 1, CACHE_BYTES),
  memoMethod: (_key, _stale, { context: solve }) => solve(),
});

function remembered(key: string, solve: () => Solution): Solution {
  return solutions.memo(key, { context: solve });
}

/** For measuring from cold. No reply changes, as a solution depends on its key alone. */
export function forgetSolutions(): void {
  solutions.clear();
}

function scaled(budget: Budget, effort: number): Budget {
  return { ...budget, work: budget.work * effort, rounds: budget.rounds * effort };
}

function fitsWhole(decks: Decks): boolean {
  return decks[ME].length + decks[THEM].length <= WHOLE_GAME_CARDS;
}

/** Pins matter only where cards are merged. Leaving them out elsewhere lets all my lineups share one solution. */
function pinsThatMatter(possibleCards: number, budget: Budget, pins: Pins): Pins {
  return possibleCards > budget.kinds ? pins : NO_PINS;
}

function solveOpening(decks: Decks, hand: readonly number[] | null, wanted: Pins, budget: Budget): Solution {
  const pins = pinsThatMatter(decks[ME].length, budget, wanted);
  const values = decks.map((deck) => deck.map(({ attack, defend }) => [...attack, ...defend].join()));
  const key = JSON.stringify([values, hand, pins, budget]);
  return remembered(key, () => {
    const draws = bySeat((seat) => new Draws(decks[seat], seat === ME ? hand : null));
    const beliefs = bySeat((seat) => ({ placements: draws[seat].placements, chances: draws[seat].prior }));
    const solution = new Solution({ key, decks, depth: 0, stages: OPENING_STAGES, beliefs, pins, budget });
    solution.train(bySeat((seat) => new Placer(draws[seat], solution.rosters[seat], seat)));
    return solution;
  });
}

/** The best solution from the draw on that time allows. `cards` is my hand. */
export function deepOpening(decks: Decks, cards: readonly number[], effort: number): Solution {
  const hand = cards.toSorted((a, b) => a - b);
  const budget = scaled(fitsWhole(decks) ? WHOLE_GAME : DEEP_OPENING, effort);
  return solveOpening(decks, listsEveryHand(decks[ME].length) ? null : hand, [hand, hand, hand], budget);
}

function pinsOf({ lineup }: Position): Pins {
  return mapTriple(lineup, (card) => [card]);
}

/** A solution from the draw on that needs no hand. A whole game is never cut short, as its parts must fit together. */
export function quickOpening(position: Position, effort: number): Solution {
  const { decks } = position;
  const large = decks.every(({ length }) => length > QUICK_OPENING.kinds);
  const quick = large ? QUICK_OPENING_OF_LARGE_DECKS : QUICK_OPENING;
  return solveOpening(decks, null, pinsOf(position), scaled(fitsWhole(decks) ? WHOLE_GAME : quick, effort));
}

function restBudget({ hidden }: Stage): Budget {
  const faceDown = lanesIn(hidden[ME]).length + lanesIn(hidden[THEM]).length;
  return { ...REST, kinds: KINDS_BY_FACE_DOWN_CARDS[faceDown] ?? REST.kinds };
}

/**
 * Follows an opening to a solution that holds the position. Each clash that the last solution covers only roughly
 * starts a new one, from what the last implies about both sides' face-down cards.
 */
export function solutionAt(opening: Solution, position: Position, effort: number): Solution {
  const { decks, steps } = position;
  let solution = opening;
  for (let depth = 1; depth <= steps.length && !solution.complete; depth++) {
    const earlier = solution;
    const { move, cards, winner } = steps[depth - 1];
    const stage = move.after[winner];
    const budget = scaled(restBudget(stage), effort);
    const pins = pinsThatMatter(decks[ME].length - 1, budget, pinsOf(position));
    const key = earlier.key + JSON.stringify([move.id, cards, winner, pins, budget]);
    solution = remembered(key, () => {
      const beliefs = bySeat((seat) => earlier.beliefAt(steps.slice(0, depth), seat));
      const rest = new Solution({ key, decks, depth, stages: [stage], beliefs, pins, budget });
      rest.train(null);
      return rest;
    });
  }
  return solution;
}
