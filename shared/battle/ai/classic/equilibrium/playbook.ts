import type { Triple } from '../../../content/card';
import { mapTriple } from '../../../rules/field';
import { seenIn, UNSEEN, type Placement, type Step } from '../model/position';
import { bySeat, ME, otherSeat, SEATS, THEM, type Pair, type Seat } from '../model/seats';
import type { Move, Stage } from '../model/stage';
import { normalised, type Belief } from '../model/strategy';
import { MOST_MOVES, reflexAt, reflexKey, type Plan, type Reflexes } from './endings';
import {
  Group,
  MOST_KINDS,
  Roster,
  type History,
  type Key,
  type Kind,
  type Members,
  type Node,
  type PerTrio,
  type Trio,
} from './roster';
import { ORDERS, placementOf, type Training } from './training';
import { CELLS_PER_MOVE, LATEST, NONE } from './tree';

/** A mix for each history and trio. As objects, so many would swell the heap and be slow to load. */
interface AttackBook {
  /** By `entryOf`, in ascending order. */
  readonly entries: Float64Array;
  /** For each entry: where its mix starts in `chances` or, as most are sure of one move, `~move`. */
  readonly starts: Int32Array;
  readonly chances: Float64Array;
}

/** By the number of moves, then by the move. */
const SURE_MIXES = Array.from({ length: MOST_MOVES + 1 }, (_, length) =>
  Array.from({ length }, (_, sure) => Array.from({ length }, (_, move) => Number(move === sure))),
);

function entryOf(history: History, trio: Trio): number {
  return history * MOST_KINDS * MOST_KINDS * MOST_KINDS + trio;
}

/** The place of the first entry that is not below `entry`. */
function placeOf(entries: Float64Array, entry: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle] < entry) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Takes each history and trio once, in any order. */
class AttackWriter {
  private readonly entries: number[] = [];
  private readonly starts: number[] = [];
  private readonly chances: number[] = [];

  add(history: History, trio: Trio, mix: readonly number[]): void {
    const sure = mix.indexOf(1);
    this.entries.push(entryOf(history, trio));
    this.starts.push(sure < 0 ? this.chances.length : ~sure);
    if (sure < 0) this.chances.push(...mix);
  }

  finish(): AttackBook {
    const entries = new Float64Array(this.entries).sort();
    const starts = new Int32Array(entries.length);
    this.entries.forEach((entry, at) => (starts[placeOf(entries, entry)] = this.starts[at]));
    return { entries, starts, chances: new Float64Array(this.chances) };
  }
}

/** Undefined where the book has no mix. */
function mixIn(book: AttackBook, history: History, trio: Trio, moves: number): readonly number[] | undefined {
  const entry = entryOf(history, trio);
  const place = placeOf(book.entries, entry);
  if (book.entries[place] !== entry) return undefined;
  const start = book.starts[place];
  if (start < 0) return SURE_MIXES[moves][~start];
  return SURE_MIXES[moves][0].map((_, move) => book.chances[start + move]);
}

/** One seat's whole strategy. It is plain data, which can be stored, and reads alike from either seat. */
export interface Playbook {
  readonly kinds: Triple<readonly Members[]>;
  /** The cards of each, in ascending order and joined. */
  readonly hands: readonly string[];
  /** For each hand in turn, a chance for each of `ORDERS`. */
  readonly lineups: Float64Array;
  /** The chance of each trio, over all the hands. */
  readonly range: PerTrio;
  /** A chance for each move, wherever the seat's own play leads and the tree had a node. */
  readonly attacks: AttackBook;
  /** For everywhere else. */
  readonly reflexes: Reflexes;
}

const NO_CLASHES = 0 as History;

