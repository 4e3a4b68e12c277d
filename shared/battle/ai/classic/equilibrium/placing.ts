import { Random } from '../../../../core/random';
import { seedFromText } from '../../../../core/seed';
import { HAND_SIZE } from '../../../content/card';
import { placementsOf, placesOf, type Placement } from '../model/position';
import { indexes, perTrio, type Indexes, type PerTrio, type Trio } from './indexes';
import { drawFromMix, settleMix } from './mix';
import { Group, type Roster } from './roster';

/** All the hands of an eleven-card deck. */
const MOST_HANDS = 462;
const HAND_SEED = seedFromText('hands');
/** A trio that is this far behind in every hand is left out of the rounds between two full ones. */
const HOPELESS = 0.005;
/** The lineups of a hand, as places in the hand. */
export const ORDERS = placementsOf(placesOf(Array.from({ length: HAND_SIZE })));

function subsetsOf(cards: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, at) => subsetsOf(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

function handCount(deckSize: number): number {
  let count = 1;
  for (let drawn = 0; drawn < HAND_SIZE; drawn++) count = (count * (deckSize - drawn)) / (drawn + 1);
  return count;
}

/** Every hand of a small deck, or a sample. Each is in ascending order. */
export function handsOf(deck: readonly unknown[]): number[][] {
  const cards = placesOf(deck);
  if (handCount(cards.length) <= MOST_HANDS) return subsetsOf(cards, HAND_SIZE);
  // Dealing whole shuffled decks turns every card up about equally often.
  const random = new Random(HAND_SEED);
  let pile: number[] = [];
  return Array.from({ length: MOST_HANDS }, () => {
    if (pile.length < HAND_SIZE) pile = random.shuffled(cards);
    return pile.splice(-HAND_SIZE).sort((a, b) => a - b);
  });
}

export function placementOf(hand: readonly number[], order: Placement): Placement {
  return [hand[order[0]], hand[order[1]], hand[order[2]]];
}

/** The choice of a lineup, learnt for each hand by regret matching. The rival sees only its sum over the hands. */
export class Placer {
  /** Every trio that some hand can place. */
  readonly everyone: Group;
  /** The trios that were in play, or close to it, at the last full round. */
  contenders: Group;
  /** The latest strategy's chance of each trio. */
  readonly range: PerTrio;
  /** This and the next three hold the sixty lineups of each hand in turn. */
  readonly latest: Float64Array;
  private readonly trios: Indexes<number, Trio>;
  private readonly regrets: Float64Array;
  private readonly sums: Float64Array;
  private readonly contends: PerTrio;

  /** Each hand starts with the lineup that has the best `score`. */
  constructor(
    readonly hands: readonly (readonly number[])[],
    private readonly roster: Roster,
    score: (placement: Placement) => number,
  ) {
    const size = hands.length * ORDERS.length;
    this.trios = indexes(size);
    this.regrets = new Float64Array(size);
    this.latest = new Float64Array(size);
    this.sums = new Float64Array(size);
    this.range = perTrio(roster.size);
    this.contends = perTrio(roster.size);
    hands.forEach((hand, count) => {
      let [best, bestScore] = [0, -Infinity];
      for (let order = 0, at = count * ORDERS.length; order < ORDERS.length; order++, at++) {
        const placement = placementOf(hand, ORDERS[order]);
        this.trios[at] = roster.trioOf(placement);
        this.contends[this.trios[at]] = 1;
        if (score(placement) > bestScore) [best, bestScore] = [at, score(placement)];
      }
      this.latest[best] = 1;
    });
    this.sumRange();
    this.everyone = this.contenders = this.groupOf(this.contends);
  }

  /** `shares` holds the seat's share with each trio in a `full` round, and otherwise with the contenders. */
  learn(shares: PerTrio, full: boolean, regretWeight: number, averageWeight: number): void {
    const { trios, regrets, latest, sums, contends } = this;
    if (full) contends.fill(0);
    for (let first = 0; first < trios.length; first += ORDERS.length) {
      const end = first + ORDERS.length;
      let share = 0;
      for (let at = first; at < end; at++) share += latest[at] * shares[trios[at]];

      let total = 0;
      for (let at = first; at < end; at++) {
        if (!full && !contends[trios[at]]) continue;
        const gain = shares[trios[at]] - share;
        total += regrets[at] = Math.max(0, regrets[at] + regretWeight * gain);
        if (regrets[at] > 0 || gain > -HOPELESS) contends[trios[at]] = 1;
      }
      for (let at = first; at < end; at++) {
        if (total > 0) latest[at] = regrets[at] / total;
        sums[at] += averageWeight * latest[at];
      }
    }
    this.sumRange();
    if (full) this.contenders = this.groupOf(contends);
  }

  /** From now on the latest strategy is the average one, and the contenders are the trios that it places. */
  settle(): void {
    const { sums, latest } = this;
    for (let first = 0; first < sums.length; first += ORDERS.length)
      settleMix(sums, first, latest, first, 1, ORDERS.length);
    this.sumRange();
    this.contenders = this.groupOf(this.range);
  }

  /** A trio of the latest strategy. `fraction` picks the hand, and what is left of it picks the lineup. */
  draw(fraction: number): Trio {
    const place = fraction * this.hands.length;
    const first = Math.floor(place) * ORDERS.length;
    return this.trios[first + drawFromMix(this.latest, first, 1, ORDERS.length, place - Math.floor(place))];
  }

  private sumRange(): void {
    const { range, trios, latest } = this;
    const handChance = 1 / this.hands.length;
    range.fill(0);
    for (let at = 0; at < trios.length; at++) range[trios[at]] += handChance * latest[at];
  }

  private groupOf(weights: PerTrio): Group {
    const trios: Trio[] = [];
    weights.forEach((weight, trio) => weight > 0 && trios.push(trio));
    return new Group(this.roster, trios);
  }
}
