import { Random, seedFromText } from '../../../core/random';
import { SHARE } from '../../../core/terms';
import { otherSeat, type Seat } from '../classic/model/seats';
import {
  afterCall,
  afterLoss,
  afterWin,
  BLOODED,
  CARDS_LEFT,
  countOf,
  FIRST_CALL,
  FORMATION_BITS,
  playsIn,
  SLOTS,
  sourceOf,
  targetOf,
  type Deal,
  type Formation,
  type Play,
} from './deal';

/** Inside the search a result runs from -1 to 1, so that the other side's is its negative, with no rounding. */
const LOST = -1;
const TIED = 0;
const WON = 1;
const shareOf = (result: number): number => (result - LOST) / (WON - LOST);

const MEMO_BITS = 15;
/** Above the nine clashes, four calls and their passes that a battle can have, and the nine moves of a turn. */
const MOST_PLIES = 32;
const MOST_PLAYS = 16;
/** Sure wins are tried first, then calls, then the dice and sure losses, since a win ends the search of a turn. */
const CALL_PROMISE = 0.9;

// One search runs at a time, so all share this memory. An entry counts only if it bears the current stamp.
const keys = new Int32Array(1 << MEMO_BITS);
const stamps = new Float64Array(1 << MEMO_BITS);
const floors = new Float64Array(1 << MEMO_BITS);
const ceilings = new Float64Array(1 << MEMO_BITS);
const promises = new Float64Array(MOST_PLIES * MOST_PLAYS);
let stamp = 0;

/**
 * Best play by both sides in one deal, as if each knew every card: expectiminimax with alpha-beta cuts. It is good
 * until the deal changes or another search begins. A share is that of the seat to move.
 */
export class OpenSearch {
  /** The positions that it has searched. */
  work = 0;
  /** Where no charm can read it, having won a clash makes no other position. */
  private readonly kept: number;

  constructor(private readonly deal: Deal) {
    this.kept = deal.matchUp.readsPoses ? -1 : ~BLOODED;
    stamp++;
  }

  share(by: Seat, own: Formation, foe: Formation): number {
    return shareOf(this.search(by, own, foe, LOST, WON, 0));
  }

  shareAfter(by: Seat, own: Formation, foe: Formation, play: Play): number {
    const chance = play < FIRST_CALL ? this.deal.chance(by, own, foe, play) : 0;
    return shareOf(this.after(by, own, foe, play, chance, LOST, WON, 0));
  }

  /** Exact between `low` and `high`. Outside them it is a bound, on that side. */
  private search(by: Seat, own: Formation, foe: Formation, low: number, high: number, ply: number): number {
    if ((own & CARDS_LEFT) === 0) return LOST;
    if ((foe & CARDS_LEFT) === 0) return WON;
    const lists = this.deal.matchUp.plays;
    const plays = playsIn(lists, own, foe);
    if (plays.length === 0) {
      if (playsIn(lists, foe, own).length === 0) return TIED;
      return -this.search(otherSeat(by), foe, own, -high, -low, ply + 1);
    }

    const key = ((((own & this.kept) << FORMATION_BITS) | (foe & this.kept)) << 1) | by;
    const at = Math.imul(key, 0x9e3779b1) >>> (32 - MEMO_BITS);
    const isKnown = stamps[at] === stamp && keys[at] === key;
    const floor = isKnown ? floors[at] : LOST;
    const ceiling = isKnown ? ceilings[at] : WON;
    if (floor >= high || floor === ceiling) return floor;
    if (ceiling <= low) return ceiling;

    this.work++;
    const best = this.bestOf(plays, by, own, foe, low, high, ply);
    keys[at] = key;
    stamps[at] = stamp;
    floors[at] = best > low ? best : floor;
    ceilings[at] = best < high ? best : ceiling;
    return best;
  }

  private bestOf(
    plays: readonly Play[],
    by: Seat,
    own: Formation,
    foe: Formation,
    low: number,
    high: number,
    ply: number,
  ): number {
    const base = ply * MOST_PLAYS;
    for (let at = 0; at < plays.length; at++) {
      promises[base + at] = plays[at] < FIRST_CALL ? this.deal.chance(by, own, foe, plays[at]) : CALL_PROMISE;
    }
    let best: number = LOST;
    for (let tried = 0; tried < plays.length && best < high; tried++) {
      let next = 0;
      for (let at = 1; at < plays.length; at++) if (promises[base + at] > promises[base + next]) next = at;
      const chance = promises[base + next];
      promises[base + next] = -1;
      const result = this.after(by, own, foe, plays[next], chance, best > low ? best : low, high, ply + 1);
      if (result > best) best = result;
    }
    return best;
  }