/** `kinds` are those of the two cards that met, by seat. A battle has at most three clashes before its last choice. */
function historyAfter(history: History, stage: Stage, move: Move, kinds: Pair<Kind>, winner: Seat): History {
  const made = (history * MOST_MOVES + stage.moves.indexOf(move)) * 2 + Number(winner === move.by);
  return ((made * MOST_KINDS + kinds[move.by]) * MOST_KINDS + kinds[otherSeat(move.by)] + 1) as History;
}

function attacksOf({ tree, roots, rosters }: Training, seat: Seat, placed: readonly Trio[]): AttackBook {
  const rival = otherSeat(seat);
  const attacks = new AttackWriter();

  function mixAt(plan: Plan, node: Node, trio: Trio): readonly number[] {
    const latest = tree.choiceAt(node, plan, trio) + LATEST;
    const moves = plan.branches.length;
    for (let move = 0; move < moves; move++) {
      if (tree.cells[latest + CELLS_PER_MOVE * move] === 1) return SURE_MIXES[moves][move];
    }
    return normalised(plan.branches.map((_, move) => tree.cells[latest + CELLS_PER_MOVE * move]));
  }

  /** `seen` holds the kinds that the rival has shown, and kind 0 in its other lanes. */
  function write(plan: Plan, node: Node, history: History, trios: readonly Trio[], seen: Trio): void {
    const { stage, branches } = plan;
    const mixes = stage.mover === seat && branches.length > 1 ? trios.map((trio) => mixAt(plan, node, trio)) : null;
    mixes?.forEach((mix, at) => attacks.add(history, trios[at], mix));
    branches.forEach((branch, made) => {
      const fork = tree.forkAt(node, made);
      if (fork === NONE) return;
      const { move, shown, next } = branch;
      const making = new Group(rosters[seat], mixes ? trios.filter((_, at) => mixes[at][made] > 0) : trios);
      for (const part of making.parts(move.lanes[seat])) {
        for (let key = 0 as Key; key < shown[rival].count; key++) {
          const other = (seen + shown[rival].trioOf[key]) as Trio;
          const [mine, theirs] = seat === ME ? [part.trios[0], other] : [other, part.trios[0]];
          for (const winner of SEATS) {
            const child = tree.childAt(fork, branch, mine, theirs, winner);
            if (child === NONE) continue;
            const kinds = [
              rosters[ME].kindAt[move.lanes[ME]][mine],
              rosters[THEM].kindAt[move.lanes[THEM]][theirs],
            ] as const;
            write(next[winner]!, child, historyAfter(history, stage, move, kinds, winner), part.trios, other);
          }
        }
      }
    });
  }

  for (const { plan, node } of roots) write(plan, node, NO_CLASHES, placed, 0 as Trio);
  return attacks.finish();
}

/** One seat's strategy, once the training is over. */
export function playbookOf(training: Training, seat: Seat): Playbook {
  const { hands, latest, range, contenders } = training.placers[seat];
  return {
    kinds: training.rosters[seat].kinds,
    hands: hands.map(String),
    lineups: latest,
    range,
    attacks: attacksOf(training, seat, contenders.trios),
    reflexes: training.endings[otherSeat(seat)].reflexes,
  };
}

/** A playbook, and for each card of the deck that it was written for, that card's place in the asker's deck. */
export interface Edition {
  readonly playbook: Playbook;
  readonly places: readonly number[];
}

/** Reads the playbook of one seat, in real cards. */
export class Reader {
  /** True when no cards are merged, so that the playbook can be played as it stands. */
  readonly exact: boolean;
  private readonly rosters: Pair<Roster>;
  private readonly playbook: Playbook;
  private readonly places: readonly number[];

  constructor(
    private readonly seat: Seat,
    editions: Pair<Edition>,
  ) {
    this.playbook = editions[seat].playbook;
    this.places = editions[seat].places;
    this.exact = editions.every(({ playbook, places }) => playbook.kinds[0].length === places.length);
    this.rosters = bySeat((holder) => {
      const { playbook, places } = editions[holder];
      return new Roster(
        mapTriple(playbook.kinds, (inLane) =>
          inLane.map(({ cards, shares }) => ({ cards: cards.map((card) => places[card]), shares })),
        ),
      );
    });
  }

