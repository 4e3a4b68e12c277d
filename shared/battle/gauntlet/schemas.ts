import { z } from 'zod';
import { SEED_PATTERN } from '../../core/random';
import { classicVariant, DAILY, PRACTICE, REGULAR } from '../../core/schemas';
import { LEVELS } from '../../core/terms';
import { HAND_SIZE, MAX_DECK, MAX_VALUE } from '../content/card';
import { battleParts, battleSchemas } from '../rules/schemas';
import {
  draftedSize,
  ENCOUNTER_IDS,
  KIT_IDS,
  OFFER_SIZE,
  RANKS,
  REWARD_KINDS,
  SAVED_LIMIT,
  STOP_KINDS,
} from './limits';
import { planSchema, secondReleasePlan } from './plan';
import { poolCard, runRecord, valuePlace } from './record-schemas';

const { cardId, cardIds, rivalId, charm, charms, tableRules, talent, talents, place, attack, call, concede } =
  battleParts;

const kind = z.literal('gauntlet');
const rank = z.literal(RANKS);
const kit = z.enum(KIT_IDS);

const start = z.discriminatedUnion('mode', [
  z.strictObject({ kind, rank, kit, ...REGULAR }),
  z.strictObject({ kind, rank, kit, ...PRACTICE }),
  z.strictObject({ kind, ...DAILY }),
]);

const setup = z
  .strictObject({
    variant: classicVariant,
    rank,
    /** The Full Deck as it was when the run began. A run reads this, never the catalog. */
    pool: z
      .array(poolCard.extend({ id: cardId, talents: talents.optional() }))
      .max(MAX_DECK)
      .refine((pool) => new Set(pool.map(({ id }) => id)).size === pool.length, {
        error: 'duplicate card',
        params: { problem: 'duplicate' },
      }),
    plan: planSchema.optional(),
  })
  .transform(({ plan, ...rest }) => ({ ...rest, plan: plan ?? secondReleasePlan(rest.rank) }))
  .refine(
    ({ pool, plan }) =>
      pool.length >= Math.max(draftedSize(plan) * OFFER_SIZE, plan.limits.deck + OFFER_SIZE, plan.tierSpread.length) &&
      (plan.kit?.cards ?? []).every((card) => pool.some(({ id }) => id === card)),
    { path: ['pool'], error: 'too few cards for its plan' },
  );

/** What can be done with an offer. In a market the first three are purchases. */
const deals = [
  /** A reward may come with a `drop`, and so may a purchase for a full deck. */
  z.strictObject({ type: z.literal('add'), card: cardId, drop: cardId.nullable() }),
  z.strictObject({ type: z.literal('wear'), charm, replace: charm.nullable() }),
  z.strictObject({ type: z.literal('drop'), card: cardId }),
  z.strictObject({ type: z.literal('hone'), card: cardId, values: z.tuple([valuePlace, valuePlace]).readonly() }),
  /** At an altar: `heir` gains the talents of `card`, which leaves the deck. */
  z.strictObject({ type: z.literal('sacrifice'), card: cardId, heir: cardId }),
  /** An encounter's terms, with the card that they ask for and the charm that makes way, if any. */
  z.strictObject({ type: z.literal('accept'), card: cardId.nullable(), replace: charm.nullable() }),
  /** Takes nothing, or leaves a market. */
  z.strictObject({ type: z.literal('decline') }),
] as const;

const choices = [
  ...deals,
  /** Goes to one of the step's tables or stops. */
  z.strictObject({ type: z.literal('sit'), way: z.literal([0, 1]) }),
  /** Leaves the table of a battle that is over. After the last one, its event is `finished`. */
  z.strictObject({ type: z.literal('rise') }),
] as const;

const move = z.discriminatedUnion('type', [
  ...choices,
  place,
  attack,
  call,
  concede,
  z.strictObject({ type: z.literal('abandon') }),
]);

export const rivalTable = z.strictObject({
  rivalId,
  level: z.enum(LEVELS),
  deck: cardIds(HAND_SIZE, SAVED_LIMIT),
  /** Added to all the values of its cards. */
  boost: z.int().min(1).max(MAX_VALUE).optional(),
  rules: tableRules,
  charms,
  reward: z.enum(REWARD_KINDS).nullable(),
  /** Coins that a win here pays beyond the usual. */
  purse: z.int().min(1).max(999).optional(),
});
const stop = z.strictObject({ stop: z.enum(STOP_KINDS) });

export const drawnOffer = z.strictObject({
  /** A forge offers a `honing`, whose cards are those of the deck that may be honed. */
  kind: z.enum(['draft', ...REWARD_KINDS, 'market', 'altar', 'encounter']),
  cards: cardIds(0, SAVED_LIMIT).optional(),
  /** By the cards' places: a second talent that each comes with. */
  gifts: z.array(talent.nullable()).max(OFFER_SIZE).optional(),
  charms: charms.optional(),
  encounter: z.enum(ENCOUNTER_IDS).optional(),
  /** The one that an encounter teaches. */
  talent: talent.optional(),
});

const event = z.discriminatedUnion('type', [
  ...choices,
  z.strictObject({
    type: z.literal('laid'),
    /** Every later offer is drawn from this and its place on the road, whatever happens in the battles. */
    key: z.string().regex(SEED_PATTERN),
    road: z.array(z.array(z.union([rivalTable, stop])).max(2)).max(SAVED_LIMIT),
  }),
  z.strictObject({ type: z.literal('offered'), offer: drawnOffer }),
  z.strictObject({ type: z.literal('battle'), event: battleSchemas.event }),
  /** The battle's result takes effect on the run. */
  z.strictObject({ type: z.literal('settled') }),
  z.strictObject({ type: z.literal('finished'), abandoned: z.boolean(), record: runRecord.extend({ charms }) }),
]);

export const runSchemas = { start, setup, move, event };
