import { bySeat, hasLane, ME, THEM, type Move, type Pair, type Stage } from '../model/stage';
import type { Endings } from './endings';
import type { Ranking, Roster } from './roster';

/** A table over both sides' cards, read at `offsets[ME][myLineup] + offsets[THEM][theirLineup]`. */
export interface Lookup {
  readonly table: Float32Array;
  readonly offsets: Pair<Int32Array>;
}

/** A move, with all that a sweep needs at hand. */
export interface Branch {
  readonly lanes: Pair<number>;
  readonly chance: Lookup;
  /** By the winner of the clash. Null where the tree ends and `endings` takes over. */
  readonly next: Pair<Plan | null>;
  /** By the winner of the clash, and zero where the tree goes on. Null if it does so for both. */
  readonly endings: Pair<Lookup> | null;
  /** A node's child is its link at `firstLink + linkOffsets[ME][myLineup] + linkOffsets[THEM][theirLineup] + winner`. */
  readonly firstLink: number;
  readonly linkOffsets: Pair<Int32Array>;
}

/** What all the nodes at one stage share. */
export interface Plan {
  readonly stage: Stage;
  readonly branches: readonly Branch[];
  readonly linkCount: number;
  /** Of the mover's lineups. */
  readonly ranking: Ranking;
}

/** Lays out the tree from `root` until the stage is plain, or only `horizon` cards are left. */
export function planOf(root: Stage, rosters: Pair<Roster>, endings: Endings, horizon: number): Plan {
  const plans = new Map<Stage, Plan>();
  const knownOffsets = new Map<number, Pair<Int32Array>>();
  const countOf = (masks: Pair<number>, seat: number): number => rosters[seat].numberings[masks[seat]].count;

  function offsetsOver(masks: Pair<number>, step = 1): Pair<Int32Array> {
    const id = (step << 6) | (masks[ME] << 3) | masks[THEM];
    let offsets = knownOffsets.get(id);
    if (!offsets) {
      const strides = [step * countOf(masks, THEM), step];
      offsets = bySeat((seat) => rosters[seat].numberings[masks[seat]].keys.map((key) => key * strides[seat]));
      knownOffsets.set(id, offsets);
    }
    return offsets;
  }

  const nothing: Lookup = { table: new Float32Array(1), offsets: offsetsOver([0, 0]) };

  function branchOf({ hidden }: Stage, { id, lanes, after }: Move, firstLink: number): [Branch, number] {
    const goesOn = bySeat((winner) => after[winner].cardsLeft > horizon && !after[winner].plain);
    const fighters = bySeat((seat) => 1 << lanes[seat]);
    const turned = bySeat((seat) => (hasLane(hidden[seat], lanes[seat]) ? fighters[seat] : 0));
    const endingOf = (winner: number): Lookup =>
      goesOn[winner]
        ? nothing
        : { table: endings.sharesAt(after[winner]), offsets: offsetsOver(after[winner].standing) };
    const branch: Branch = {
      lanes,
      chance: { table: endings.clashChances[id], offsets: offsetsOver(fighters) },
      next: bySeat((winner) => (goesOn[winner] ? planAt(after[winner]) : null)),
      endings: goesOn[ME] && goesOn[THEM] ? null : bySeat(endingOf),
      firstLink,
      linkOffsets: offsetsOver(turned, 2),
    };
    return [branch, goesOn[ME] || goesOn[THEM] ? 2 * countOf(turned, ME) * countOf(turned, THEM) : 0];
  }

  function planAt(stage: Stage): Plan {
    let plan = plans.get(stage);
    if (!plan) {
      let linkCount = 0;
      const branches = stage.moves.map((move) => {
        const [branch, links] = branchOf(stage, move, linkCount);
        linkCount += links;
        return branch;
      });
      plan = { stage, branches, linkCount, ranking: rosters[stage.mover].rankings[stage.hidden[stage.mover]] };
      plans.set(stage, plan);
    }
    return plan;
  }

  return planAt(root);
}
