import { ACE, TEN, VALUES, pileWithout, sizeOf, type Pile } from '@shared/blackjack/cards';
import { BLACKJACK_PAYS, type Worths } from '@shared/blackjack/casino/model';
import { FIRST_HANDS } from '@shared/blackjack/casino/shoe';
import { BEST_TOTAL, DEALER_STAYS_AT, bestTotal, totalOfValues } from '@shared/blackjack/hand';

/** The baseline: expectimax that remembers the player's hands and walks the dealer's whole tree for each of them. */
export function plainWorths(player: readonly number[], up: number, unseen: Pile): Worths {
  const shoe = [...unseen];
  let size = sizeOf(unseen);
  const known = new Map<string, number>();
  const canBeHole = (value: number): boolean => totalOfValues([up, value]).total < BEST_TOTAL;
  const holes = (): number => VALUES.reduce((sum, value) => sum + (canBeHole(value) ? shoe[value - 1] : 0), 0);

  function average(chanceOf: (value: number) => number, worthOf: (value: number) => number): number {
    let sum = 0;
    for (const value of VALUES) {
      const chance = chanceOf(value);
      if (chance === 0) continue;
      shoe[value - 1]--;
      size--;
      sum += chance * worthOf(value);
      shoe[value - 1]++;
      size++;
    }
    return sum;
  }

  const anyCard = (value: number): number => shoe[value - 1] / size;
  const holeCard = (value: number): number => (canBeHole(value) ? shoe[value - 1] / holes() : 0);
  const nextCard = (value: number): number => (shoe[value - 1] - holeCard(value)) / (size - 1);

  function dealerPlays(total: number, hardTotal: number, hasAce: boolean): number {
    const dealerTotal = bestTotal(hardTotal, hasAce);
    if (dealerTotal > BEST_TOTAL) return 1;
    if (dealerTotal >= DEALER_STAYS_AT) return Math.sign(total - dealerTotal);
    return average(anyCard, (value) => dealerPlays(total, hardTotal + value, hasAce || value === ACE));
  }

  function stay(hand: readonly number[]): number {
    const { total } = totalOfValues(hand);
    if (total > BEST_TOTAL) return -1;
    return average(holeCard, (hole) => dealerPlays(total, up + hole, up === ACE || hole === ACE));
  }

  const hit = (hand: readonly number[]): number => average(nextCard, (value) => best([...hand, value]));
  const double = (hand: readonly number[]): number => 2 * average(nextCard, (value) => stay([...hand, value]));

  function best(hand: readonly number[]): number {
    if (totalOfValues(hand).total > BEST_TOTAL) return -1;
    const key = hand.toSorted().join();
    const worth = known.get(key) ?? Math.max(stay(hand), hit(hand));
    known.set(key, worth);
    return worth;
  }

  function split(first: number): number {
    known.clear();
    const worthOf = (hand: number[]): number => (first === ACE ? stay(hand) : Math.max(best(hand), double(hand)));
    return 2 * average(nextCard, (second) => worthOf([first, second]));
  }

  const isFirst = player.length === 2;
  return {
    stay: stay(player),
    hit: hit(player),
    double: isFirst ? double(player) : null,
    split: isFirst && player[0] === player[1] ? split(player[0]) : null,
  };
}

/** Solves each first hand against each up card by itself, which is also all that a chart needs. */
export function plainEdge(shoe: Pile): number {
  let edge = 0;
  for (const up of VALUES) {
    for (const hand of [...FIRST_HANDS, [ACE, TEN]]) {
      let [chance, unseen] = [hand[0] === hand[1] ? 1 : 2, shoe];
      for (const value of [...hand, up]) {
        chance *= unseen[value - 1] / sizeOf(unseen);
        unseen = pileWithout(unseen, [value]);
      }
      if (chance === 0) continue;
      const beaten = up === ACE || up === TEN ? unseen[ACE + TEN - up - 1] / sizeOf(unseen) : 0;
      if (totalOfValues(hand).total === BEST_TOTAL) edge += chance * (1 - beaten) * BLACKJACK_PAYS;
      else {
        const worths = Object.values(plainWorths(hand, up, unseen)).filter((worth) => worth !== null);
        edge += chance * ((1 - beaten) * Math.max(...worths) - beaten);
      }
    }
  }
  return edge;
}
