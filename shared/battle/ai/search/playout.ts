import { Random } from '../../../core/random';
import { seedFromText } from '../../../core/seed';
import { SHARE } from '../../../core/terms';
import { otherSeat, type Seat } from '../classic/model/stage';
import type { Deal } from './deal';
import {
  afterCall,
  afterLoss,
  afterWin,
  BERTHS,
  CARDS_LEFT,
  countOf,
  FIRST_CALL,
  playsIn,
  sourceOf,
  targetOf,
  type Formation,
  type Play,
} from './formation';
import { OpenSearch } from './open-search';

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
  return CALL.appeal + CALL.forFit * matchUp.fits(by)[3 * cards[by * BERTHS + sourceOf(call)] + targetOf(call)];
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
      const appeal = appealOf(this.deal, by, own, foe, plays[at]) + WHIM * this.luck[(draw + 1 + at) & LUCK_MASK];
      if (appeal <= most) continue;
      most = appeal;
      chosen = plays[at];
    }
    return chosen;
  }
}
