import { VALUES } from '../cards';
import { BUST, dealerGraphFor, ROOT, type DealerGraph, type Stock } from './dealer-graph';

const KINDS = VALUES.length;
/** A way to draw one card: its kind, and how many of that kind the dealer holds already. */
const drawOf = (kind: number, held: number): number => held * KINDS + kind;

/**
 * The dealer's graph, for a stock that cannot run out. Every order of the same cards is then equally likely, so a
 * hand's chance is one product along one path, times the number of orders that the dealer could draw it in.
 */
export class DealerTree {
  private readonly depths: Uint8Array;
  private readonly orders: Float64Array;
  private readonly parents: Uint16Array;
  /** For each node, the draw from its parent. */
  private readonly arrivals: Uint8Array;
  /** For each node and each total from 17 to 21, the one draw that ends there, or one past the last. */
  private readonly finishes: Uint8Array;
  private readonly ways: Float64Array;
  /** By draw: how many cards allow it. */
  private readonly allowed: Float64Array;
  /** The stock that `allowed` was last filled from. */
  private readonly counted = new Int32Array(KINDS).fill(-1);
  /** By depth: the chance of any one run of cards that is one longer. */
  private readonly perRun: Float64Array;

  constructor(private readonly graph: DealerGraph) {
    const { depths, taken, next, ruledOut, longestDraw } = graph;
    const noDraw = drawOf(0, longestDraw);
    this.depths = depths;
    this.orders = new Float64Array(depths.length).fill(1, ROOT, ROOT + 1);
    this.parents = new Uint16Array(depths.length);
    this.arrivals = new Uint8Array(depths.length);
    this.finishes = new Uint8Array(depths.length * BUST).fill(noDraw);
    this.ways = new Float64Array(depths.length).fill(1);
    this.allowed = new Float64Array(noDraw + 1);
    this.perRun = new Float64Array(longestDraw);

    for (let node = ROOT; node < depths.length; node++) {
      for (let kind = 0, edge = node * KINDS; kind < KINDS; kind++, edge++) {
        const child = next[edge];
        if (child === BUST || (node === ROOT && kind === ruledOut)) continue;
        const draw = drawOf(kind, taken[edge]);
        if (child < BUST) this.finishes[node * BUST + child] = draw;
        else {
          this.orders[child] += this.orders[node];
          this.parents[child] = node;
          this.arrivals[child] = draw;
        }
      }
    }
  }

  /** The chances of 17 to 21. The stock must hold more than the graph's `longestDraw`. */
  chances(stock: Stock): number[] {
    const { depths, orders, parents, arrivals, finishes, ways, allowed, perRun } = this;
    this.countDraws(stock);
    let on17 = 0;
    let on18 = 0;
    let on19 = 0;
    let on20 = 0;
    let on21 = 0;
    for (let node = ROOT, at = ROOT * BUST; node < ways.length; node++, at += BUST) {
      if (node > ROOT) ways[node] = ways[parents[node]] * allowed[arrivals[node]];
      const perCard = ways[node] * orders[node] * perRun[depths[node]];
      on17 += perCard * allowed[finishes[at]];
      on18 += perCard * allowed[finishes[at + 1]];
      on19 += perCard * allowed[finishes[at + 2]];
      on20 += perCard * allowed[finishes[at + 3]];
      on21 += perCard * allowed[finishes[at + 4]];
    }
    return [on17, on18, on19, on20, on21];
  }

  private countDraws(stock: Stock): void {
    const { allowed, perRun, counted } = this;
    const { unseen, unseenSize } = stock;
    perRun[0] = 1 / this.graph.holeCandidates(stock);
    for (let held = 1; held < perRun.length; held++) perRun[held] = perRun[held - 1] / (unseenSize - held);
    // The search moves a card or two between calls, so most kinds are as they were.
    for (let kind = 0; kind < KINDS; kind++) {
      if (counted[kind] === unseen[kind]) continue;
      counted[kind] = unseen[kind];
      for (let held = 0; held < perRun.length; held++) allowed[held * KINDS + kind] = unseen[kind] - held;
    }
  }
}

const trees = new WeakMap<DealerGraph, DealerTree>();

export function dealerTreeFor(up: number): DealerTree {
  const graph = dealerGraphFor(up);
  const tree = trees.get(graph) ?? new DealerTree(graph);
  trees.set(graph, tree);
  return tree;
}
