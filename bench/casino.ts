// Rounds through the real rules, playing the advice, beside what the casino's trainer predicts for them.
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
import { Random, seedFromText } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { estimateOf, meanOf, predicted, report, scaled } from './support/measure';

const ROUNDS = Number(process.argv[2] ?? scaled(1_000_000));
/** An edge takes as long as a thousand rounds, so each shoe that is reached in play is dealt from many times. */
const ROUNDS_A_SHOE = 5000;
const BANK = 1e9;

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

const samples = new Map<string, { gaps: number[]; predictions: number[] }>();

function note(name: string, earned: number, prediction: number): void {
  const sample = samples.get(name) ?? { gaps: [], predictions: [] };
  sample.gaps.push(earned - prediction);
  sample.predictions.push(prediction);
  samples.set(name, sample);
}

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
    note('The edge: all rounds', earned, edge);
    note(`The edge: shoes that favour the ${edge > 0 ? 'player' : 'house'}`, earned, edge);
    if (advised === null) continue;
    note('The first advice: rounds with a choice', earned, advised);
    if (table.hands.length > 1) note('The first advice: splits', earned, advised);
    else if (table.hands[0].stake > LEAST_BET) note('The first advice: doubles', earned, advised);
  }
}

const figures = [...samples].map(([name, { gaps, predictions }]) => {
  const [prediction, { value, margin }] = [meanOf(predictions), estimateOf(gaps)];
  return predicted(name, prediction, { value: prediction + value, margin });
});
report('Bets earned a round from shoes of 1, 2 and 6 decks, beside the prediction', figures);
