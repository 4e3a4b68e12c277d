import { z } from 'zod';
import { classicVariant, PRACTICE, REGULAR } from '../../core/schemas';
import { SEED_PATTERN } from '../../core/seed';
import { LEVELS } from '../../core/terms';
import { HAND_SIZE, MAX_DECK } from '../content/card';
import { battleParts, battleSchemas } from '../rules/schemas';
import { OFFER_SIZE, RANKS, REWARD_KINDS, SAVED_LIMIT, STEPS } from './model';
import { planSchema, secondReleasePlan } from './plan';
import { poolCard, runRecord, valuePlace } from './record-schemas';

const { cardId, cardIds, rivalId, charm, charms, tableRules, place, attack, call, concede } = battleParts;

const kind = z.literal('gauntlet');
const rank = z.literal(RANKS);

const start = z.discriminatedUnion('mode', [
  z.strictObject({ kind, rank, ...REGULAR }),
  z.strictObject({ kind, rank, ...PRACTICE }),
]);

const setup = z
  .strictObject({
    variant: classicVariant,
    rank,
    pool: z
      .array(poolCard.extend({ id: cardId }))
      .max(MAX_DECK)
      .refine((pool) => new Set(pool.map(({ id }) => id)).size === pool.length, {
        error: 'duplicate card',
        params: { problem: 'duplicate' },
      }),
    plan: planSchema.optional(),
  })
  .transform(({ plan, ...rest }) => ({ ...rest, plan: plan ?? secondReleasePlan(rest.rank) }))
  .refine(
    ({ pool, plan: { draft, limits, tierSpread } }) =>
      pool.length >= Math.max(draft.length * OFFER_SIZE, limits.deck + OFFER_SIZE, tierSpread.length),
    { path: ['pool'], error: 'too few cards for its plan' },
  );

const choices = [
  z.strictObject({ type: z.literal('add'), card: cardId, drop: cardId.nullable() }),
  z.strictObject({ type: z.literal('hone'), card: cardId, values: z.tuple([valuePlace, valuePlace]).readonly() }),
  z.strictObject({ type: z.literal('wear'), charm, replace: charm.nullable() }),
  z.strictObject({ type: z.literal('decline') }),
  z.strictObject({ type: z.literal('sit'), way: z.literal([0, 1]) }),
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

const stop = z.strictObject({
  rivalId,
  level: z.enum(LEVELS),
  deck: cardIds(HAND_SIZE, SAVED_LIMIT),
  rules: tableRules,
  charms,
  reward: z.enum(REWARD_KINDS).nullable(),
});

const offer = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['draft', 'card', 'honing']), cards: cardIds(0, OFFER_SIZE) }),
  z.strictObject({ kind: z.literal('charm'), charms: z.array(charm).max(OFFER_SIZE) }),
]);

const event = z.discriminatedUnion('type', [
  ...choices,
  z.strictObject({
    type: z.literal('laid'),
    key: z.string().regex(SEED_PATTERN),
    road: z.array(z.tuple([stop, stop]).readonly()).length(STEPS),
  }),
  z.strictObject({ type: z.literal('offered'), offer }),
  z.strictObject({ type: z.literal('battle'), event: battleSchemas.event }),
  z.strictObject({ type: z.literal('settled') }),
  z.strictObject({ type: z.literal('finished'), abandoned: z.boolean(), record: runRecord.extend({ charms }) }),
]);

export const runSchemas = { start, setup, move, event };
