import { sumOf } from '../../../../core/sum';
import type { Card, Triple } from '../../../content/card';
import { mapTriple } from '../../../rules/field';
import { usableStrength } from '../model/lineup-score';
import { bySeat, ME, MEETINGS, otherSeat, THEM, type Pair, type Seat } from '../model/stage';
import { decay, normalised } from '../model/weights';

/** A deck of up to this many cards is solved card by card. */
export const MOST_KINDS = 11;

/** The cards of one kind, which the solver does not tell apart in a lane. In a small deck each card is a kind. */
export interface Members {
  readonly cards: readonly number[];
  /** How likely each of `cards` is, given the kind. */
  readonly shares: readonly number[];
}

/** How often each card of a deck is thought to stand in each lane. Never zero. */
type Usage = Triple<readonly number[]>;

/** In points of card value. */
const USAGE_SPREAD = 6;

function usageOf(deck: readonly Card[]): Usage {
  return mapTriple([0, 1, 2], (lane) => {
    const strengths = deck.map((card) => usableStrength(card, lane));
    const best = Math.max(...strengths);
    return strengths.map((strength) => decay((best - strength) / USAGE_SPREAD));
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
  const rival = otherSeat(seat);
  return MEETINGS.filter(({ lanes }) => lanes[seat] === lane).map(({ id, lanes }) => {
    const usage = usages[rival][lanes[rival]];
    let sum = 0;
    for (let other = 0; other < usage.length; other++) {
      sum += usage[other] * tables[id][seat === ME ? card * theirDeckSize + other : other * theirDeckSize + card];
    }
    return sum / sumOf(usage);
  });
}

/** Sorts each lane's cards into at most `most` kinds, merging first those that are rare and fight alike. */
export function kindsOf(
  decks: Pair<readonly Card[]>,
  tables: readonly Float64Array[],
  seat: Seat,
  most: number,
): Triple<readonly Members[]> {
  const usages = bySeat((holder) => usageOf(decks[holder]));
  return mapTriple([0, 1, 2], (lane) => {
    const usage = usages[seat][lane];
    const clusters = usage.map((weight, card): Cluster => ({
      cards: [card],
      weight,
      traits: traitsOf(tables, usages, seat, lane, card),
    }));
    while (clusters.length > most) mergeClosest(clusters);
    return clusters.map(({ cards }) => ({ cards, shares: normalised(cards.map((card) => usage[card])) }));
  });
}
