import { z } from 'zod';
import { classicVariant, PRACTICE, REGULAR } from '../core/schemas';
import { CLASSIC } from '../core/terms';
import { ALL_CARDS, HAND_ENDINGS } from './cards';
import { CASINO } from './casino/model';
import { card, commonEvents, decks } from './casino/schemas';
import { BETWEEN_HANDS, PLAYS } from './classic/model';

const table = { kind: z.literal('blackjack'), variant: z.enum([CLASSIC, CASINO]).optional(), decks: decks.optional() };

const start = z
  .discriminatedUnion('mode', [z.strictObject({ ...table, ...REGULAR }), z.strictObject({ ...table, ...PRACTICE })])
  .refine((request) => request.variant === CASINO || request.decks === undefined, {
    path: ['decks'],
    message: 'Only the casino table has a shoe',
  });

const setup = z.strictObject({ variant: classicVariant });
const move = z.strictObject({ type: z.enum([...PLAYS, ...BETWEEN_HANDS]) });

const event = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('shuffled'), order: z.array(card).max(ALL_CARDS.length).readonly() }),
  z.strictObject({ type: z.literal('hand-begun') }),
  z.strictObject({ type: z.literal('stayed') }),
  z.strictObject({ type: z.literal('settled'), ending: z.enum(HAND_ENDINGS) }),
  ...commonEvents,
]);

export const blackjackSchemas = { start, setup, move, event };
export type BlackjackStart = z.infer<typeof start>;
