import { ACE, BEST_TOTAL, bestTotal, DEALER_STAYS_AT, pileOf, pileWithout, VALUES, type Pile } from '../cards';
import { CASINO_PLAYS, type CasinoPlay, type CasinoSituation, type Worths } from '../casino/model';
import { playsIn } from '../casino/table';
import { BUST, CardsRunOutError, dealerTreeFor, KEY_STEPS, type DealerTree } from './dealer';
import { ROUNDING, Search } from './odds';

const NO_DISCARDS = pileOf([]);

/**
 * Adds doubles and split hands to the first table's search. Every hand is drawn from one stock and known by the cards
 * that it took, so all the hands of a chart's column share what has been solved.
 */
export class CasinoSearch extends Search {
  private readonly tree: DealerTree;

  /** `stock` holds the hole card and all that the hands can be dealt, but not the up card. */
  constructor(
    private readonly up: number,
    stock: Pile,
    /** The dealer's chances by the key of the cards that have left the stock, which split hands share. */
    private readonly ends = new Map<number, number[]>(),
  ) {
    super({ up, unseen: stock, discards: NO_DISCARDS });
    this.tree = dealerTreeFor(up);
  }

  override stay(total: number, key: number): number {
    if (this.stock.unseenSize <= this.dealer.longestDraw) return super.stay(total, key);
    let chances = this.ends.get(key);
    if (!chances) this.ends.set(key, (chances = this.tree.chances(this.stock)));
    // A sure win, less what each total of the dealer's takes from that.
    let worth = 1;
    for (let end = 0; end < BUST; end++) worth -= chances[end] * (1 - Math.sign(total - DEALER_STAYS_AT - end));
    return worth;
  }

  /** `held` cards are out of the stock already, and are the same at every call. `dealt` ones come out of it now. */
  worthsOf(held: readonly number[], dealt: readonly number[], mayDouble: boolean): Omit<Worths, 'split'> {
    const hand = [...held, ...dealt];
    const hardTotal = hand.reduce((sum, value) => sum + value, 0);
    const hasAce = hand.includes(ACE);
    const key = dealt.reduce((sum, value) => sum + KEY_STEPS[value - 1], 0);
    for (const value of dealt) this.adjust(false, value - 1, -1);
    const worths = {
      stay: this.stay(bestTotal(hardTotal, hasAce), key),
      hit: this.hit(hardTotal, hasAce, key, -Infinity),
      double: mayDouble ? this.double(hardTotal, hasAce, key, -Infinity) : null,
    };
    for (const value of dealt) this.adjust(false, value - 1, +1);
    return worths;
  }

  /** Both hands of a split. `dealt` is the pair, unless it is out of the stock already. */
  split(value: number, dealt: readonly number[], mayDouble: boolean): number {
    const search = new CasinoSearch(this.up, pileWithout([...this.stock.unseen], dealt), this.ends);
    return 2 * search.splitHand(value, dealt.length * KEY_STEPS[value - 1], mayDouble);
  }

  private splitHand(value: number, key: number, mayDouble: boolean): number {
    return VALUES.reduce((sum, second) => {
      const chance = this.nextChance(second - 1);
      if (chance === 0) return sum;
      const hand = [value + second, value === ACE || second === ACE, key + KEY_STEPS[second - 1]] as const;
      this.adjust(false, second - 1, -1);
      let worth = value === ACE ? this.stay(bestTotal(hand[0], true), hand[2]) : this.best(...hand);
      if (mayDouble && value !== ACE) worth = Math.max(worth, this.double(...hand, worth));
      this.adjust(false, second - 1, +1);
      return sum + chance * worth;
    }, 0);
  }

  /** Like `hit`, it stops as soon as it cannot be above `toBeat`. */
  private double(hardTotal: number, hasAce: boolean, key: number, toBeat: number): number {
    let ceiling = 2 - 4 * this.bustChance(hardTotal);
    for (let value = ACE; value <= Math.min(VALUES.length, BEST_TOTAL - hardTotal) && ceiling > toBeat; value++) {
      const chance = this.nextChance(value - 1);
      if (chance === 0) continue;
      this.adjust(false, value - 1, -1);
      const total = bestTotal(hardTotal + value, hasAce || value === ACE);
      ceiling -= 2 * chance * (1 - this.stay(total, key + KEY_STEPS[value - 1]));
      this.adjust(false, value - 1, +1);
    }
    return ceiling;
  }

  private nextChance(kind: number): number {
    if (this.stock.unseenSize === 1) throw new CardsRunOutError();
    return this.drawChance(kind);
  }
}

/** Exact, given that the dealer has no Blackjack. Some unseen card must fit that, and the hand must not be bust. */
export function worthsIn(situation: CasinoSituation): Worths {
  const { player, up, unseen, spareBets } = situation;
  const plays = playsIn(situation);
  const search = new CasinoSearch(up, unseen);
  return {
    ...search.worthsOf(player, [], plays.includes('double')),
    split: plays.includes('split') ? search.split(player[0], [], spareBets > 1) : null,
  };
}

/** The first choice of a round, with a bank that covers everything. */
export function firstChoice(player: readonly number[], up: number, shoe: Pile): CasinoSituation {
  return { player, up, unseen: pileWithout(shoe, [...player, up]), isSplit: false, spareBets: 2 };
}

/** Among equals, the play that risks least. */
const CAUTIOUS_FIRST = ['stay', ...CASINO_PLAYS.filter((play) => play !== 'stay')] as const;

export function bestFirst(worths: Worths): { play: CasinoPlay; worth: number }[] {
  return CAUTIOUS_FIRST.flatMap((play) => (worths[play] === null ? [] : { play, worth: worths[play] })).sort((a, b) =>
    Math.abs(a.worth - b.worth) < ROUNDING ? 0 : b.worth - a.worth,
  );
}

export function isBest(play: CasinoPlay, worths: Worths): boolean {
  return (worths[play] ?? -Infinity) > bestFirst(worths)[0].worth - ROUNDING;
}
