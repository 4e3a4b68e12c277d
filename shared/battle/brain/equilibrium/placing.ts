import { Random } from '../../../core/random';
import { seedFromText } from '../../../core/seed';
import type { Card } from '../../card';
import { HAND_SIZE } from '../../limits';
import { placementsOf, placesOf, type Placement } from '../model/position';
import { lineupScorer } from '../model/lineup-score';
import type { Seat } from '../model/stage';
import { decay, normalised, sumOf } from '../model/weights';
import type { Group, Roster } from './roster';
import { averageWeight, signOf } from './trainer';

/** All the hands of a ten-card deck. */
const MOST_HANDS = 252;
const HAND_SEED = seedFromText('hands');
/** In points of card value. */
const PRIOR_SPREAD = 4;
/** The lineups of a hand, as places in the hand. */
const ORDERS = placementsOf(placesOf(Array.from({ length: HAND_SIZE })));
/** A lineup that is this far behind its hand's strategy is left out of the rounds between two full ones. */
const HOPELESS = 0.03;

function subsetsOf(cards: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, at) => subsetsOf(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

function handCount(deckSize: number): number {
  let count = 1;
  for (let drawn = 0; drawn < HAND_SIZE; drawn++) count = (count * (deckSize - drawn)) / (drawn + 1);
  return count;
}

export function listsEveryHand(deckSize: number): boolean {
  return handCount(deckSize) <= MOST_HANDS;
}

/** Deals whole shuffled decks, so that every card turns up about equally often. */
function sampledHands(cards: readonly number[]): number[][] {
  const random = new Random(HAND_SEED);
  let pile: number[] = [];
  return Array.from({ length: MOST_HANDS }, () => {
    if (pile.length < HAND_SIZE) pile = random.shuffled(cards);
    return pile.splice(-HAND_SIZE);
  });
}

/** The draws that a side could have: every hand of a small deck, or a sample. */
export class Draws {
  /** The sixty lineups of each hand in turn. */
  readonly placements: readonly Placement[];
  /** For each of `placements`, its chance under a loose rule of thumb. Every one of them is possible. */
  readonly prior: readonly number[];
  private readonly hands: readonly (readonly number[])[];

  /** A sample always holds the `dealt` hand. */
  constructor(deck: readonly Card[], dealt: readonly number[] | null) {
    const cards = placesOf(deck);
    this.hands = listsEveryHand(deck.length)
      ? subsetsOf(cards, HAND_SIZE)
      : [...(dealt ? [dealt] : []), ...sampledHands(cards)];

    const scoreOf = lineupScorer(deck);
    const placements: Placement[] = [];
    const prior: number[] = [];
    for (const hand of this.hands) {
      const options = ORDERS.map((order): Placement => [hand[order[0]], hand[order[1]], hand[order[2]]]);
      const scores = options.map(scoreOf);
      const best = Math.max(...scores);
      const weights = normalised(scores.map((score) => decay((best - score) / PRIOR_SPREAD)));
      placements.push(...options);
      prior.push(...weights.map((weight) => weight / this.hands.length));
    }
    this.placements = placements;
    this.prior = prior;
  }

  /** Where the lineups of a hand are in `placements`. */
  placesOf(options: readonly Placement[]): number[] {
    const first = ORDERS.length * this.hands.findIndex((hand) => options.flat().every((card) => hand.includes(card)));
    const own = this.placements.slice(first, first + ORDERS.length).map(String);
    return options.map((option) => first + own.indexOf(String(option)));
  }
}

/** The choice of a lineup, learnt for each hand by regret matching. The rival sees only its sum over the hands. */
export class Placer {
  /** The lineups that were in play, or close to it, at the last full round. */
  contenders: Group;
  private readonly contends: Uint8Array;
  private readonly lineups: Int32Array;
  private readonly regrets: Float64Array;
  /** Both hold, for each placement, the chance of drawing its hand and then choosing it. */
  private readonly latest: Float64Array;
  private readonly sums: Float64Array;

  constructor(
    private readonly draws: Draws,
    private readonly roster: Roster,
    private readonly seat: Seat,
  ) {
    this.lineups = new Int32Array(draws.placements.map((placement) => roster.lineupOf(placement)));
    this.contenders = roster.everyone;
    this.contends = new Uint8Array(roster.size);
    this.regrets = new Float64Array(this.lineups.length);
    this.latest = new Float64Array(draws.prior);
    this.sums = new Float64Array(this.lineups.length);
  }

  latestRange(): Float64Array {
    return this.rangeOf(this.latest);
  }

  averageRange(): Float64Array {
    return this.rangeOf(this.sums);
  }

  /** The average strategy of one hand. */
  chancesOf(options: readonly Placement[]): number[] {
    return normalised(this.draws.placesOf(options).map((at) => this.sums[at]));
  }

  /** `shares` holds my share for each of this side's lineups in a `full` round, and otherwise for the contenders. */
  learn(round: number, shares: Float64Array, full: boolean): void {
    const { lineups, regrets, latest, sums, contends } = this;
    const handChance = ORDERS.length / lineups.length;
    const sign = signOf(this.seat);
    const weight = averageWeight(round);
    if (full) contends.fill(0);
    for (let first = 0; first < lineups.length; first += ORDERS.length) {
      const end = first + ORDERS.length;
      let share = 0;
      for (let at = first; at < end; at++) share += latest[at] * shares[lineups[at]];
      share /= handChance;

      let total = 0;
      for (let at = first; at < end; at++) {
        if (!full && !contends[lineups[at]]) continue;
        const gain = sign * (shares[lineups[at]] - share);
        regrets[at] = Math.max(0, regrets[at] + gain);
        total += regrets[at];
        if (regrets[at] > 0 || gain > -HOPELESS) contends[lineups[at]] = 1;
      }
      for (let at = first; at < end; at++) {
        if (total > 0) latest[at] = (handChance * regrets[at]) / total;
        sums[at] += weight * latest[at];
      }
    }
    if (full) this.contenders = this.roster.groupOf(this.roster.everyone.lineups.filter((lineup) => contends[lineup]));
  }

  private rangeOf(chances: Float64Array): Float64Array {
    const range = new Float64Array(this.roster.size);
    const total = sumOf(chances);
    for (let at = 0; at < chances.length; at++) range[this.lineups[at]] += chances[at] / total;
    return range;
  }
}
