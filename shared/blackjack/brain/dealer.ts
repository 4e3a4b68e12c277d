import { ACE, BEST_TOTAL, bestTotal, DEALER_ENDS, DEALER_STAYS_AT, TEN, VALUES } from '../cards';

function placeValues(): number[] {
  let place = 1;
  return VALUES.map((value) => {
    const own = place;
    place *= Math.floor(BEST_TOTAL / value) + 2;
    return own;
  });
}

/**
 * Summed over a hand that is not bust and one more card, these give a number that tells which values they are, in
 * whatever order they came. It stays below 2^28, so a Map keeps it as a small integer.
 */
export const KEY_STEPS: readonly number[] = placeValues();

const KINDS = VALUES.length;
/** The first nodes of the graph are the ends, in the order of `DEALER_ENDS`. The up card alone comes next. */
const ROOT = DEALER_ENDS.length;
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

const graphs: DealerGraph[] = [];

export function dealerGraphFor(up: number): DealerGraph {
  return (graphs[up] ??= new DealerGraph(up));
}

/** A way to draw one card: its kind, and how many of that kind the dealer holds already. */
const drawOf = (kind: number, held: number): number => held * KINDS + kind;

/** By draw: how many cards of the stock in `counted` allow it. A byte reads it, and the last draw is never allowed. */
const allowed = new Float64Array(256);
const counted = new Int32Array(KINDS).fill(-1);
const NO_DRAW = allowed.length - 1;
/** No dealer holds as many cards. */
const MOST_HELD = 14;
/** By node, in the tree at work: the ways to draw its cards in one order. */
const ways = new Float64Array(512).fill(1);
/** The bytes of a node's draws: for each total from 17 to 21 the one that ends there, and the one from its parent. */
const [ARRIVAL, STRIDE] = [BUST, 8];

/**
 * The dealer's graph, for a stock that cannot run out. Every order of the same cards is then equally likely, so a
 * hand's chance is one product along one path, times the number of orders that the dealer could draw it in.
 */
export class DealerTree {
  private readonly orders: Float64Array;
  /** For each node, two words that hold its draws and then its parent, since two reads are faster than seven. */
  private readonly words: Int32Array;
  /** By the size of the stock: for each node, its orders over all the runs of cards that could follow the hole card. */
  private readonly weights: Float64Array[] = [];

  constructor(private readonly graph: DealerGraph) {
    const { depths, taken, next, ruledOut } = graph;
    const draws = new Uint8Array(depths.length * STRIDE).fill(NO_DRAW);
    const parents = new Uint16Array(draws.buffer);
    this.words = new Int32Array(draws.buffer);
    this.orders = new Float64Array(depths.length).fill(1, ROOT, ROOT + 1);

    for (let node = ROOT; node < depths.length; node++) {
      for (let kind = 0, edge = node * KINDS; kind < KINDS; kind++, edge++) {
        const child = next[edge];
        if (child === BUST || (node === ROOT && kind === ruledOut)) continue;
        const draw = drawOf(kind, taken[edge]);
        if (child < BUST) draws[node * STRIDE + child] = draw;
        else {
          this.orders[child] += this.orders[node];
          draws[child * STRIDE + ARRIVAL] = draw;
          parents[((child + 1) * STRIDE) / 2 - 1] = node;
        }
      }
    }
  }

  /** The chances of 17 to 21. The stock must hold more than the graph's `longestDraw`. */
  chances(stock: Stock): number[] {
    const { words } = this;
    const weights = (this.weights[stock.unseenSize] ??= this.weightsFor(stock.unseenSize));
    countDraws(stock.unseen);
    let on17 = 0;
    let on18 = 0;
    let on19 = 0;
    let on20 = 0;
    let on21 = 0;
    for (let node = ROOT; node < weights.length; node++) {
      const low = words[2 * node];
      const high = words[2 * node + 1];
      const own = node === ROOT ? 1 : ways[(high >> 16) & 511] * allowed[(high >> 8) & 255];
      ways[node & 511] = own;
      const perCard = own * weights[node];
      on17 += perCard * allowed[low & 255];
      on18 += perCard * allowed[(low >> 8) & 255];
      on19 += perCard * allowed[(low >> 16) & 255];
      on20 += perCard * allowed[low >>> 24];
      on21 += perCard * allowed[high & 255];
    }
    const perHole = 1 / this.graph.holeCandidates(stock);
    return [on17 * perHole, on18 * perHole, on19 * perHole, on20 * perHole, on21 * perHole];
  }

  private weightsFor(size: number): Float64Array {
    const runs = [1];
    while (runs.length < MOST_HELD) runs.push(runs[runs.length - 1] * (size - runs.length));
    return this.orders.map((orders, node) => orders / runs[this.graph.depths[node]]);
  }
}

/** The search moves a card or two between calls, so most kinds are as they were. */
function countDraws(unseen: Int32Array): void {
  for (let kind = 0; kind < KINDS; kind++) {
    if (counted[kind] === unseen[kind]) continue;
    counted[kind] = unseen[kind];
    for (let held = 0; held < MOST_HELD; held++) allowed[drawOf(kind, held)] = unseen[kind] - held;
  }
}

const trees: DealerTree[] = [];

export function dealerTreeFor(up: number): DealerTree {
  return (trees[up] ??= new DealerTree(dealerGraphFor(up)));
}
