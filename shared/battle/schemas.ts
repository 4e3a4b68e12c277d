import { z } from 'zod';
import { LEVELS, OUTCOMES, SIDES } from '../core/terms';
import { CARD_TYPES, LANES, type TypedCard } from './card';
import { FULL_DECK, isCardId } from './catalog';
import { FIRST_CARDS } from './first-release';
import { HAND_SIZE, MAX_CAPTIVES, MIN_COLLECTION } from './limits';
import type { BattleEvent, BattleMove, BattleSetup } from './model';
import { isRivalId } from './rivals';

const side = z.enum(SIDES);
const lane = z.enum(LANES);
const value = z.int().min(1).max(9);
const die = z.int().min(1).max(6);
const values = z.tuple([value, value, value]).readonly();
const cardId = z.string().max(80).refine(isCardId, { error: 'unknown card' });
const lineup = z.tuple([cardId, cardId, cardId]).readonly();
const hand = z
  .array(z.strictObject({ id: cardId, attack: values, defend: values }))
  .length(HAND_SIZE)
  .readonly();

function cardIds(fewest: number, most: number = FULL_DECK.length): z.ZodType<readonly string[], readonly string[]> {
  return z
    .array(cardId)
    .min(fewest)
    .max(most)
    .refine((ids) => new Set(ids).size === ids.length, { error: 'duplicate card' });
}

const typedCards = z.array(z.strictObject({ id: cardId, type: z.enum(CARD_TYPES), attack: values, defend: values }));

function firstValues(deck: readonly string[]): TypedCard[] {
  return deck
    .flatMap((wanted) => FIRST_CARDS.filter(([id]) => id === wanted))
    .map(([id, type, , attack, defend]) => ({ id, type, attack, defend }));
}

export const battleSetupSchema = z
  .strictObject({
    rivalId: z.string().max(80).refine(isRivalId, { error: 'unknown rival' }),
    level: z.enum(LEVELS),
    deck: cardIds(HAND_SIZE),
    theirDeck: cardIds(HAND_SIZE),
    cards: z.strictObject({ me: typedCards, them: typedCards }).optional(),
    stakes: z
      .strictObject({
        owned: cardIds(MIN_COLLECTION),
        rivalCards: cardIds(HAND_SIZE),
        captives: cardIds(0, MAX_CAPTIVES),
      })
      .nullable(),
  })
  .transform((setup) => ({
    ...setup,
    cards: setup.cards ?? { me: firstValues(setup.deck), them: firstValues(setup.theirDeck) },
  })) satisfies z.ZodType<BattleSetup>;

export const battleMoveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), lineup }),
  z.strictObject({ type: z.literal('attack'), from: lane, to: lane }),
  z.strictObject({ type: z.literal('concede') }),
  z.strictObject({ type: z.literal('take'), card: cardId.nullable() }),
]) satisfies z.ZodType<BattleMove>;

export const battleEventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('dealt'), hands: z.strictObject({ me: hand, them: hand }) }),
  z.strictObject({ type: z.literal('placed'), side, lineup }),
  z.strictObject({ type: z.literal('coin'), first: side }),
  z.strictObject({
    type: z.literal('clash'),
    by: side,
    from: lane,
    to: lane,
    attacker: cardId,
    defender: cardId,
    winner: z.enum(['attacker', 'defender']),
    attack: value,
    defend: value,
    dice: z.tuple([die, die]).readonly().nullable(),
  }),
  z.strictObject({ type: z.literal('ended'), outcome: z.enum(OUTCOMES), conceded: z.boolean() }),
  z.strictObject({ type: z.literal('freed'), cards: cardIds(1, MAX_CAPTIVES) }),
  z.strictObject({ type: z.literal('offered'), cards: cardIds(1) }),
  z.strictObject({ type: z.literal('prize'), card: cardId.nullable() }),
  z.strictObject({ type: z.literal('captured'), card: cardId, sentHome: cardId.nullable() }),
  z.strictObject({
    type: z.literal('no-exchange'),
    reason: z.enum(['tie', 'no-stakes', 'own-them-all', 'rival-has-them-all', 'last-five-cards']),
  }),
]) satisfies z.ZodType<BattleEvent>;
