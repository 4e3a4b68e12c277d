import { z } from 'zod';
import type { Stored } from '../../core/schemas';
import { LEVELS } from '../../core/terms';
import { CARD_TYPES, HAND_SIZE, MAX_SAVED_CHARMS, MAX_VALUE, TIERS } from '../content/card';
import { kitOf } from '../effects/kit';
import { TABLE_RULES } from '../effects/table-rules';
import { battleParts } from '../rules/schemas';
import {
  draftedSize,
  ENCOUNTER_IDS,
  KIT_IDS,
  REWARD_KINDS,
  SAVED_LIMIT,
  STOP_KINDS,
  VALUE_PLACES,
  type Rank,
} from './limits';
import SECOND_RELEASE from './second-release.json' with { type: 'json' };

// A plan is all the content of a run but its cards, as it was when the run began. It may come from an imported file, so
// each list is long enough to lay a road from, and too short to be slow.

const { cardIds, rivalId, charm, charms, tableRules, talent, talents } = battleParts;

const LONGEST_LIST = 200;
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(LONGEST_LIST);

const figure = z.number().min(-99).max(99);
const whole = z.int().min(-999).max(999);
const amount = whole.min(0);
const type = z.enum(CARD_TYPES);
const tier = z.literal(TIERS);
/** Of three cards on offer. One that is two tiers below the best comes with a second talent. */
const tiers = z.tuple([tier, tier, tier]);
const reward = z.enum(REWARD_KINDS);
const stop = z.enum(STOP_KINDS);

/** Its deck is of these types, as far as the cards of each tier go. */
const host = z.strictObject({ rivalId, types: z.array(type).max(CARD_TYPES.length), charms: charms.default([]) });

const opposition = {
  /** The mean tier of a rival's deck, what is added to all its values, and how it plays. */
  strength: figure,
  boost: z.int().min(0).max(MAX_VALUE).default(0),
  level: z.enum(LEVELS),
  /** How many of its charms a rival brings, from the first. */
  charms: z.int().min(0).max(MAX_SAVED_CHARMS).default(0),
};

const step = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('table'),
    ...opposition,
    /** The rewards of its two tables: one of these pairs, in either order. */
    rewards: listOf(z.tuple([reward, reward])).min(1),
    /** How many of its two tables add a rule. */
    ruled: z.literal([0, 1, 2]),
    cardTiers: tiers,
    /** The mean tier that a player's deck tends to have here. Under Reverse a rival's strength is mirrored about it. */
    par: figure,
  }),
  /** One of these pairs, in either order. */
  z.strictObject({ kind: z.literal('stop'), stops: listOf(z.tuple([stop, stop])).min(1), cardTiers: tiers }),
  /** It ends an act. The player chooses among so many `ways`, and all but the last act's pay a rare charm. */
  z.strictObject({ kind: z.literal('champion'), ...opposition, ways: z.literal([1, 2]) }),
]);

/** What a charm goes with. What it does is named by its id. */
const traits = z.strictObject({
  id: charm,
  type: type.optional(),
  /** A card has a shape if its six values, each times its weight, add up to `least` or more. */
  shape: z.strictObject({ weights: z.array(figure).length(VALUE_PLACES.length), least: figure }).optional(),
  /** It is for cards with one of these. */
  talents: talents.optional(),
  builds: z.array(z.string().max(80)).max(SAVED_LIMIT),
  /** Only champions, markets and encounters offer it. */
  rare: z.literal(true).optional(),
});

const change = z.strictObject({
  blades: whole.optional(),
  shields: whole.optional(),
  /** `learn` is the one that the offer names. */
  talents: z.enum(['forget', 'double', 'learn']).optional(),
});

const encounter = z.strictObject({
  id: z.enum(ENCOUNTER_IDS),
  coins: whole.optional(),
  lives: whole.optional(),
  /** What becomes of a card of the player's choice, and of every card. */
  chosen: z.union([z.literal('drop'), change]).optional(),
  all: change.optional(),
  /** A card of this tier joins the deck, and a rare charm is gained. */
  card: tier.optional(),
  charm: z.literal(true).optional(),
});

