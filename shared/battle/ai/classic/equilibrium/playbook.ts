import type { Triple } from '../../../content/card';
import { ME, otherSeat, SEATS, THEM, type Move, type Pair, type Seat, type Stage } from '../model/stage';
import { normalised } from '../model/weights';
import { AttackWriter, SURE_MIXES, type AttackBook } from './attack-book';
import type { Reflexes } from './endings';
import type { History, Key, Kind, Node, PerTrio, Trio } from './indexes';
import { MOST_KINDS, type Members } from './kinds';
import { MOST_MOVES, type Plan } from './plan';
import { Group } from './roster';
import type { Training } from './training';
import { CELLS_PER_MOVE, LATEST, NONE } from './tree';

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

export const NO_CLASHES = 0 as History;

/** `kinds` are those of the two cards that met, by seat. A battle has at most three clashes before its last choice. */
export function historyAfter(history: History, stage: Stage, move: Move, kinds: Pair<Kind>, winner: Seat): History {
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