  /** `options` are the lineups of one hand. Null for a hand of a large deck that the sample left out. */
  lineupMix(options: readonly Placement[]): number[] | null {
    const written = options.map((option) => option.map((place) => this.places.indexOf(place)));
    const hand = [...new Set(written.flat())].sort((a, b) => a - b);
    const first = ORDERS.length * this.playbook.hands.indexOf(hand.join());
    const orders = ORDERS.map((order) => placementOf(hand, order).join());
    return first < 0 ? null : written.map((option) => this.playbook.lineups[first + orders.indexOf(option.join())]);
  }

  /** Gives the mix of any placement at one of the seat's turns. */
  mixesAt(steps: readonly Step[], stage: Stage): (placement: Placement) => readonly number[] {
    const { rosters, playbook, seat } = this;
    let history = NO_CLASHES;
    for (const { stage: before, move, cards, winner } of steps) {
      const kinds = bySeat((holder) => rosters[holder].kindOf[move.lanes[holder]][cards[holder]]);
      history = historyAfter(history, before, move, kinds, winner);
    }
    const reflexes = playbook.reflexes.get(reflexKey(stage));
    const sure = SURE_MIXES[stage.moves.length];
    // A reflex does not read the face-down lanes, so any card will do there.
    const seen = (holder: Seat): Trio =>
      rosters[holder].trioOf(mapTriple(seenIn(steps, holder), (card) => Math.max(card, 0)));
    return (placement) => {
      const trio = rosters[seat].trioOf(placement);
      const written = mixIn(playbook.attacks, history, trio, sure.length);
      if (written || !reflexes) return written ?? sure[0];
      const trios = bySeat((holder) => (holder === seat ? trio : seen(holder)));
      return sure[reflexes[reflexAt(stage, rosters, trios)]];
    };
  }

  /** How likely the seat is to place these cards and then attack as in `steps`, if it strays with the chance `stray`. */
  reachAt(steps: readonly Step[], stray: number): (placement: Placement) => number {
    const { range } = this.playbook;
    const turns = steps.flatMap(({ stage, move }, depth) =>
      stage.mover === this.seat
        ? [{ made: stage.moves.indexOf(move), mixOf: this.mixesAt(steps.slice(0, depth), stage) }]
        : [],
    );
    return (placement) => {
      let reach = (1 - stray) * range[this.rosters[this.seat].trioOf(placement)] + stray / range.length;
      for (let turn = 0; turn < turns.length && reach > 0; turn++) {
        const mix = turns[turn].mixOf(placement);
        reach *= (1 - stray) * mix[turns[turn].made] + stray / mix.length;
      }
      return reach;
    };
  }

  /** What the other seat can tell about this one's cards. Empty only if it never strays and would not have played so. */
  beliefAt(steps: readonly Step[], stray: number): Belief {
    const reachOf = this.reachAt(steps, stray);
    const placements = this.examplesOf(seenIn(steps, this.seat)).filter((placement) => reachOf(placement) > 0);
    return { placements, chances: normalised(placements.map(reachOf)) };
  }

  /** One placement for each trio that fits what has been seen. The members of a kind take turns to stand for it. */
  private examplesOf(seen: Placement): Placement[] {
    const { kinds } = this.rosters[this.seat];
    return [0, 1, 2].reduce(
      (placements, lane) =>
        seen[lane] !== UNSEEN
          ? placements
          : placements.flatMap((placement, turn) =>
              kinds[lane].flatMap(({ cards }) => {
                const free = cards.filter((card) => !placement.includes(card));
                return free.length > 0 ? [placement.with(lane, free[turn % free.length]) as unknown as Placement] : [];
              }),
            ),
      [seen],
    );
  }
}
