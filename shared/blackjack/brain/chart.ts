import { ACE, TEN, VALUES, pileWithout, sizeOf, type Pile } from '../cards';
import {
  BLACKJACK_PAYS,
  CHART_PARTS,
  FULL_SPARE,
  type CasinoPlay,
  type ChartRow,
  type Decks,
  type ShoeReport,
  type Worths,
} from '../casino/model';
import { countsOf, FIRST_HANDS, fullShoe, rowOf } from '../casino/shoe';
import { bestFirst, CasinoSearch, isBest } from './casino-search';

type Row = Pick<ChartRow, 'part' | 'value'>;

const isSameRow = (a: Row, b: Row): boolean => a.part === b.part && a.value === b.value;

const ROWS: readonly Row[] = FIRST_HANDS.map(rowOf)
  .filter((row, at, all) => all.findIndex((other) => isSameRow(row, other)) === at)
  .sort((a, b) => CHART_PARTS.indexOf(a.part) - CHART_PARTS.indexOf(b.part) || a.value - b.value);

const rowIndexOf = (hand: readonly number[]): number => ROWS.findIndex((row) => isSameRow(row, rowOf(hand)));

interface Column {
  /** Of a round with this up card. */
  readonly worth: number;
  /** By row: each play's worth, summed over the row's hands by their chances. Null where there is no such hand. */
  readonly cells: readonly (Worths | null)[];
}

function chanceOf([low, high]: readonly number[], stock: Pile): number {
  const size = sizeOf(stock);
  const ways = low === high ? stock[low - 1] * (stock[low - 1] - 1) : 2 * stock[low - 1] * stock[high - 1];
  return ways / (size * (size - 1));
}

function dealerBlackjackChance(up: number, unseen: Pile): number {
  return up === ACE || up === TEN ? unseen[ACE + TEN - up - 1] / sizeOf(unseen) : 0;
}

function added(sum: Worths | null, { hit, stay, double, split }: Worths, weight: number): Worths {
  return {
    hit: (sum?.hit ?? 0) + weight * hit,
    stay: (sum?.stay ?? 0) + weight * stay,
    double: double === null ? null : (sum?.double ?? 0) + weight * double,
    split: split === null ? null : (sum?.split ?? 0) + weight * split,
  };
}

function solveColumn(up: number, shoe: Pile, spareBets: number): Column {
  const cells = ROWS.map((): Worths | null => null);
  if (shoe[up - 1] === 0) return { worth: 0, cells };
  const stock = pileWithout(shoe, [up]);
  const search = new CasinoSearch(up, stock);

  const natural = [ACE, TEN];
  let worth = chanceOf(natural, stock) * BLACKJACK_PAYS * (1 - dealerBlackjackChance(up, pileWithout(stock, natural)));
  for (const hand of FIRST_HANDS) {
    const chance = chanceOf(hand, stock);
    if (chance === 0) continue;
    const unseen = pileWithout(stock, hand);
    const lostAtOnce = dealerBlackjackChance(up, unseen);
    worth -= chance * lostAtOnce;
    if (lostAtOnce === 1) continue;
    const split = hand[0] === hand[1] && spareBets > 0 ? search.split(hand[0], hand, spareBets > 1) : null;
    const worths = { ...search.worthsOf([], hand, spareBets > 0), split };
    const [row, weight] = [rowIndexOf(hand), chance * (1 - lostAtOnce)];
    worth += weight * bestFirst(worths)[0].worth;
    cells[row] = added(cells[row], worths, weight);
  }
  return { worth, cells };
}

function solve(shoe: Pile, spareBets: number): Column[] {
  return VALUES.map((up) => solveColumn(up, shoe, spareBets));
}

function edgeIn(columns: readonly Column[], shoe: Pile): number {
  return columns.reduce((sum, { worth }, at) => sum + worth * shoe[at], 0) / sizeOf(shoe);
}

/** The value of a round before the deal, in bets. */
export function edgeOf(shoe: Pile, spareBets = FULL_SPARE): number {
  return edgeIn(solve(shoe, spareBets), shoe);
}

const freshShoes = new Map<string, Column[]>();

function solveFresh(decks: Decks, spareBets: number): Column[] {
  const key = `${decks} ${spareBets}`;
  const columns = freshShoes.get(key) ?? solve(fullShoe(decks), spareBets);
  freshShoes.set(key, columns);
  return columns;
}

function playIn(cell: Worths | null): CasinoPlay | null {
  return cell && bestFirst(cell)[0].play;
}

/** What the chart of a fresh shoe says to these first two cards. */
export function basicPlay(decks: Decks, hand: readonly number[], up: number): CasinoPlay | null {
  return playIn(solveFresh(decks, FULL_SPARE)[up - 1].cells[rowIndexOf(hand)] ?? null);
}

/** It neither names nor counts on a double or a split that `spareBets` cannot cover. */
export function reportOn(decks: Decks, shoe: Pile, spareBets = FULL_SPARE): ShoeReport {
  const fresh = solveFresh(decks, spareBets);
  const columns = sizeOf(shoe) === sizeOf(fullShoe(decks)) ? fresh : solve(shoe, spareBets);
  const chart = ROWS.map((row, at) => ({
    ...row,
    cells: columns.map(({ cells: { [at]: worths } }, up) => {
      if (!worths) return null;
      const usual = playIn(fresh[up].cells[at]);
      return usual && isBest(usual, worths)
        ? { play: usual, freshPlay: null }
        : { play: bestFirst(worths)[0].play, freshPlay: usual };
    }),
  }));
  return { edge: edgeIn(columns, shoe), cards: sizeOf(shoe), ...countsOf(shoe), chart };
}
