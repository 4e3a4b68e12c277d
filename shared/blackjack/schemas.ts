import { z } from 'zod';
import { classicVariant, PRACTICE, REGULAR } from '../core/schemas';
import { CLASSIC, SIDES } from '../core/terms';
import { ALL_CARDS } from './cards';
import { CASINO, CASINO_PLAYS } from './casino/model';
import { betMove, card, casinoEvents, casinoSetup, decks } from './casino/schemas';
import { BETWEEN_HANDS, HAND_ENDINGS } from './model';

const table = { kind: z.literal('blackjack'), variant: z.enum([CLASSIC, CASINO]).optional(), decks: decks.optional() };

const start = z
  .discriminatedUnion('mode', [z.strictObject({ ...table, ...REGULAR }), z.strictObject({ ...table, ...PRACTICE })])
  .refine((request) => request.variant === CASINO || request.decks === undefined, {
    path: ['decks'],
    message: 'Only the casino table has a shoe',
  });

const setup = z.union([z.strictObject({ variant: classicVariant }), casinoSetup]);

const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum([...CASINO_PLAYS, ...BETWEEN_HANDS, 'refill']) }),
  betMove,
]);

const event = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('shuffled'), order: z.array(card).max(ALL_CARDS.length).readonly() }),
  z.strictObject({ type: z.literal('hand-begun') }),
  z.strictObject({ type: z.literal('dealt'), to: z.enum(SIDES), card }),
  z.strictObject({ type: z.literal('hole-dealt'), card }),
  z.strictObject({ type: z.literal('stayed') }),
  z.strictObject({ type: z.literal('hole-shown') }),
  z.strictObject({ type: z.literal('settled'), ending: z.enum(HAND_ENDINGS) }),
  z.strictObject({ type: z.literal('left') }),
  ...casinoEvents,
]);

export const blackjackSchemas = { start, setup, move, event };