  private after(
    by: Seat,
    own: Formation,
    foe: Formation,
    play: Play,
    chance: number,
    low: number,
    high: number,
    ply: number,
  ): number {
    const next = otherSeat(by);
    const from = sourceOf(play);
    const to = targetOf(play);
    if (play >= FIRST_CALL) return -this.search(next, foe, afterCall(own, from, to), -high, -low, ply);
    if (chance === 1) return -this.search(next, afterLoss(foe, to), afterWin(own, from), -high, -low, ply);
    if (chance === 0) return -this.search(next, afterWin(foe, to), afterLoss(own, from), -high, -low, ply);

    // Each fall of the dice is searched only as finely as it can still matter.
    const miss = 1 - chance;
    const lostLow = (low - chance * WON) / miss;
    const lostHigh = (high - chance * LOST) / miss;
    const lost = this.after(by, own, foe, play, 0, Math.max(LOST, lostLow), Math.min(WON, lostHigh), ply);
    if (lost <= lostLow) return Math.min(low, chance * WON + miss * lost);
    if (lost >= lostHigh) return Math.max(high, chance * LOST + miss * lost);
    const wonLow = (low - miss * lost) / chance;
    const wonHigh = (high - miss * lost) / chance;
    const won = this.after(by, own, foe, play, 1, Math.max(LOST, wonLow), Math.min(WON, wonHigh), ply);
    const result = won === lost ? won : chance * won + miss * lost;
    if (won <= wonLow) return Math.min(low, result);
    return won >= wonHigh ? Math.max(high, result) : result;
  }
}

/** A call appeals like an attack with about one chance in three, and a little more with a card that fits the lane. */
const CALL = { appeal: 0.2, forFit: 0.3 };
/** The most that whim adds to a move's appeal. Without it, playouts would count on one fixed reply. */
const WHIM = 0.6;

/** Every playout with the same number reads the same draws, so that moves are compared under the same luck. */
const LUCK_MASK = 2 ** 14 - 1;
const STRIDE = { playout: 157, turn: 11 };
let luck: Float64Array | undefined;

function drawLuck(): Float64Array {
  const random = new Random(seedFromText('playouts'));
  return Float64Array.from({ length: LUCK_MASK + 1 }, () => random.fraction());
}

export function callAppeal({ matchUp, cards }: Deal, by: Seat, call: Play): number {
  return CALL.appeal + CALL.forFit * matchUp.fits(by)[3 * cards[by * SLOTS + sourceOf(call)] + targetOf(call)];
}

/** What a move looks like at a glance, to the side that makes it. */
export function appealOf(deal: Deal, by: Seat, own: Formation, foe: Formation, play: Play): number {
  return play < FIRST_CALL ? deal.seemingChance(by, own, foe, play) : callAppeal(deal, by, play);
}

/**
 * Quick battles to the end of one deal, in which each side goes by what it can see, and mostly makes the move that
 * appeals most. Once no card is face down and `searchUpTo` or fewer are left, the open search tells the rest.
 */
export class Playouts {
  readonly search: OpenSearch;
  private readonly luck = (luck ??= drawLuck());

  constructor(
    private readonly deal: Deal,
    private readonly searchUpTo: number,
    private readonly whim = WHIM,
  ) {
    this.search = new OpenSearch(deal);
  }

  /** The share of `first`, who is to move, and makes the `opening` move if there is one. */
  play(number: number, first: Seat, opening?: Play): number {
    const { deal, luck } = this;
    const lists = deal.matchUp.plays;
    let by = first;
    let own = deal.formations[by];
    let foe = deal.formations[otherSeat(by)];
    for (let draw = number * STRIDE.playout, forced = opening; ; draw += STRIDE.turn, forced = undefined) {
      const plays = playsIn(lists, own, foe);
      if (forced === undefined && this.isSettled(by, own, foe, plays)) {
        const share = this.search.share(by, own, foe);
        return by === first ? share : SHARE.win - share;
      }
      let moved = own;
      if (plays.length > 0) {
        const play = forced ?? this.choose(by, own, foe, plays, draw);
        const from = sourceOf(play);
        const to = targetOf(play);
        if (play >= FIRST_CALL) moved = afterCall(own, from, to);
        else {
          const wins = luck[draw & LUCK_MASK] < deal.chance(by, own, foe, play);
          moved = wins ? afterWin(own, from) : afterLoss(own, from);
          foe = wins ? afterLoss(foe, to) : afterWin(foe, to);
        }
      }
      own = foe;
      foe = moved;
      by = otherSeat(by);
    }
  }

  private isSettled(by: Seat, own: Formation, foe: Formation, plays: readonly Play[]): boolean {
    const { deal } = this;
    if ((own & CARDS_LEFT) === 0 || (foe & CARDS_LEFT) === 0) return true;
    if (plays.length === 0) return playsIn(deal.matchUp.plays, foe, own).length === 0;
    return countOf(own) + countOf(foe) <= this.searchUpTo && !deal.hides(by, own) && !deal.hides(otherSeat(by), foe);
  }

  private choose(by: Seat, own: Formation, foe: Formation, plays: readonly Play[], draw: number): Play {
    let chosen = plays[0];
    let most = -1;
    for (let at = 0; plays.length > 1 && at < plays.length; at++) {
      const appeal = appealOf(this.deal, by, own, foe, plays[at]) + this.whim * this.luck[(draw + 1 + at) & LUCK_MASK];
      if (appeal <= most) continue;
      most = appeal;
      chosen = plays[at];
    }
    return chosen;
  }
}
