import { ACE, BEST_TOTAL, bestTotal, DEALER_ENDS, DEALER_STAYS_AT, sizeOf, TEN, VALUES, type Odds } from '../cards';
import type { Situation } from '../classic/model';
import { BUST, CardsRunOutError, dealerGraphFor, KEY_STEPS, type DealerGraph, type Stock } from './dealer';

const KINDS = VALUES.length;

/** Values closer than this differ only by rounding. */
export const ROUNDING = 1e-12;

/** Expectimax over the sets of cards that the player can draw. A hand is its hard total, its ace and its key. */
export class Search {
  protected readonly dealer: DealerGraph;
  protected readonly stock: Stock;
  private readonly worths = new Map<number, number>();

  constructor({ up, unseen, discards }: Omit<Situation, 'player'>) {
    this.dealer = dealerGraphFor(up);
    this.stock = {
      unseen: Int32Array.from(unseen),
      discards: Int32Array.from(discards),
      unseenSize: sizeOf(unseen),
      discardsSize: sizeOf(discards),
    };
  }

  dealerEnds(): Odds['dealer'] {
    const chances = this.dealer.chances(this.stock);
    return Object.fromEntries(DEALER_ENDS.map((end, at) => [end, chances[at]])) as Odds['dealer'];
  }

  bustChance(hardTotal: number): number {
    let chance = 0;
    for (let kind = BEST_TOTAL - hardTotal; kind < KINDS; kind++) chance += this.drawChance(kind);
    return chance;
  }

  stay(total: number, _key: number): number {
    const chances = this.dealer.chances(this.stock);
    let worth = chances[BUST];
    for (let end = 0; end < BUST; end++) worth += chances[end] * Math.sign(total - DEALER_STAYS_AT - end);
    return worth;
  }

  /** Exact if it is above `toBeat`. Otherwise the search stops early, with some value that is not above it. */
  hit(hardTotal: number, hasAce: boolean, key: number, toBeat: number): number {
    const { stock } = this;
    const fromDiscards = stock.unseenSize === 1;
    if (fromDiscards && stock.discardsSize === 0) throw new CardsRunOutError();

    // Starts as if every card that does not bust the hand won it, and falls to the truth card by card.
    let ceiling = 1 - 2 * this.bustChance(hardTotal);
    for (let kind = 0; kind < Math.min(KINDS, BEST_TOTAL - hardTotal) && ceiling > toBeat; kind++) {
      const chance = this.drawChance(kind);
      if (chance === 0) continue;
      this.adjust(fromDiscards, kind, -1);
      const worth = this.best(hardTotal + kind + 1, hasAce || kind + 1 === ACE, key + KEY_STEPS[kind]);
      this.adjust(fromDiscards, kind, +1);
      ceiling -= chance * (1 - worth);
    }
    return ceiling;
  }

  protected best(hardTotal: number, hasAce: boolean, key: number): number {
    // Past a reshuffle the cards drawn no longer tell which one was left in the hole.
    const slot = this.stock.unseenSize === 1 ? ~(key * KINDS + this.stock.unseen.indexOf(1)) : key;
    let worth = this.worths.get(slot);
    if (worth === undefined) {
      const total = bestTotal(hardTotal, hasAce);
      const stay = this.hitIsFree(hardTotal, total) ? -Infinity : this.stay(total, key);
      worth = Math.max(stay, this.hit(hardTotal, hasAce, key, stay));
      this.worths.set(slot, worth);
    }
    return worth;
  }

  /**
   * Below 17 only a dealer's bust wins, and burning a card leaves its chance the same on average. So a card that
   * cannot bust the hand does no harm, unless it could bring a reshuffle forward.
   */
  private hitIsFree(hardTotal: number, total: number): boolean {
    return total < DEALER_STAYS_AT && hardTotal + TEN <= BEST_TOTAL && this.stock.unseenSize > this.dealer.longestDraw;
  }

  protected drawChance(kind: number): number {
    const { unseen, discards, unseenSize, discardsSize } = this.stock;
    if (unseenSize === 1) return discards[kind] / discardsSize;
    const inHole = kind === this.dealer.ruledOut ? 0 : unseen[kind] / this.dealer.holeCandidates(this.stock);
    return (unseen[kind] - inHole) / (unseenSize - 1);
  }

  protected adjust(inDiscards: boolean, kind: number, change: number): void {
    const { stock } = this;
    if (inDiscards) {
      stock.discards[kind] += change;
      stock.discardsSize += change;
    } else {
      stock.unseen[kind] += change;
      stock.unseenSize += change;
    }
  }
}

/** Exact, given that the dealer has no Blackjack. Some unseen card must fit that, and the hand must not be bust. */
export function oddsOf(situation: Situation): Odds {
  const search = new Search(situation);
  const hardTotal = situation.player.reduce((sum, value) => sum + value, 0);
  const hasAce = situation.player.includes(ACE);
  return {
    stay: search.stay(bestTotal(hardTotal, hasAce), 0),
    hit: search.hit(hardTotal, hasAce, 0, -Infinity),
    bust: search.bustChance(hardTotal),
    dealer: search.dealerEnds(),
  };
}
