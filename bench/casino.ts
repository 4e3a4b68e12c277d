import { casinoBrain } from '@shared/blackjack/brain/casino';
import { edgeOf } from '@shared/blackjack/brain/chart';
import {
  CASINO,
  LEAST_BET,
  SHOES,
  type CasinoMove,
  type CasinoTable,
  type Decks,
} from '@shared/blackjack/casino/model';
import { casinoRules as rules } from '@shared/blackjack/casino/rules';
import { nextShoe } from '@shared/blackjack/casino/table';
import { tableAfter } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { seedFromText } from '@shared/core/seed';
import { verdict } from './parts/targets';
import { estimateOf, printTable } from './report';

const ROUNDS = Number(process.argv[2] ?? 1_000_000);
/** An edge takes as long as a thousand rounds, so each shoe that is reached in play is dealt from many times. */
const ROUNDS_A_SHOE = 5000;
const BANK = 1e9;
/** In standard errors. Right odds are further off than this in one row of 370. */
const MOST_ERRORS = 3;

const random = new Random(seedFromText(`casino ${process.argv[3] ?? ''}`));

function after(table: CasinoTable, move: CasinoMove): CasinoTable {
  return tableAfter(rules, table, unwrap(rules.decide(table, 'me', move, random)));
}

function sitDown(decks: Decks): CasinoTable {
  const table = rules.lay({ variant: CASINO, decks, bank: BANK });
  return tableAfter(rules, table, rules.open(table, random));
}

interface Round {
  readonly table: CasinoTable;
  /** In bets, like `advised`. */
  readonly earned: number;
  /** The worth of the first advice, or null if a Blackjack left no choice. */
  readonly advised: number | null;
}

function playRound(from: CasinoTable): Round {
  let table = after(from, { type: 'bet', amount: LEAST_BET });
  let advised: number | null = null;
  for (let weighing; (weighing = casinoBrain.weigh(rules.knowledge(table, 'me')));) {
    const [best] = weighing.choices;
    advised ??= best.share / LEAST_BET;
    table = after(table, best.move);
  }
  return { table, advised, earned: (table.bank - from.bank) / LEAST_BET };
}

class Comparison {
  private readonly gaps: number[] = [];
  private predicted = 0;

  constructor(private readonly name: string) {}

  add(earned: number, predicted: number): void {
    this.gaps.push(earned - predicted);
    this.predicted += predicted;
  }

  row(): (string | number)[] {
    const { mean, margin } = estimateOf(this.gaps);
    const errors = mean / (margin / 1.96);
    const predicted = this.predicted / this.gaps.length;
    const figures = [predicted, predicted + mean, margin / 1.96].map((figure) => figure.toFixed(5));
    return [this.name, this.gaps.length, ...figures, errors.toFixed(2), verdict(Math.abs(errors) <= MOST_ERRORS)];
  }
}

const all = new Comparison('The edge: all rounds');
const favourable = new Comparison('The edge: shoes that favour the player');
const unfavourable = new Comparison('The edge: shoes that favour the house');
const firstAdvice = new Comparison('The first advice: rounds with a choice');
const doubled = new Comparison('The first advice: doubles');
const split = new Comparison('The first advice: splits');

const tables = SHOES.map(sitDown);
for (let shoe = 0; shoe * ROUNDS_A_SHOE < ROUNDS; shoe++) {
  const seat = shoe % tables.length;
  // Playing on brings each table to another depth, and through its reshuffles.
  for (let rounds = 1 + random.below(20); rounds > 0; rounds--) tables[seat] = playRound(tables[seat]).table;
  const reached = tables[seat];
  const edge = edgeOf(nextShoe(reached));
  const [gone, left] = [reached.order.slice(0, reached.drawn), reached.order.slice(reached.drawn)];

  for (let round = 0; round < ROUNDS_A_SHOE; round++) {
    const { table, earned, advised } = playRound({ ...reached, order: [...gone, ...random.shuffled(left)] });
    all.add(earned, edge);
    (edge > 0 ? favourable : unfavourable).add(earned, edge);
    if (advised === null) continue;
    firstAdvice.add(earned, advised);
    if (table.hands.length > 1) split.add(earned, advised);
    else if (table.hands[0].stake > LEAST_BET) doubled.add(earned, advised);
  }
}

console.log('Rounds through the real rules, playing the advice, from shoes of 1, 2 and 6 decks. In bets a round\n');
printTable(
  ['Prediction', 'Rounds', 'Predicted', 'Earned', 'Standard error', 'Errors apart', `Within ${MOST_ERRORS}`],
  [all, favourable, unfavourable, firstAdvice, doubled, split].map((comparison) => comparison.row()),
);
