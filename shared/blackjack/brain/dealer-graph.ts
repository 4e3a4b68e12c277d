import { ACE, TEN, VALUES } from '../cards';
import { BEST_TOTAL, DEALER_STAYS_AT, bestTotal } from '../hand';
import { DEALER_ENDS } from '../model';
import { KEY_STEPS } from './multiset';

const KINDS = VALUES.length;
/** The first nodes of the graph are the ends, in the order of `DEALER_ENDS`. The up card alone comes next. */
export const ROOT = DEALER_ENDS.length;
export const BUST = ROOT - 1;

export class CardsRunOutError extends Error {
  constructor() {
    super('The unseen cards and the discards can run out before the hand ends.');
  }
}

/** The cards that are not face up, which the search changes in place. Indices are values less one. */
export interface Stock {
  readonly unseen: Int32Array;
  readonly discards: Int32Array;
  unseenSize: number;
  discardsSize: number;
}

/**
 * Every hand on which a dealer with one up card must draw, with hands of the same cards merged whatever their order.
 * That leaves a few hundred nodes of a tree with tens of thousands, and the graph serves for any stock.
 */
export class DealerGraph {
  /** The index of the hole card that would have been Blackjack, or -1. */
  readonly ruledOut: number;
  /** The most cards that the dealer can take, the hole card included. */
  readonly longestDraw: number;
  readonly depths: Uint8Array;
  /** For each node and value: how many the dealer has taken, and where one more leads. */
  readonly taken: Uint8Array;
  readonly next: Uint16Array;
  private readonly reach: Float64Array;
  private readonly everything = new Int32Array(KINDS);

  constructor(up: number) {
    const depths: number[] = new Array<number>(ROOT + 1).fill(0);
    const taken: number[] = new Array<number>((ROOT + 1) * KINDS).fill(0);
    const next: number[] = new Array<number>(ROOT * KINDS).fill(0);
    const hands = [{ key: 0, hardTotal: up, hasAce: up === ACE }];
    const nodeOfKey = new Map<number, number>();

    // Breadth first, so that every node comes after all that lead to it.
    for (let node = ROOT; node < depths.length; node++) {
      const hand = hands[node - ROOT];
      for (let kind = 0; kind < KINDS; kind++) {
        const hardTotal = hand.hardTotal + kind + 1;
        const hasAce = hand.hasAce || kind + 1 === ACE;
        const total = bestTotal(hardTotal, hasAce);
        if (total >= DEALER_STAYS_AT) {
          next.push(total > BEST_TOTAL ? BUST : total - DEALER_STAYS_AT);
          continue;
        }
        const key = hand.key + KEY_STEPS[kind];
        let child = nodeOfKey.get(key);
        if (child === undefined) {
          child = depths.length;
          nodeOfKey.set(key, child);
          hands.push({ key, hardTotal, hasAce });
          depths.push(depths[node] + 1);
          for (let other = 0; other < KINDS; other++) taken.push(taken[node * KINDS + other] + Number(other === kind));
        }
        next.push(child);
      }
    }

    this.ruledOut = up === ACE || up === TEN ? ACE + TEN - up - 1 : -1;
    this.longestDraw = depths[depths.length - 1] + 1;
    this.depths = Uint8Array.from(depths);
    this.taken = Uint8Array.from(taken);
    this.next = Uint16Array.from(next);
    this.reach = new Float64Array(depths.length);
  }

  /** The number of unseen cards that could be the hole card. */
  holeCandidates({ unseen, unseenSize }: Stock): number {
    return this.ruledOut < 0 ? unseenSize : unseenSize - unseen[this.ruledOut];
  }

  /** Starts with the chance of each of `DEALER_ENDS`. The next call overwrites it. */
  chances(stock: Stock): Float64Array {
    const { depths, taken, next, reach, everything } = this;
    const { unseen, discards, unseenSize, discardsSize } = stock;
    reach.fill(0);

    const candidates = this.holeCandidates(stock);
    for (let kind = 0; kind < KINDS; kind++) {
      everything[kind] = unseen[kind] + discards[kind];
      if (kind !== this.ruledOut) reach[next[ROOT * KINDS + kind]] += unseen[kind] / candidates;
    }

    for (let node = ROOT + 1; node < reach.length; node++) {
      if (reach[node] === 0) continue;
      // A hand as long as `unseen` holds all of it, so what it lacks of both piles is what is left of the discards.
      const reshuffled = depths[node] >= unseenSize;
      const source = reshuffled ? everything : unseen;
      const left = (reshuffled ? unseenSize + discardsSize : unseenSize) - depths[node];
      if (left === 0) throw new CardsRunOutError();
      const perCard = reach[node] / left;
      for (let kind = 0, edge = node * KINDS; kind < KINDS; kind++, edge++) {
        reach[next[edge]] += perCard * (source[kind] - taken[edge]);
      }
    }
    return reach;
  }
}

const graphs = new Map<number, DealerGraph>();

export function dealerGraphFor(up: number): DealerGraph {
  const graph = graphs.get(up) ?? new DealerGraph(up);
  graphs.set(up, graph);
  return graph;
}
