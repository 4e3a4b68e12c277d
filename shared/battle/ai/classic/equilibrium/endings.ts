import { bySeat, ME, otherSeat, THEM, type Pair, type Seat } from '../model/seats';
import { MEETINGS, type Move, type Stage } from '../model/stage';
import type { Indexes, Key, Numbering, Roster, Trio } from './roster';

/** A number for each way to fill some of both seats' lanes, at `rivalKeys[trio] * width + ownKeys[trio]`. */
export interface Table {
  readonly values: Float32Array;
  readonly width: number;
  readonly ownKeys: Indexes<Trio, Key>;
  readonly rivalKeys: Indexes<Trio, Key>;
}

/** A seat's move at each late stage, by `reflexKey`, at `reflexAt`. */
export type Reflexes = Map<number, Uint8Array>;

/** Names a stage as its mover sees it, in whichever seat. A reflex takes no care of the mover's own secrets. */
export function reflexKey({ standing, hidden, mover }: Stage): number {
  const rival = otherSeat(mover);
  return (standing[mover] << 6) | (standing[rival] << 3) | hidden[rival];
}

/** A reflex goes by the mover's standing cards, and by those of its rival that stand face up. */
export function reflexAt({ standing, hidden, mover }: Stage, rosters: Pair<Roster>, trios: Pair<Trio>): number {
  const rival = otherSeat(mover);
  const faceUp = rosters[rival].numberings[standing[rival] & ~hidden[rival]];
  return rosters[mover].numberings[standing[mover]].keyOf[trios[mover]] * faceUp.count + faceUp.keyOf[trios[rival]];
}

/**
 * What the late stages are worth to one seat, if it sees every card and the rival plays by reflex. A reflex is the move
 * that concedes least if every face-down card is equally likely. No real reply to the reflexes does better than this.
 */
export class Endings {
  /** The rival's. */
  readonly reflexes: Reflexes = new Map();
  /** By meeting: the seat's chance to win the clash. */
  readonly clashes: readonly Table[];
  private readonly rival: Seat;
  private readonly tables = new Map<number, Table>();
  private readonly rows: Float32Array[] = [];

  /** `chances` are the clash tables of the real cards. */
  constructor(
    private readonly seat: Seat,
    private readonly rosters: Pair<Roster>,
    chances: readonly Float64Array[],
  ) {
    this.rival = otherSeat(seat);
    const theirDeckSize = rosters[THEM].kindOf[0].length;
    this.clashes = MEETINGS.map(({ id, lanes }) => {
      const table = this.emptyTable([1 << lanes[ME], 1 << lanes[THEM]]);
      rosters[ME].kinds[lanes[ME]].forEach((mine, myKind) =>
        rosters[THEM].kinds[lanes[THEM]].forEach((theirs, theirKind) => {
          let chance = 0;
          for (let a = 0; a < mine.cards.length; a++) {
            for (let b = 0; b < theirs.cards.length; b++) {
              chance +=
                mine.shares[a] * theirs.shares[b] * chances[id][mine.cards[a] * theirDeckSize + theirs.cards[b]];
            }
          }
          if (seat === ME) table.values[theirKind * table.width + myKind] = chance;
          else table.values[myKind * table.width + theirKind] = 1 - chance;
        }),
      );
      return table;
    });
  }

  at(stage: Stage): Table {
    // Only the rival ever guesses, so stages that differ in nothing else share a table.
    const secrets = stage.plain ? 0 : stage.hidden[this.seat];
    const key = (stage.standing[ME] << 7) | (stage.standing[THEM] << 4) | (secrets << 1) | stage.mover;
    let table = this.tables.get(key);
    if (!table) this.tables.set(key, (table = this.tabulate(stage)));
    return table;
  }

  private numbering(seat: Seat, masks: Pair<number>): Numbering {
    return this.rosters[seat].numberings[masks[seat]];
  }

  private emptyTable(masks: Pair<number>): Table {
    const [own, rival] = [this.numbering(this.seat, masks), this.numbering(this.rival, masks)];
    const values = new Float32Array(own.count * rival.count);
    return { values, width: own.count, ownKeys: own.keyOf, rivalKeys: rival.keyOf };
  }

  private tabulate(stage: Stage): Table {
    const { seat, rival } = this;
    const { moves, standing, hidden, mover } = stage;
    const table = this.emptyTable(standing);
    const { values, width } = table;
    if (moves.length === 0) {
      values.fill(seat === ME ? stage.share : 1 - stage.share);
      return table;
    }
    const own = this.numbering(seat, standing);
    const rivals = this.numbering(rival, standing);
    const rowWriters = moves.map((move) => this.rowWriter(move, own));
    const options = moves.map((_, move) => (this.rows[move] ??= new Float32Array(this.rosters[seat].size)));
    const faceUp = this.rosters[seat].numberings[standing[seat] & ~hidden[seat]];
    const looks = keysOf(own, faceUp.keyOf);
    const reflexes = new Uint8Array(rivals.count * faceUp.count);
    if (mover === rival && moves.length > 1) this.reflexes.set(reflexKey(stage), reflexes);
    const conceded = new Float64Array(faceUp.count * moves.length);

    for (let key = 0 as Key; key < rivals.count; key++) {
      for (let move = 0; move < moves.length; move++) rowWriters[move](rivals.trioOf[key], options[move]);
      if (mover === seat || moves.length === 1) takeBest(options, width, values, key * width);
      else {
        chooseReflexes(options, looks, conceded, reflexes, key * faceUp.count);
        for (let at = 0; at < width; at++)
          values[key * width + at] = options[reflexes[key * faceUp.count + looks[at]]][at];
      }
    }
    return table;
  }

