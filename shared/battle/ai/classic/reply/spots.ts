import { mapTriple } from '../../../rules/field';
import { NOTHING_SEEN, UNSEEN, type Placement } from '../model/position';
import { bySeat, clashTables, hasLane, ME, MEETINGS, THEM, type Pair, type Stage } from '../model/stage';
import type { HabitRival, Mixes } from './habit-rival';

const UNKNOWN = -1;

/** The stages that are alike to a rival with habits: they differ only in which of its cards I have seen. */
export interface Spot {
  readonly stage: Stage;
  readonly clashes: readonly Clash[];
  /** By their lineup: the pattern of its standing cards. */
  readonly patterns: Int32Array;
  /** By pattern: my share. */
  readonly shares: Float64Array;
  /** By pattern and move: my share after it. */
  readonly options: Float64Array;
  mixes: Mixes | null;
}

interface Clash {
  /** Theirs. */
  readonly lane: number;
  /** Their card in it, by their lineup. */
  readonly cards: Int32Array;
  /** My chance to win it, by their card. */
  readonly wins: Float64Array;
  /** By the winner. */
  readonly after: Pair<Spot>;
}

/** For one lineup of mine at a time: my share against each of theirs, if I could see their cards. */
export class Spots {
  private readonly tables: Float64Array[];
  /** By meeting. */
  private readonly wins: Float64Array[];
  private readonly spots = new Map<string, Spot>();
  private lineup = NOTHING_SEEN;

  constructor(private readonly rival: HabitRival) {
    this.tables = clashTables(rival.decks);
    this.wins = MEETINGS.map(() => new Float64Array(rival.decks[THEM].length));
  }

  take(lineup: Placement): void {
    if (lineup.every((card, lane) => card === this.lineup[lane])) return;
    this.lineup = lineup;
    for (const { id, lanes } of MEETINGS) {
      const start = lineup[lanes[ME]] * this.wins[id].length;
      this.wins[id].set(this.tables[id].subarray(start, start + this.wins[id].length));
    }
    for (const spot of this.spots.values()) {
      if (spot.clashes.length > 0) spot.shares.fill(UNKNOWN);
      spot.mixes = null;
    }
  }

  /** Whole tables are far quicker to fill than one row at a time. */
  fillAll(): void {
    // A spot is listed after those that follow it.
    for (const spot of this.spots.values()) if (spot.clashes.length > 0) this.fill(spot);
  }

  at(stage: Stage): Spot {
    const key = `${stage.standing.join()} ${stage.hidden[ME]} ${stage.mover}`;
    const known = this.spots.get(key);
    if (known) return known;
    const { of: patterns, count } = this.rival.patterns[stage.standing[THEM]];
    const clashes = stage.moves.map(({ id, lanes, after }) => ({
      lane: lanes[THEM],
      cards: this.rival.patterns[1 << lanes[THEM]].of,
      wins: this.wins[id],
      after: bySeat((winner) => this.at(after[winner])),
    }));
    const shares = new Float64Array(count).fill(clashes.length > 0 ? UNKNOWN : stage.share);
    const options = new Float64Array(stage.mover === ME ? count * clashes.length : 0);
    const spot = { stage, clashes, patterns, shares, options, mixes: null };
    this.spots.set(key, spot);
    return spot;
  }

  mixesAt(spot: Spot): Mixes {
    return (spot.mixes ??= this.rival.mixesAt(spot.stage, this.shownAt(spot.stage)));
  }

  /** Where this lineup's share stands in the spot's tables, which it fills if need be. */
  rowOf(spot: Spot, lineup: number): number {
    const pattern = spot.patterns[lineup];
    if (spot.shares[pattern] === UNKNOWN) this.workOut(spot, lineup);
    return pattern;
  }

  shareAfter({ cards, wins, after }: Clash, lineup: number): number {
    const won = wins[cards[lineup]];
    const share = won > 0 ? won * after[ME].shares[this.rowOf(after[ME], lineup)] : 0;
    return won < 1 ? share + (1 - won) * after[THEM].shares[this.rowOf(after[THEM], lineup)] : share;
  }

  private shownAt({ hidden }: Stage): Placement {
    return mapTriple([0, 1, 2], (lane) => (hasLane(hidden[ME], lane) ? UNSEEN : this.lineup[lane]));
  }

  private fill(spot: Spot): void {
    const { stage, clashes, patterns, shares, options } = spot;
    const { examples } = this.rival.patterns[stage.standing[THEM]];
    const moves = clashes.length;
    const mine = stage.mover === ME;
    const chances = !mine && moves > 1 ? this.mixesAt(spot).whole() : null;
    shares.fill(0);
    for (let move = 0; move < moves; move++) {
      const { cards, wins, after } = clashes[move];
      const [{ shares: ifWon, patterns: wonRows }, { shares: ifLost, patterns: lostRows }] = after;
      for (let at = 0; at < examples.length; at++) {
        const lineup = examples[at];
        const row = patterns[lineup];
        const won = wins[cards[lineup]];
        const share = won * ifWon[wonRows[lineup]] + (1 - won) * ifLost[lostRows[lineup]];
        if (mine) options[row * moves + move] = share;
        shares[row] = chances ? shares[row] + chances[row * moves + move] * share : Math.max(shares[row], share);
      }
    }
  }

  private workOut(spot: Spot, lineup: number): void {
    const { stage, clashes, options } = spot;
    const pattern = spot.patterns[lineup];
    const moves = clashes.length;
    const mine = stage.mover === ME;
    const mixes = !mine && moves > 1 ? this.mixesAt(spot) : null;
    const start = mixes ? mixes.startOf(lineup) : 0;
    let result = 0;
    for (let move = 0; move < moves; move++) {
      const chance = mixes ? mixes.chances[start + move] : 1;
      if (chance === 0) continue;
      const share = this.shareAfter(clashes[move], lineup);
      if (mine) options[pattern * moves + move] = share;
      result = mine ? Math.max(result, share) : result + chance * share;
    }
    spot.shares[pattern] = result;
  }
}
