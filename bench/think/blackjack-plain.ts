import { VALUES, pileWithout, sizeOf, type Pile } from '@shared/blackjack/cards';
import { BEST_TOTAL, DEALER_STAYS_AT, totalOfValues } from '@shared/blackjack/hand';
import type { Play, Situation } from '@shared/blackjack/model';

/** The baseline: expectimax that remembers the player's hands and walks the dealer's whole tree for each of them. */
export function plainOdds({ player, up, unseen, discards }: Situation): Record<Play, number> {
  const known = new Map<string, number>();

  function average(pile: Pile, worthOf: (value: number) => number): number {
    const size = sizeOf(pile);
    return VALUES.reduce((sum, value) => (pile[value - 1] ? sum + (pile[value - 1] / size) * worthOf(value) : sum), 0);
  }

  function holesIn(pile: Pile): Pile {
    return pile.map((count, at) => (totalOfValues([up, at + 1]).total === BEST_TOTAL ? 0 : count));
  }

  function dealerPlays(total: number, dealer: readonly number[], deck: Pile, next: Pile): number {
    const dealerTotal = totalOfValues(dealer).total;
    if (dealerTotal > BEST_TOTAL) return 1;
    if (dealerTotal >= DEALER_STAYS_AT) return Math.sign(total - dealerTotal);
    const source = sizeOf(deck) > 0 ? deck : next;
    return average(source, (value) => dealerPlays(total, [...dealer, value], pileWithout(source, [value]), next));
  }

  function stay(hand: readonly number[], pile: Pile, next: Pile): number {
    const { total } = totalOfValues(hand);
    return average(holesIn(pile), (hole) => dealerPlays(total, [up, hole], pileWithout(pile, [hole]), next));
  }

  function hit(hand: readonly number[], pile: Pile, next: Pile): number {
    if (sizeOf(pile) === 1) return average(next, (value) => best([...hand, value], pile, pileWithout(next, [value])));
    return average(holesIn(pile), (hole) =>
      average(pileWithout(pile, [hole]), (value) => best([...hand, value], pileWithout(pile, [value]), next)),
    );
  }

  function best(hand: readonly number[], pile: Pile, next: Pile): number {
    if (totalOfValues(hand).total > BEST_TOTAL) return -1;
    const key = `${pile.join()}/${next.join()}`;
    const worth = known.get(key) ?? Math.max(stay(hand, pile, next), hit(hand, pile, next));
    known.set(key, worth);
    return worth;
  }

  return { stay: stay(player, unseen, discards), hit: hit(player, unseen, discards) };
}
