import { z } from 'zod';
import { SIDES } from '../core/terms';
import { ALL_CARDS } from './cards';
import { BETWEEN_HANDS, HAND_ENDINGS, PLAYS, type BlackjackEvent, type BlackjackMove } from './model';

const card = z.enum(ALL_CARDS);

export const blackjackSetupSchema = z.strictObject({});

export const blackjackMoveSchema = z.strictObject({
  type: z.enum([...PLAYS, ...BETWEEN_HANDS]),
}) satisfies z.ZodType<BlackjackMove>;

export const blackjackEventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('shuffled'), order: z.array(card).max(ALL_CARDS.length).readonly() }),
  z.strictObject({ type: z.literal('hand-begun') }),
  z.strictObject({ type: z.literal('dealt'), to: z.enum(SIDES), card }),
  z.strictObject({ type: z.literal('hole-dealt'), card }),
  z.strictObject({ type: z.literal('stayed') }),
  z.strictObject({ type: z.literal('hole-shown') }),
  z.strictObject({ type: z.literal('settled'), ending: z.enum(HAND_ENDINGS) }),
  z.strictObject({ type: z.literal('left') }),
]) satisfies z.ZodType<BlackjackEvent>;