  /** Writes what a move is worth with each of the seat's keys, against one trio. */
  private rowWriter({ id, after }: Move, own: Numbering): (rival: Trio, row: Float32Array) => void {
    const [clash, won, lost] = [this.clashes[id], this.at(after[this.seat]), this.at(after[this.rival])];
    const [clashKeys, wonKeys, lostKeys] = [clash, won, lost].map(({ ownKeys }) => keysOf(own, ownKeys));
    const [chances, ifWon, ifLost] = [clash.values, won.values, lost.values];
    return (rival, row) => {
      const clashRow = clash.rivalKeys[rival] * clash.width;
      const wonRow = won.rivalKeys[rival] * won.width;
      const lostRow = lost.rivalKeys[rival] * lost.width;
      for (let at = 0; at < clashKeys.length; at++) {
        const worst = ifLost[lostRow + lostKeys[at]];
        row[at] = worst + chances[clashRow + clashKeys[at]] * (ifWon[wonRow + wonKeys[at]] - worst);
      }
    };
  }
}

/** For each key of `numbering`, the key over some of its lanes. */
function keysOf({ count, trioOf }: Numbering, keyOf: Indexes<Trio, Key>): Key[] {
  const keys: Key[] = [];
  for (let key = 0 as Key; key < count; key++) keys.push(keyOf[trioOf[key]]);
  return keys;
}

function takeBest(options: readonly Float32Array[], width: number, values: Float32Array, row: number): void {
  for (const option of options) {
    for (let at = 0; at < width; at++) if (option[at] > values[row + at]) values[row + at] = option[at];
  }
}

/** `looks` tells which keys look alike from across the table. */
function chooseReflexes(
  options: readonly Float32Array[],
  looks: readonly Key[],
  conceded: Float64Array,
  reflexes: Uint8Array,
  row: number,
): void {
  const moves = options.length;
  for (let at = 0; at < conceded.length; at++) conceded[at] = 0;
  for (let move = 0; move < moves; move++) {
    const option = options[move];
    for (let at = 0; at < looks.length; at++) conceded[looks[at] * moves + move] += option[at];
  }
  for (let look = 0; look * moves < conceded.length; look++) {
    let best = 0;
    for (let move = 1; move < moves; move++)
      if (conceded[look * moves + move] < conceded[look * moves + best]) best = move;
    reflexes[row + look] = best;
  }
}

/** The endings take in this many standing cards. With more, their tables would be too large. */
const ENDING_CARDS = 4;
export const MOST_MOVES = 7;

/** A move as one seat sees it. */
export interface Prospect {
  readonly clash: Table;
  /** Where the tree has no node, by whether the seat wins the clash. */
  readonly won: Table;
  readonly lost: Table;
}

/** A move, with all that a sweep needs at hand. */
export interface Branch {
  readonly move: Move;
  /** By the winner of the clash. Null where reflexes are perfect, so that no node is ever needed. */
  readonly next: Pair<Plan | null>;
  /** By seat. */
  readonly prospects: Pair<Prospect>;
  /** Of each seat's lane in the clash, if it was face down. */
  readonly shown: Pair<Numbering>;
}

/** What all the nodes at one stage share. */
export interface Plan {
  readonly stage: Stage;
  readonly branches: readonly Branch[];
  /** Of the mover's face-down lanes. */
  readonly secrets: Numbering;
  /** The mover's. Undefined before the endings, and where it has only one move. */
  readonly reflexes: Uint8Array | undefined;
}

export function plansOf(roots: Pair<Stage>, rosters: Pair<Roster>, endings: Pair<Endings>): Pair<Plan> {
  const plans = new Map<Stage, Plan>();

  function branchOf({ hidden, cardsLeft }: Stage, move: Move): Branch {
    const { id, lanes, after } = move;
    return {
      move,
      prospects: bySeat((seat) => {
        const clash = endings[seat].clashes[id];
        // Before the endings every node is there from the start, and these two are never read.
        if (cardsLeft - 1 > ENDING_CARDS) return { clash, won: clash, lost: clash };
        return { clash, won: endings[seat].at(after[seat]), lost: endings[seat].at(after[otherSeat(seat)]) };
      }),
      next: bySeat((winner) => (after[winner].plain ? null : planAt(after[winner]))),
      shown: bySeat((seat) => rosters[seat].numberings[hidden[seat] & (1 << lanes[seat])]),
    };
  }

  function planAt(stage: Stage): Plan {
    let plan = plans.get(stage);
    if (!plan) {
      const { mover, hidden, moves } = stage;
      const branches = moves.map((move) => branchOf(stage, move));
      const reflexes = endings[otherSeat(mover)].reflexes.get(reflexKey(stage));
      plan = { stage, branches, secrets: rosters[mover].numberings[hidden[mover]], reflexes };
      plans.set(stage, plan);
    }
    return plan;
  }

  return [planAt(roots[ME]), planAt(roots[THEM])];
}
