import { z } from 'zod';
import { SEED_PATTERN } from '../../core/random';
import { classicVariant, PRACTICE, REGULAR } from '../../core/schemas';
import { LEVELS } from '../../core/terms';
import { CARD_TYPES, HAND_SIZE, MAX_DECK, MAX_SAVED_CHARMS, TIERS } from '../content/card';
import { TABLE_RULES } from '../effects/table-rules';
import { battleParts, battleSchemas } from '../rules/schemas';
import { OFFER_SIZE, RANKS, REWARD_KINDS, SAVED_LIMIT, STEPS, VALUE_PLACES, type Rank } from './limits';
import { poolCard, runRecord, valuePlace } from './record-schemas';
import SECOND_RELEASE from './second-release.json' with { type: 'json' };

const { cardId, cardIds, rivalId, charm, charms, tableRules, place, attack, call, concede } = battleParts;

// A plan may come from an imported file, so each list is long enough to lay a road from, and too short to be slow.

const LONGEST_LIST = 200;
/** With fewer, a step may find no two that are free to sit. */
const FEWEST_HOSTS = 10;

const figure = z.number().min(-99).max(99);
const type = z.enum(CARD_TYPES);
const tier = z.literal(TIERS);
const tiers = z.tuple([tier, tier, tier]);
const reward = z.enum(REWARD_KINDS);
/** Its deck is of these types, as far as the cards of each tier go. */
const host = z.strictObject({ rivalId, types: z.array(type).max(CARD_TYPES.length) });

const step = z.strictObject({
  /** The rewards of its two tables: one of these pairs, in either order. */
  rewards: z
    .array(z.tuple([reward, reward]))
    .min(1)
    .max(LONGEST_LIST),
  /** How many of its two tables add a rule. */
  ruled: z.literal([0, 1, 2]),
  /** Of the three cards that a card reward offers. */
  cardTiers: tiers,
  /** The mean tier that a player's deck tends to have here. Under Reverse a rival's strength is mirrored about it. */
  par: figure,
});

/** What a charm goes with. What it does is named by its id. */
const traits = z.strictObject({
  id: charm,
  type: type.optional(),
  /** A card has a shape if its six values, each times its weight, add up to `least` or more. */
  shape: z.strictObject({ weights: z.array(figure).length(VALUE_PLACES.length), least: figure }).optional(),
  builds: z.array(z.string().max(80)).max(SAVED_LIMIT),
});

/** All the content of a run but its cards, as difficulty.ts and builds.ts had it when the run began. */
const planSchema = z
  .strictObject({
    /** By step: the mean tier of a rival's deck, and how it plays. */
    strength: z.array(figure).length(STEPS),
    levels: z.array(z.enum(LEVELS)).length(STEPS),
    /** How many of its charms a champion brings, from the first. */
    championCharms: z.int().min(0).max(MAX_SAVED_CHARMS),
    /** The most that a run can have of each. It begins with all its lives. */
    limits: z.strictObject({
      lives: z.int().min(1).max(SAVED_LIMIT),
      deck: z.int().max(SAVED_LIMIT),
      charms: z.int().min(1).max(MAX_SAVED_CHARMS),
    }),
    /** Only the second release's runs have it. */
    oldCharms: z.literal(true).optional(),
    everyTable: tableRules,
    draft: z.array(tiers).min(HAND_SIZE).max(SAVED_LIMIT),
    steps: z.array(step).length(STEPS - 1),
    addedRules: tableRules,
    rewardEdge: z.record(reward, figure),
    tierSpread: z.array(figure).min(HAND_SIZE).max(SAVED_LIMIT),
    hosts: z
      .array(host)
      .max(LONGEST_LIST)
      .refine((hosts) => new Set(hosts.map((each) => each.rivalId)).size >= FEWEST_HOSTS, 'too few rivals for a road'),
    /** `edge` is added to the step's strength, so that the champions are about as hard as each other. */
    champions: z
      .array(host.extend({ rule: z.enum(TABLE_RULES), charms, edge: figure }))
      .min(2)
      .max(LONGEST_LIST),
    /** Those that can be offered, in the order that an offer shuffles. */
    charms: z.array(traits).max(LONGEST_LIST),
  })
  .refine(({ draft, limits }) => draft.length <= limits.deck, { path: ['draft'], error: 'the deck cannot hold it' });

/** That release's setups have no plan. The file is what its runs read, so it is never edited. */
function secondReleasePlan(rank: Rank): z.output<typeof planSchema> {
  return planSchema.parse({ ...SECOND_RELEASE.everyRank, ...SECOND_RELEASE.ranks[rank - 1], oldCharms: true });
}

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
    /** The Full Deck as it was when the run began. A run reads this, never the catalog. */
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
  /** From the draft or as a reward. Only a reward may come with a `drop`. */
  z.strictObject({ type: z.literal('add'), card: cardId, drop: cardId.nullable() }),
  z.strictObject({ type: z.literal('hone'), card: cardId, values: z.tuple([valuePlace, valuePlace]).readonly() }),
  z.strictObject({ type: z.literal('wear'), charm, replace: charm.nullable() }),
  z.strictObject({ type: z.literal('decline') }),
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

/** One of the two tables of a step. Only a champion has charms, and its table has no reward. */
export const stop = z.strictObject({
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
    /** Every later offer is drawn from this and its place on the road, whatever happens in the battles. */
    key: z.string().regex(SEED_PATTERN),
    road: z.array(z.tuple([stop, stop]).readonly()).length(STEPS),
  }),
  z.strictObject({ type: z.literal('offered'), offer }),
  z.strictObject({ type: z.literal('battle'), event: battleSchemas.event }),
  /** The battle's result takes effect on the run. */
  z.strictObject({ type: z.literal('settled') }),
  z.strictObject({ type: z.literal('finished'), abandoned: z.boolean(), record: runRecord.extend({ charms }) }),
]);

export const runSchemas = { start, setup, move, event };
