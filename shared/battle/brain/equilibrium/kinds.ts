import type { Triple } from '../../card';
import { mapTriple } from '../../field';
import type { Placement } from '../model/position';
import { ME, MEETINGS, THEM, type Pair, type Seat } from '../model/stage';
import { normalised, sumOf } from '../model/weights';

/** Cards that the solver does not tell apart in one lane. In a small deck each card is a kind of its own. */
export interface Kind {
  readonly cards: readonly number[];
  /** How likely each of `cards` is, given the kind. */
  readonly shares: readonly number[];
}

/** How often each card of a deck stands in each lane. Zero only where it cannot be. */
export type Usage = Triple<Float64Array>;

/** The cards of each lane that must stay kinds of their own. */
export type Pins = Triple<readonly number[]>;

export const NO_PINS: Pins = [[], [], []];

export function usageOf(deckSize: number, placements: readonly Placement[], weights: ArrayLike<number>): Usage {
  return mapTriple([0, 1, 2], (lane) => {
    const usage = new Float64Array(deckSize);
    placements.forEach((placement, at) => (usage[placement[lane]] += weights[at]));
    return usage;
  });
}

interface Cluster {
  readonly cards: readonly number[];
  readonly weight: number;
  readonly traits: readonly number[];
}

/** Ward's criterion: the weighted spread that merging two clusters adds. */
function mergeCost(a: Cluster, b: Cluster): number {
  let distance = 0;
  for (let at = 0; at < a.traits.length; at++) {
    const difference = a.traits[at] - b.traits[at];
    distance += difference * difference;
  }
  return (distance * a.weight * b.weight) / (a.weight + b.weight);
}

function mergeClosest(clusters: Cluster[]): void {
  let [first, second, least] = [0, 1, Infinity];
  for (let a = 0; a < clusters.length; a++) {
    for (let b = a + 1; b < clusters.length; b++) {
      const cost = mergeCost(clusters[a], clusters[b]);
      if (cost < least) [first, second, least] = [a, b, cost];
    }
  }
  const [b] = clusters.splice(second, 1);
  const a = clusters[first];
  const weight = a.weight + b.weight;
  const traits = a.traits.map((trait, at) => (trait * a.weight + b.traits[at] * b.weight) / weight);
  clusters[first] = { cards: [...a.cards, ...b.cards], weight, traits };
}

/** A card's chance in each clash that it can have in a lane, against what the rival is likely to have there. */
function traitsOf(
  tables: readonly Float64Array[],
  usages: Pair<Usage>,
  seat: Seat,
  lane: number,
  card: number,
): number[] {
  const theirDeckSize = usages[THEM][0].length;
  const rival = seat === ME ? THEM : ME;
  return MEETINGS.filter(({ lanes }) => lanes[seat] === lane).map(({ id, lanes }) => {
    const usage = usages[rival][lanes[rival]];
    let sum = 0;
    for (let other = 0; other < usage.length; other++) {
      sum += usage[other] * tables[id][seat === ME ? card * theirDeckSize + other : other * theirDeckSize + card];
    }
    return sum / sumOf(usage);
  });
}

/** Sorts each lane's possible cards into at most `most` kinds, merging first those that are rare and fight alike. */
export function kindsOf(
  tables: readonly Float64Array[],
  usages: Pair<Usage>,
  seat: Seat,
  most: number,
  pins: Pins,
): Triple<readonly Kind[]> {
  return mapTriple([0, 1, 2], (lane) => {
    const usage = usages[seat][lane];
    const possible = [...usage.keys()].filter((card) => usage[card] > 0);
    if (possible.length <= most) return possible.map((card) => ({ cards: [card], shares: [1] }));

    const clusters: Cluster[] = possible
      .filter((card) => !pins[lane].includes(card))
      .map((card) => ({ cards: [card], weight: usage[card], traits: traitsOf(tables, usages, seat, lane, card) }));
    while (clusters.length > Math.max(1, most - pins[lane].length)) mergeClosest(clusters);
    return [...pins[lane].map((card) => [card]), ...clusters.map(({ cards }) => cards)].map((cards) => ({
      cards,
      shares: normalised(cards.map((card) => usage[card])),
    }));
  });
}
