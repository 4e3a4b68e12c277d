import { sumOf } from '../../../core/numbers';
import { Random, seedFromText } from '../../../core/random';
import { SHARE } from '../../../core/terms';
import { FIRST_CALL, type Fight, type Play, type Team, type Unit } from '../../rules/fight';
import type { Habit, MatchUp } from './glance';

/**
 * One search for every level that looks ahead, and for the coach. It moves by the real rules and knows no effect. A
 * _playout_ keeps each side's secrets but plays loosely; the _open search_ plays best but keeps none. Shares are mine.
 */

/** Every playout with the same number reads the same draws, so that moves are compared under the same luck. */
const LUCK_MASK = 2 ** 14 - 1;
const STRIDE = { playout: 157, turn: 23 };
let luck: Float64Array | undefined;

function drawLuck(): Float64Array {
  const random = new Random(seedFromText('playouts'));
  return Float64Array.from({ length: LUCK_MASK + 1 }, () => random.fraction());
}

/** The most that whim adds to a move's appeal. Without it, playouts would count on one fixed reply. */
const WHIM = 0.6;
/** With so many cards left, the open search is cheap enough to finish a playout. */
const FEW_CARDS = 6;
/** A deal that takes more than its part of the work among so many ends the open search: a few would tell too little. */
const FEWEST_DEALS = 5;
const MEMORY = 2 ** 15;
/** Sure wins are tried first, then calls, then the dice and sure losses, since a win ends the search of a turn. */
const CALL_PROMISE = 0.9;

/** A `rough` word leaves out a card's past, which seldom matters and makes most positions differ. */
function wordOf({ place, destroyed, called, blooded, faceUp, marks, spent, kit }: Unit, rough: boolean): number {
  if (destroyed && rough) return 1;
  let word = marks;
  for (let at = 0; at < spent.length; at++) word += ((1 + kit.sources.indexOf(spent[at])) ** 3) << 6;
  const past = rough ? 0 : (+faceUp << 1) | (+called << 2) | (+blooded << 3);
  return (word << 14) ^ ((place + 1) << 4) ^ past ^ +destroyed;
}

/** A position in 52 bits. */
function keyOf({ me, them, mover }: Fight, rough: boolean): number {
  let high = mover === me ? 1 : 2;
  let low = 0;
  for (let team = me; ; team = them) {
    for (let spot = 0; spot < team.row.length + team.reserve.length; spot++) {
      const word = wordOf(team.at(spot), rough);
      high = Math.imul(high ^ word, 0x9e3779b1);
      high ^= high >>> 15;
      low = Math.imul(low + word + spot, 0x85ebca6b);
      low ^= low >>> 13;
    }
    if (team === them) return (high >>> 0) * 2 ** 20 + (low >>> 12);
  }
}

function hides({ row, reserve }: Team): boolean {
  return row.some(({ faceUp, destroyed }) => !faceUp && !destroyed) || reserve.some(({ faceUp }) => !faceUp);
}

export const isOpen = ({ me, them }: Fight): boolean => !hides(me) && !hides(them);

export class Search {
  /** The moves that it has made. Effort is counted in these, so that every computer finds the same. */
  work = 0;
  /** The open search gives NaN once the work has passed this. */
  private limit = Infinity;
  /** For each position that it remembers: its key, and the least and the most that its share can be. */
  private readonly solved = new Float64Array(3 * MEMORY);
  private readonly luck = (luck ??= drawLuck());

  /** With a `habit` the rival keeps to that, and without it plays as I do. Only a search that is not `rough` is exact. */
  constructor(
    private readonly matchUp: MatchUp,
    private readonly habit?: Habit,
    private readonly rough = true,
  ) {}

  private habitChances(fight: Fight): number[] {
    const appeals = fight.plays.map((play) => this.matchUp.appeal(fight, play));
    return this.habit!.playChances(fight, appeals);
  }

  /** Expectiminimax with alpha-beta cuts. It is exact between `low` and `high`, and otherwise a bound on that side. */
  private solve(fight: Fight, low = 0, high = 1): number {
    if (fight.plays.length === 0) return SHARE[fight.outcome()];
    if (this.work > this.limit) return NaN;
    const key = keyOf(fight, this.rough);
    const { solved } = this;
    const entry = 3 * (key % MEMORY);
    const floor = solved[entry] === key ? solved[entry + 1] : 0;
    const ceiling = solved[entry] === key ? solved[entry + 2] : 1;
    if (floor >= high || floor === ceiling) return floor;
    if (ceiling <= low) return ceiling;

    const expects = fight.mover === fight.them && this.habit;
    const share = expects ? this.expected(fight) : this.best(fight, low, high);
    if (Number.isNaN(share)) return share;
    solved[entry] = key;
    solved[entry + 1] = expects || share > low ? share : floor;
    solved[entry + 2] = expects || share < high ? share : ceiling;
    return share;
  }

  private expected(fight: Fight): number {
    return sumOf(
      this.habitChances(fight).map((chance, at) => chance && chance * this.solveAfter(fight, fight.plays[at])),
    );
  }

