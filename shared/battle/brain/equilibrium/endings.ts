import {
  bySeat,
  hasLane,
  lanesIn,
  ME,
  MEETINGS,
  otherSeat,
  THEM,
  type Move,
  type Pair,
  type Stage,
} from '../model/stage';
import type { Roster } from './roster';

/** Keeps the choice sound against cards that the beliefs rule out. */
const UNLIKELY = 1e-9;

function kindClashTables(
  tables: readonly Float64Array[],
  theirDeckSize: number,
  rosters: Pair<Roster>,
): Float32Array[] {
  return MEETINGS.map(({ id, lanes }) => {
    const kinds = bySeat((seat) => rosters[seat].kinds[lanes[seat]]);
    const table = new Float32Array(kinds[ME].length * kinds[THEM].length);
    let at = 0;
    for (const mine of kinds[ME]) {
      for (const theirs of kinds[THEM]) {
        let chance = 0;
        for (let a = 0; a < mine.cards.length; a++) {
          for (let b = 0; b < theirs.cards.length; b++) {
            chance += mine.shares[a] * theirs.shares[b] * tables[id][mine.cards[a] * theirDeckSize + theirs.cards[b]];
          }
        }
        table[at++] = chance;
      }
    }
    return table;
  });
}

/**
 * Tables of my share from a late stage on, for every way to fill its standing lanes, at `myKey * theirCount + theirKey`.
 * Where a stage holds a choice, the mover takes what is best against `beliefs` about the face-down cards: it never peeks.
 */
export class Endings {
  /** By meeting: my chance to win the clash, at `myKind * theirKindCount + theirKind`. */
  readonly clashChances: readonly Float32Array[];
  bytes = 0;
  private readonly shares = new Map<Stage, Float32Array>();
  private readonly spares: Float32Array[] = [];
  private readonly projections = new Map<number, Int32Array>();

  constructor(
    tables: readonly Float64Array[],
    theirDeckSize: number,
    private readonly rosters: Pair<Roster>,
    private readonly beliefs: Pair<Float64Array>,
  ) {
    this.clashChances = kindClashTables(tables, theirDeckSize, rosters);
  }

  sharesAt(stage: Stage): Float32Array {
    let shares = this.shares.get(stage);
    if (!shares) {
      shares = this.tabulate(stage);
      this.shares.set(stage, shares);
      this.bytes += shares.byteLength;
    }
    return shares;
  }

  private counts({ standing }: Stage): Pair<number> {
    return bySeat((seat) => this.rosters[seat].numberings[standing[seat]].count);
  }

  private tabulate(stage: Stage): Float32Array {
    const counts = this.counts(stage);
    if (stage.moves.length === 0) return new Float32Array(counts[ME] * counts[THEM]).fill(stage.share);
    const size = counts[ME] * counts[THEM];
    // The later tables are made first, as making them uses the spares too.
    for (const { after } of stage.moves) after.forEach((next) => this.sharesAt(next));
    const options = stage.moves.map((move, at) =>
      this.sharesAfter(stage, move, at === 0 ? new Float32Array(size) : this.spare(at, size)),
    );
    return options.length === 1 ? options[0] : this.choose(stage, options);
  }

  /** A table that is needed only until a choice has been made. */
  private spare(at: number, size: number): Float32Array {
    if (!this.spares[at] || this.spares[at].length < size) this.spares[at] = new Float32Array(size);
    return this.spares[at];
  }

  /** Turns a key over the lanes of `mask` into the key over those of `part`. */
  private projection(seat: number, mask: number, part: number): Int32Array {
    const id = (seat << 6) | (mask << 3) | part;
    let keys = this.projections.get(id);
    if (!keys) {
      const { kinds } = this.rosters[seat];
      let partKeys = [0];
      for (const lane of lanesIn(mask)) {
        const radix = kinds[lane].length;
        partKeys = partKeys.flatMap((key) =>
          kinds[lane].map((_, kind) => (hasLane(part, lane) ? key * radix + kind : key)),
        );
      }
      keys = new Int32Array(partKeys);
      this.projections.set(id, keys);
    }
    return keys;
  }

  private sharesAfter(stage: Stage, { id, lanes, after }: Move, shares: Float32Array): Float32Array {
    const keysOver = (masks: Pair<number>): Pair<Int32Array> =>
      bySeat((seat) => this.projection(seat, stage.standing[seat], masks[seat]));
    const [myKinds, theirKinds] = keysOver(bySeat((seat) => 1 << lanes[seat]));
    const [myWon, theirWon] = keysOver(after[ME].standing);
    const [myLost, theirLost] = keysOver(after[THEM].standing);
    const chances = this.clashChances[id];
    const won = this.sharesAt(after[ME]);
    const lost = this.sharesAt(after[THEM]);
    const kindCount = this.rosters[THEM].kinds[lanes[THEM]].length;
    const wonCount = this.counts(after[ME])[THEM];
    const lostCount = this.counts(after[THEM])[THEM];

    for (let mine = 0, at = 0; mine < myKinds.length; mine++) {
      const chanceRow = myKinds[mine] * kindCount;
      const wonRow = myWon[mine] * wonCount;
      const lostRow = myLost[mine] * lostCount;
      for (let theirs = 0; theirs < theirKinds.length; theirs++) {
        const ifLost = lost[lostRow + theirLost[theirs]];
        shares[at++] = ifLost + chances[chanceRow + theirKinds[theirs]] * (won[wonRow + theirWon[theirs]] - ifLost);
      }
    }
    return shares;
  }

  /** Leaves the result in the first option. */
  private choose(stage: Stage, options: readonly Float32Array[]): Float32Array {
    const { mover, standing, hidden } = stage;
    const rival = otherSeat(mover);
    const counts = this.counts(stage);
    const [ownStride, rivalStride] = mover === ME ? [counts[THEM], 1] : [1, counts[THEM]];
    const sign = mover === ME ? 1 : -1;

    const weights = new Float64Array(counts[rival]).fill(UNLIKELY);
    const { numberings } = this.rosters[rival];
    numberings[standing[rival]].keys.forEach((key, lineup) => (weights[key] += this.beliefs[rival][lineup]));
    const faceUp = standing[rival] & ~hidden[rival];
    const lookalikes = Array.from({ length: numberings[faceUp].count }, (): number[] => []);
    this.projection(rival, standing[rival], faceUp).forEach((look, key) => lookalikes[look].push(key));

    const [shares] = options;
    for (let own = 0; own < counts[mover]; own++) {
      const row = own * ownStride;
      for (const keys of lookalikes) {
        let best = shares;
        let bestWorth = -Infinity;
        for (const option of options) {
          let worth = 0;
          for (let at = 0; at < keys.length; at++) worth += weights[keys[at]] * option[row + keys[at] * rivalStride];
          if (sign * worth > bestWorth) {
            best = option;
            bestWorth = sign * worth;
          }
        }
        if (best === shares) continue;
        for (let at = 0; at < keys.length; at++)
          shares[row + keys[at] * rivalStride] = best[row + keys[at] * rivalStride];
      }
    }
    return shares;
  }
}
