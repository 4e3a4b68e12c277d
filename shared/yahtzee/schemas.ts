import { z } from 'zod';
import { classicVariant, DUO, duoSchema, PRACTICE, REGULAR } from '../core/schemas';
import { LEVELS, OUTCOMES, SIDES } from '../core/terms';
import { CATEGORIES, PLACES } from './model';
import { arePlaces } from './scoring';

const side = z.enum(SIDES);
const places = z
  .array(z.int())
  .max(PLACES.length)
  .refine(arePlaces, 'expected places from 0 to 4, in rising order and each once');

const kind = z.literal('yahtzee');
const level = z.enum(LEVELS);

const start = z.discriminatedUnion('mode', [
  z.strictObject({ kind, level, ...REGULAR }),
  z.strictObject({ kind, level, ...PRACTICE }),
  z.strictObject({ kind, ...DUO }),
]);

const setup = z.strictObject({ variant: classicVariant, level, duo: duoSchema.optional() });

const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('roll') }),
  z.strictObject({ type: z.literal('reroll'), places: places.readonly() }),
  z.strictObject({ type: z.literal('abandon') }),
]);

const event = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('kept'), side, places }),
  z.strictObject({ type: z.literal('rolled'), side, faces: z.array(z.int().min(1).max(6)).min(1).max(PLACES.length) }),
  z.strictObject({
    type: z.literal('scored'),
    side,
    category: z.enum(CATEGORIES).nullable(),
    points: z.int().min(0).max(30),
  }),
  z.strictObject({ type: z.literal('ended'), outcome: z.enum(OUTCOMES), abandoned: z.boolean() }),
]);

export const yahtzeeSchemas = { start, setup, move, event };
export type YahtzeeStart = z.infer<typeof start>;