  private best(fight: Fight, low: number, high: number): number {
    const { plays, mover, me } = fight;
    const isMine = mover === me;
    let share = isMine ? 0 : 1;
    const promises = plays.map((play) => (play < FIRST_CALL ? fight.chance(play) : CALL_PROMISE));
    for (let tried = 0; tried < plays.length && (isMine ? share < high : share > low); tried++) {
      let next = 0;
      for (let at = 1; at < plays.length; at++) if (promises[at] > promises[next]) next = at;
      const chance = plays[next] < FIRST_CALL ? promises[next] : 1;
      promises[next] = -1;
      share = isMine
        ? Math.max(share, this.solveAfter(fight, plays[next], Math.max(low, share), high, chance))
        : Math.min(share, this.solveAfter(fight, plays[next], low, Math.min(high, share), chance));
    }
    return share;
  }

  private solveAfter(
    fight: Fight,
    play: Play,
    low = 0,
    high = 1,
    chance = play < FIRST_CALL ? fight.chance(play) : 1,
  ): number {
    if (chance === 0 || chance === 1) {
      const next = fight.copy();
      next.make(play, chance === 1);
      this.work++;
      return this.solve(next, low, high);
    }
    // Each fall of the dice is searched only as finely as it can still matter.
    const miss = 1 - chance;
    const lost = miss * this.solveAfter(fight, play, Math.max(0, (low - chance) / miss), Math.min(1, high / miss), 0);
    if (lost + chance <= low) return lost + chance;
    if (lost >= high) return lost;
    const [wonLow, wonHigh] = [Math.max(0, (low - lost) / chance), Math.min(1, (high - lost) / chance)];
    return lost + chance * this.solveAfter(fight, play, wonLow, wonHigh, 1);
  }

  /** The open search's share after each of `plays`, or, for undefined, as things stand. One row a deal, while the work lasts. */
  solveEach(deals: readonly Fight[], plays: readonly (Play | undefined)[], work: number): number[][] {
    const rows: number[][] = [];
    const end = this.work + work;
    for (const deal of deals) {
      this.limit = Math.min(end, this.work + work / Math.min(FEWEST_DEALS, deals.length));
      const shares = plays.map((play) => (play === undefined ? this.solve(deal) : this.solveAfter(deal, play)));
      if (shares.some(Number.isNaN)) break;
      rows.push(shares);
    }
    this.limit = Infinity;
    return rows;
  }

  /** Mostly the move that appeals most. */
  private choose(fight: Fight, draw: number): Play {
    const { plays, mover, them } = fight;
    if (plays.length === 1) return plays[0];
    if (mover === them && this.habit) {
      let left = this.luck[draw & LUCK_MASK];
      return plays[
        Math.max(
          0,
          this.habitChances(fight).findIndex((chance) => (left -= chance) < 0),
        )
      ];
    }
    let chosen = 0;
    let most = -1;
    for (let at = 0; at < plays.length; at++) {
      const appeal = this.matchUp.appeal(fight, plays[at]) + WHIM * this.luck[(draw + at) & LUCK_MASK];
      if (appeal > most) chosen = at;
      most = Math.max(most, appeal);
    }
    return plays[chosen];
  }

  /** A playout, in place. Once few cards are left and none is face down, the open search tells the rest. */
  play(fight: Fight, number: number, opening?: Play): number {
    const { me, them } = fight;
    for (let draw = number * STRIDE.playout, play = opening; ; draw += STRIDE.turn, play = undefined) {
      const isSettled = play === undefined && me.left + them.left <= FEW_CARDS && isOpen(fight);
      if (isSettled || fight.plays.length === 0) return this.solve(fight);
      play ??= this.choose(fight, draw + 1);
      fight.make(play, play < FIRST_CALL && this.luck[draw & LUCK_MASK] < fight.chance(play));
      this.work++;
    }
  }

  /**
   * The mean of `playout` for each of some choices, from about so much `work`. A choice gets no more of it once it is
   * behind by `margin` over the root of the playouts so far.
   */
  compare(count: number, work: number, margin: number, playout: (choice: number, number: number) => number): number[] {
    const [totals, tries] = [0, 0].map(() => Array<number>(count).fill(0));
    let shares = totals;
    for (let number = 0, end = this.work + work; number === 0 || this.work < end; number++, this.work++) {
      const floor = Math.max(...shares) - margin / Math.sqrt(number);
      shares = shares.map((share, choice) =>
        share < floor ? share : (totals[choice] += playout(choice, tries[choice]++)) / tries[choice],
      );
    }
    return shares;
  }

  /** A good move that the mover could find: both its worth in the open, if that is quick to tell, and its looks count. */
  favourite(fight: Fight, work: number): Play {
    const { plays, mover, me } = fight;
    const looks = isOpen(fight) ? 1e-6 : 0.5;
    const scoreOf = (worths: number[] = []): number[] =>
      plays.map((play, at) => (mover === me ? 1 : -1) * (worths[at] ?? 0) + looks * this.matchUp.appeal(fight, play));
    const scores =
      mover !== me && this.habit ? this.habitChances(fight) : scoreOf(this.solveEach([fight], plays, work)[0]);
    return plays[scores.indexOf(Math.max(...scores))];
  }
}
