import { z } from 'zod';
import type { ProgressPart } from '../../core/definition';
import { count } from '../../core/schemas';
import { SIDES } from '../../core/terms';
import { ACE, ALL_CARDS, BEST_TOTAL, HAND_ENDINGS, sizeOf, TEN, VALUES } from '../cards';
import { NEW_BANK } from './bank';
import { NEW_RECORD, type Drill } from './drills';
import { CASINO, CASINO_PLAYS, LEAST_BET, MOST_BET, SHOES } from './model';
import { fullShoe } from './shoe';

const LARGEST_SHOE = fullShoe(6);
/** A split, with both hands doubled. */
const MOST_AT_STAKE = 4 * MOST_BET;
/** Above what the chart and the drills keep, so that they can keep less and still read what is saved. */
const LONGEST_LIST = 500;

export const card = z.enum(ALL_CARDS);
export const decks = z.literal(SHOES);
export const play = z.enum(CASINO_PLAYS);

const value = z.int().min(ACE).max(TEN);
const bet = z.int().min(LEAST_BET).max(MOST_BET).multipleOf(LEAST_BET);
const net = z.int().min(-MOST_AT_STAKE).max(MOST_AT_STAKE);
const pile = z
  .array(
    z
      .int()
      .min(0)
      .max(LARGEST_SHOE[TEN - 1]),
  )
  .length(VALUES.length)
  .readonly();
const situation = z.strictObject({
  player: z.array(value).min(2).max(BEST_TOTAL).readonly(),
  up: value,
  unseen: pile,
  isSplit: z.boolean(),
  spareBets: z.int().min(0).max(2),
});

const setup = z.strictObject({ variant: z.literal(CASINO), decks, bank: count });

const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum([...CASINO_PLAYS, 'refill', 'leave']) }),
  // Any number, so that it is the rules that refuse a bet, and with the reason.
  z.strictObject({ type: z.literal('bet'), amount: z.number() }),
]);

/** Those that the first table has too. */
export const commonEvents = [
  z.strictObject({ type: z.literal('dealt'), to: z.enum(SIDES), card }),
  z.strictObject({ type: z.literal('hole-dealt'), card }),
  z.strictObject({ type: z.literal('hole-shown') }),
  z.strictObject({ type: z.literal('left') }),
] as const;

const event = z.discriminatedUnion('type', [
  ...commonEvents,
  z.strictObject({ type: z.literal('shoe-shuffled'), order: z.array(card).max(sizeOf(LARGEST_SHOE)).readonly() }),
  z.strictObject({ type: z.literal('bet'), amount: bet, shoe: pile }),
  z.strictObject({ type: z.literal('chose'), play, situation }),
  z.strictObject({ type: z.literal('next-hand') }),
  z.strictObject({
    type: z.literal('paid'),
    endings: z.array(z.enum(HAND_ENDINGS)).max(2).readonly(),
    net,
    bank: count,
  }),
  z.strictObject({ type: z.literal('refilled') }),
]);

export const casinoSchemas = { setup, move, event };

const round = z.object({ bet, shoe: pile, choices: z.array(z.object({ play, situation })).max(2 * BEST_TOTAL) });

// With defaults, a bad value in an imported file does not cost those beside it. Chips that are missing are damage.
const counter = count.default(0);

const bank = z.object({
  chips: count,
  refills: counter,
  trail: z
    .array(z.object({ number: count, net, bank: count, expected: z.union([z.number(), round]) }))
    .max(LONGEST_LIST)
    .default([]),
  inPlay: round.nullable().default(null),
});

const QUESTIONS = {
  strategy: z.object({ drill: z.literal('strategy'), decks, player: z.array(value).length(2), up: value }),
  running: z.object({ drill: z.literal('running'), cards: z.array(card).min(1).max(ALL_CARDS.length) }),
  true: z.object({
    drill: z.literal('true'),
    runningCount: z.int().min(-99).max(99),
    decksLeft: z.number().min(0.5).max(6),
  }),
};

function recordOf(drill: Drill): z.ZodType<typeof NEW_RECORD> {
  const missed = z.object({ question: QUESTIONS[drill], due: count, timesRight: count });
  return z
    .object({
      asked: counter,
      right: counter,
      streak: counter,
      bestStreak: counter,
      missed: z.array(missed).max(LONGEST_LIST).default([]),
    })
    .prefault({});
}

const NEW_PROGRESS = { bank: NEW_BANK, drills: { strategy: NEW_RECORD, running: NEW_RECORD, true: NEW_RECORD } };
export type CasinoProgress = typeof NEW_PROGRESS;

const drills = z.object({ strategy: recordOf('strategy'), running: recordOf('running'), true: recordOf('true') });

export const casinoProgress: ProgressPart<CasinoProgress> = {
  schema: z.object({
    bank: (bank as z.ZodType<typeof NEW_BANK>).default(NEW_BANK),
    drills: drills.default(NEW_PROGRESS.drills),
  }),
  fresh: () => NEW_PROGRESS,
};