const shape = z.strictObject({
  /** The most that a run can have of each. It begins with all its lives, and only an encounter adds to them. */
  limits: z.strictObject({
    lives: z.int().min(1).max(SAVED_LIMIT),
    deck: z.int().max(SAVED_LIMIT),
    charms: z.int().min(1).max(MAX_SAVED_CHARMS),
    value: z.int().min(9).max(MAX_VALUE),
    /** In a regular run. Null for any number. */
    hints: amount.nullable(),
  }),
  /** The second release's runs have no kit, and so no coins, and have both of the marks below. */
  kit: z.strictObject({ id: z.enum(KIT_IDS), cards: cardIds(0, SAVED_LIMIT), charm }).optional(),
  oldCharms: z.literal(true).optional(),
  /** A tie passes a step, unless a champion sits there. */
  tiesPass: z.literal(true).optional(),
  everyTable: tableRules,
  draft: z.array(tiers).min(1).max(SAVED_LIMIT),
  steps: z.array(step).max(SAVED_LIMIT),
  addedRules: tableRules.refine((rules) => rules.length >= 2, 'too few rules for two tables'),
  rewardEdge: z.record(reward, figure),
  /** Coins that come with a card. */
  cardPurse: amount.default(0),
  tierSpread: z.array(figure).min(HAND_SIZE).max(SAVED_LIMIT),
  /** How many cards of the deck a honing is offered for, and what it adds to a value. */
  honing: z.strictObject({ cards: amount, amount }),
  /** At the start, and for a win: in any case, for each card left, and more from a champion. */
  coins: z.strictObject({ start: amount, win: amount, card: amount, champion: amount }),
  /** A card costs by its tier and its second talent. */
  prices: z.strictObject({ tier: amount, talent: amount, charm: amount, rare: amount, drop: amount }),
  /** Those that a card can be given. */
  talents: listOf(talent),
  hosts: listOf(host),
  /** Acts count from 0. `edge` is added to the step's strength, so that an act's champions are about as hard. */
  champions: listOf(host.extend({ act: amount.default(0), rule: z.enum(TABLE_RULES).optional(), edge: figure })),
  /** Those that can be offered, in the order that an offer shuffles. */
  charms: listOf(traits),
  encounters: listOf(encounter),
});

export type RunPlan = Stored<typeof shape>;
export type Step = RunPlan['steps'][number];

/** A step seats two, who did not sit at the one before. */
const FEWEST_HOSTS = 4;

function canBeLaid({ steps, hosts, champions }: RunPlan): boolean {
  const ends = steps.filter((each) => each.kind === 'champion');
  const seated = ends.reduce((sum, { ways }) => sum + ways, 0);
  return (
    steps.at(-1)?.kind === 'champion' &&
    new Set(hosts.map((each) => each.rivalId)).size >= FEWEST_HOSTS + seated &&
    ends.every(({ ways }, act) => champions.filter((champion) => champion.act === act).length >= ways)
  );
}

const handSizeWith = (me: RunPlan['hosts'][number]['charms']): number =>
  kitOf({ rules: ['reserves'], charms: { me, them: [] } }).handSize;

function dealsEveryHand(plan: RunPlan): boolean {
  const { kit, hosts, champions, tierSpread } = plan;
  return (
    handSizeWith(kit ? [kit.charm] : []) <= draftedSize(plan) &&
    [...hosts, ...champions].every((rival) => handSizeWith(rival.charms) <= tierSpread.length)
  );
}

export const planSchema = shape
  .refine(dealsEveryHand, { error: 'too few cards for a hand' })
  .refine(canBeLaid, { path: ['steps'], error: 'too few rivals for a road' })
  .refine((plan) => draftedSize(plan) <= plan.limits.deck, {
    path: ['draft'],
    error: 'it does not make a deck',
  })
  .refine(({ steps, talents: given }) => given.length > 0 || steps.every(({ kind }) => kind !== 'stop'), {
    path: ['talents'],
    error: 'a stop needs some',
  });

/** That release's setups have no plan. The file is what its runs read, so it is never edited. */
export function secondReleasePlan(rank: Rank): z.output<typeof planSchema> {
  const { limits, steps, ...rest } = SECOND_RELEASE.everyRank;
  const { strength, levels, championCharms } = SECOND_RELEASE.ranks[rank - 1];
  const tables = steps.map((each) => ({ kind: 'table', ...each }));
  return planSchema.parse({
    ...rest,
    limits: { ...limits, value: 9, hints: null },
    oldCharms: true,
    tiesPass: true,
    steps: [...tables, { kind: 'champion', ways: 2, charms: championCharms }].map((each, at) => ({
      ...each,
      strength: strength[at],
      level: levels[at],
    })),
    honing: { cards: 3, amount: 1 },
    coins: { start: 0, win: 0, card: 0, champion: 0 },
    prices: { tier: 0, talent: 0, charm: 0, rare: 0, drop: 0 },
    talents: [],
    encounters: [],
  });
}
