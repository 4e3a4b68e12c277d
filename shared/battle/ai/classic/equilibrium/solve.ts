import { LRUCache } from 'lru-cache';
import { solutionCache } from '../../../../core/cache';
import { placesOf } from '../model/position';
import { bySeat, ME, otherSeat, THEM, type Decks, type Pair, type Seat } from '../model/seats';
import { playbookOf, Reader, type Playbook } from './playbook';
import { Training } from './training';

type Solution = Pair<Playbook>;

/** Two decks in an order of their own, so that one solution serves both seats, however the cards are listed. */
interface MatchUp {
  /** Names all that the solution depends on. */
  readonly key: string;
  readonly decks: Decks;
  readonly effort: number;
  /** The asker's seat that holds the first deck. */
  readonly first: Seat;
  /** By the asker's seat, then by a card's place in `decks`: its place in the asker's deck. */
  readonly places: Pair<readonly number[]>;
}

/** A solution takes from under 2 MB on the ladder to about 8 MB for the largest decks. */
const solutions = new LRUCache<string, Solution>({ max: 3 });
let underWay: { readonly key: string; readonly steps: Generator<void, Solution> } | null = null;
/** By seat. One walk of a battle asks about the very same decks many thousands of times. */
let lastRead: { readonly decks: Decks; readonly effort: number; readonly reader: Reader }[] = [];

/** For measuring from cold. No reply changes, as a solution depends on its key alone. */
export function forgetSolutions(): void {
  solutions.clear();
  underWay = null;
  lastRead = [];
}

/** Of two equal decks, `seat` holds the first. */
function matchUpOf(decks: Decks, seat: Seat, effort: number): MatchUp {
  const values = bySeat((holder) => decks[holder].map(({ attack, defend }) => [...attack, ...defend].join()));
  const places = bySeat((holder) => {
    const texts = values[holder];
    return placesOf(texts).sort((a, b) => Number(texts[a] > texts[b]) - Number(texts[a] < texts[b]));
  });
  const names = bySeat((holder) => places[holder].map((place) => values[holder][place]).join(' '));
  const first = names[seat] <= names[otherSeat(seat)] ? seat : otherSeat(seat);
  const holders = [first, otherSeat(first)];
  return {
    key: [...holders.map((holder) => names[holder]), effort].join('/'),
    decks: bySeat((at) => places[holders[at]].map((place) => decks[holders[at]][place])),
    effort,
    first,
    places,
  };
}

function* solving({ decks, effort }: MatchUp): Generator<void, Solution> {
  const training = new Training(decks, effort);
  yield* training.run();
  yield;
  const first = playbookOf(training, ME);
  yield;
  return [first, playbookOf(training, THEM)];
}

/** Finds the solution, or else takes one more step toward it. */
function advance(matchUp: MatchUp): Solution | undefined {
  const { key } = matchUp;
  let solution = solutions.get(key);
  if (!solution && underWay?.key !== key) solution = solutionCache()?.get(key) as Solution | undefined;
  if (!solution) {
    // A step that throws ends its generator, which must not be resumed.
    const { steps } = underWay?.key === key ? underWay : { steps: solving(matchUp) };
    underWay = null;
    const step = steps.next();
    if (!step.done) {
      underWay = { key, steps };
      return undefined;
    }
    solution = step.value;
    solutionCache()?.put(key, solution);
  }
  solutions.set(key, solution);
  return solution;
}

/** Does a small part of the solving. True once none is left. */
export function prepareSolution(decks: Decks, effort: number): boolean {
  return advance(matchUpOf(decks, ME, effort)) !== undefined;
}

/** The playbook of one seat. The match-up is solved first if need be. */
export function readerFor(decks: Decks, seat: Seat, effort: number): Reader {
  const last = lastRead[seat];
  if (last?.decks[ME] === decks[ME] && last.decks[THEM] === decks[THEM] && last.effort === effort) return last.reader;

  const matchUp = matchUpOf(decks, seat, effort);
  let solution = advance(matchUp);
  while (!solution) solution = advance(matchUp);
  const editions = bySeat((holder) => ({
    playbook: solution[holder === matchUp.first ? ME : THEM],
    places: matchUp.places[holder],
  }));
  const reader = new Reader(seat, editions);
  lastRead[seat] = { decks, effort, reader };
  return reader;
}
