import { CHARM_IDS, MAX_CHARMS } from '../effects/charms';
import { traitsOf } from './builds';
import type { Rank } from './limits';
import type { Champion, RankPlan, RunLimits, RunPlan } from './model';

// Every number that makes a run easy or hard. A run's setup freezes them, so a change reaches only new runs. Check one
// with `npm run bench -- gauntlet`.

export const LIMITS: RunLimits = { lives: 3, deck: 10, charms: MAX_CHARMS };

const CHARM_OR_CARD = ['charm', 'card'] as const;
const CHARM_OR_HONING = ['charm', 'honing'] as const;
const CARD_OR_HONING = ['card', 'honing'] as const;

const EVERY_RANK: Omit<RunPlan, keyof RankPlan | 'champions' | 'charms'> = {
  limits: LIMITS,
  /** A table adds one rule to these at most. */
  everyTable: ['reserves', 'herald'],
  /** The tiers of the three cards on offer at each pick of the draft. */
  draft: [
    [4, 4, 4],
    [3, 3, 3],
    [3, 3, 3],
    [2, 2, 2],
    [2, 2, 2],
    [1, 1, 1],
  ],
  /** The six steps before the champions'. */
  steps: [
    { rewards: [CHARM_OR_CARD], ruled: 0, cardTiers: [4, 4, 4], par: 2.5 },
    { rewards: [CHARM_OR_CARD, CHARM_OR_HONING], ruled: 0, cardTiers: [4, 4, 4], par: 2.65 },
    { rewards: [CHARM_OR_CARD, CHARM_OR_HONING, CARD_OR_HONING], ruled: 1, cardTiers: [4, 4, 4], par: 2.8 },
    { rewards: [CHARM_OR_CARD, CHARM_OR_HONING], ruled: 2, cardTiers: [5, 5, 5], par: 3 },
    { rewards: [CHARM_OR_CARD, CHARM_OR_HONING, CARD_OR_HONING], ruled: 2, cardTiers: [5, 5, 5], par: 3.15 },
    { rewards: [CHARM_OR_CARD, CHARM_OR_HONING], ruled: 2, cardTiers: [5, 5, 5], par: 3.3 },
  ],
  /** Open is left out: it favours the side that starts too much. */
  addedRules: ['long-reach', 'elements', 'reverse'],
  /** Added to a table's strength, so that the better reward is the harder to win. */
  rewardEdge: { charm: 0.2, card: 0, honing: -0.4 },
  /** A rival's deck has a card for each of these, whose tier is the table's strength plus this, rounded. */
  tierSpread: [6, 4, 2, 0, -2, -4, -6].map((sevenths) => sevenths / 7),
  /** Early steps draw on the first of these. */
  hosts: [
    { rivalId: 'pip', types: ['grove', 'gale', 'stone'] },
    { rivalId: 'marla', types: ['tide', 'grove'] },
    { rivalId: 'bram', types: ['ember', 'stone'] },
    { rivalId: 'wren', types: ['gale', 'grove'] },
    { rivalId: 'sorrel', types: ['tide', 'gale'] },
    { rivalId: 'cairn', types: ['stone', 'grove'] },
    { rivalId: 'vesper', types: ['dusk', 'tide'] },
    { rivalId: 'quill', types: ['grove', 'dusk'] },
    { rivalId: 'regent', types: ['ember', 'dusk'] },
    { rivalId: 'isaude', types: ['gale', 'ember', 'grove'] },
  ],
};

/** The first two steps are gentle at every rank, so that a run has begun its build before it is tested. */
export const RANK_PLANS: Readonly<Record<Rank, RankPlan>> = {
  1: {
    strength: [1.85, 2.25, 2.75, 3, 3.1, 3.25, 3.4],
    levels: ['easy', 'normal', 'normal', 'normal', 'hard', 'hard', 'hard'],
    championCharms: 2,
  },
  2: {
    strength: [1.9, 2.3, 2.85, 3.1, 3.2, 3.4, 3.5],
    levels: ['normal', 'normal', 'normal', 'hard', 'hard', 'hard', 'hard'],
    championCharms: 2,
  },
  3: {
    strength: [1.95, 2.35, 2.9, 3.2, 3.3, 3.5, 3.6],
    levels: ['normal', 'normal', 'normal', 'hard', 'hard', 'hard', 'hard'],
    championCharms: 3,
  },
  4: {
    strength: [2, 2.4, 2.95, 3.25, 3.4, 3.55, 3.65],
    levels: ['normal', 'normal', 'hard', 'hard', 'hard', 'hard', 'master'],
    championCharms: 3,
  },
  5: {
    strength: [2.05, 2.45, 3, 3.3, 3.45, 3.6, 3.75],
    levels: ['normal', 'normal', 'hard', 'hard', 'hard', 'master', 'master'],
    championCharms: 4,
  },
};

export const CHAMPIONS: readonly Champion[] = [
  {
    rivalId: 'pip',
    types: ['grove', 'gale', 'tide'],
    rule: 'long-reach',
    charms: ['loaded-die', 'horseshoe', 'sling', 'grudge'],
    edge: 0.6,
  },
  {
    rivalId: 'wren',
    types: ['gale'],
    rule: 'long-reach',
    charms: ['feather', 'spyglass', 'hunters-mark', 'lance'],
    edge: 0.8,
  },
  { rivalId: 'sorrel', types: ['tide'], rule: 'elements', charms: ['pearl', 'horn', 'grudge', 'candle'], edge: -0.1 },
  {
    rivalId: 'cairn',
    types: ['stone'],
    rule: 'long-reach',
    charms: ['rampart', 'candle', 'keystone', 'scales'],
    edge: -0.2,
  },
  {
    rivalId: 'vesper',
    types: ['dusk', 'tide'],
    rule: 'elements',
    charms: ['new-moon', 'veil', 'cloak', 'horn'],
    edge: -0.8,
  },
  {
    rivalId: 'quill',
    types: ['grove'],
    rule: 'elements',
    charms: ['sapling', 'scales', 'laurel', 'keystone'],
    edge: 0.8,
  },
  {
    rivalId: 'regent',
    types: ['ember', 'stone'],
    rule: 'long-reach',
    charms: ['bellows', 'lucky-coin', 'banner', 'first-blood'],
    edge: -0.3,
  },
  {
    rivalId: 'isaude',
    types: ['gale', 'ember', 'grove'],
    rule: 'elements',
    charms: ['banner', 'laurel', 'lucky-coin', 'dagger'],
    edge: 0.65,
  },
];

export function planOf(rank: Rank): RunPlan {
  return { ...RANK_PLANS[rank], ...EVERY_RANK, champions: CHAMPIONS, charms: CHARM_IDS.map(traitsOf) };
}
