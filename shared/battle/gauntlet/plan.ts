import { z } from 'zod';
import { LEVELS } from '../../core/terms';
import { CARD_TYPES, HAND_SIZE, MAX_SAVED_CHARMS, TIERS } from '../content/card';
import { TABLE_RULES } from '../effects/table-rules';
import { battleParts } from '../rules/schemas';
import { VALUE_PLACES } from './deck';
import { REWARD_KINDS, SAVED_LIMIT, STEPS, type Rank, type RunPlan } from './model';
import SECOND_RELEASE from './second-release.json' with { type: 'json' };

// A plan may come from an imported file, so each list is long enough to lay a road from, and too short to be slow.

const { rivalId, charm, charms, tableRules } = battleParts;

const LONGEST_LIST = 200;
/** With fewer, a step may find no two that are free to sit. */
const FEWEST_HOSTS = 10;

const figure = z.number().min(-99).max(99);
const type = z.enum(CARD_TYPES);
const tier = z.literal(TIERS);
const tiers = z.tuple([tier, tier, tier]);
const reward = z.enum(REWARD_KINDS);
const host = z.strictObject({ rivalId, types: z.array(type).max(CARD_TYPES.length) });

const step = z.strictObject({
  rewards: z
    .array(z.tuple([reward, reward]))
    .min(1)
    .max(LONGEST_LIST),
  ruled: z.literal([0, 1, 2]),
  cardTiers: tiers,
  par: figure,
});

const traits = z.strictObject({
  id: charm,
  type: type.optional(),
  shape: z.strictObject({ weights: z.array(figure).length(VALUE_PLACES.length), least: figure }).optional(),
  builds: z.array(z.string().max(80)).max(SAVED_LIMIT),
});

export const planSchema = z
  .strictObject({
    strength: z.array(figure).length(STEPS),
    levels: z.array(z.enum(LEVELS)).length(STEPS),
    championCharms: z.int().min(0).max(MAX_SAVED_CHARMS),
    limits: z.strictObject({
      lives: z.int().min(1).max(SAVED_LIMIT),
      deck: z.int().max(SAVED_LIMIT),
      charms: z.int().min(1).max(MAX_SAVED_CHARMS),
    }),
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
    champions: z
      .array(host.extend({ rule: z.enum(TABLE_RULES), charms, edge: figure }))
      .min(2)
      .max(LONGEST_LIST),
    charms: z.array(traits).max(LONGEST_LIST),
  })
  .refine(({ draft, limits }) => draft.length <= limits.deck, { path: ['draft'], error: 'the deck cannot hold it' });

/** That release's setups have no plan. The file is what its runs read, so it is never edited. */
export function secondReleasePlan(rank: Rank): RunPlan {
  return planSchema.parse({ ...SECOND_RELEASE.everyRank, ...SECOND_RELEASE.ranks[rank - 1] });
}
