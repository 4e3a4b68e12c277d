import { z } from 'zod';
import { classicVariant, PRACTICE, REGULAR } from '../core/schemas';
import { SIDES } from '../core/terms';
import { ALL_CARDS } from './cards';
import { BETWEEN_HANDS, HAND_ENDINGS, PLAYS } from './model';

const card = z.enum(ALL_CARDS);

const kind = z.literal('blackjack');

const start = z.discriminatedUnion('mode', [
  z.strictObject({ kind, ...REGULAR }),
  z.strictObject({ kind, ...PRACTICE }),
]);

const setup = z.strictObject({ variant: classicVariant });

const move = z.strictObject({
  type: z.enum([...PLAYS, ...BETWEEN_HANDS]),
});

const event = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('shuffled'), order: z.array(card).max(ALL_CARDS.length).readonly() }),
  z.strictObject({ type: z.literal('hand-begun') }),
  z.strictObject({ type: z.literal('dealt'), to: z.enum(SIDES), card }),
  z.strictObject({ type: z.literal('hole-dealt'), card }),
  z.strictObject({ type: z.literal('stayed') }),
  z.strictObject({ type: z.literal('hole-shown') }),
  z.strictObject({ type: z.literal('settled'), ending: z.enum(HAND_ENDINGS) }),
  z.strictObject({ type: z.literal('left') }),
]);

export const blackjackSchemas = { start, setup, move, event };
