import { LEVELS, type Level } from '../../core/terms';
import { FULL_DECK } from '../content/catalog';
import { MAX_CHARMS, type CharmId } from '../effects/charms';
import { CHARM_TRAITS } from './builds';
import { KITS } from './kits';
import { hardshipsAt, type Hardship, type KitId, type Rank, type StopKind } from './limits';
import type { Champion, Encounter, Host, RunLimits } from './model';
import type { RunPlan, Step } from './plan';

// Every number that makes a run easy or hard. A run's setup freezes them, so a change reaches only new runs. Check one
// with `npm run bench -- gauntlet`.

export const LIMITS: RunLimits = { lives: 3, deck: 10, charms: MAX_CHARMS, value: 99, hints: 3 };

type Tiers = RunPlan['draft'][number];
type Opposition = Pick<Step & { kind: 'table' }, 'strength' | 'boost' | 'level' | 'charms'>;

const rival = (strength: number, boost: number, level: Level, charms = 0): Opposition => ({
  strength,
  boost,
  level,
  charms,
});
const champion = (opposition: Opposition): Step => ({ kind: 'champion', ...opposition, ways: 1 });
const stop = (cardTiers: Tiers, ...stops: [StopKind, StopKind][]): Step => ({ kind: 'stop', stops, cardTiers });

function table(opposition: Opposition, cardTiers: Tiers, ruled: 0 | 1 | 2): Step {
  return { kind: 'table', ...opposition, rewards: [['charm', 'card']], ruled, cardTiers, par: 3 };
}

/** Every act has a market on its way. The first is gentle, so that a run has begun its plan before it is tested. */
const STEPS: readonly Step[] = [
  table(rival(1.5, 0, 'easy'), [2, 4, 2], 0),
  stop([4, 2, 2], ['altar', 'forge'], ['altar', 'encounter'], ['forge', 'encounter']),
  table(rival(2.4, 0, 'normal'), [4, 2, 2], 0),
  stop([2, 4, 2], ['market', 'altar'], ['market', 'forge'], ['market', 'encounter']),
  champion(rival(3.3, 0, 'normal', 1)),

  table(rival(4.4, 1, 'normal'), [3, 5, 3], 1),
  stop([5, 3, 3], ['altar', 'encounter'], ['forge', 'encounter']),
  table(rival(3.6, 2, 'normal', 1), [5, 3, 3], 1),
  stop([3, 5, 3], ['market', 'altar'], ['market', 'forge'], ['market', 'encounter']),
  champion(rival(2.7, 2, 'hard', 1)),

  table(rival(3.4, 3, 'hard', 1), [3, 5, 3], 1),
  stop([5, 3, 3], ['altar', 'forge'], ['altar', 'encounter'], ['forge', 'encounter']),
  table(rival(3.8, 3, 'hard', 2), [3, 5, 3], 2),
  stop([5, 3, 3], ['market', 'altar'], ['market', 'forge'], ['market', 'encounter']),
  champion(rival(3.7, 3, 'hard', 1)),
];

/** Early steps draw on the first of these. The ladder's last two rivals are only ever champions. */
const HOSTS: readonly Host[] = [
  { rivalId: 'pip', types: ['grove', 'gale', 'stone'], charms: ['wishbone', 'conch', 'ankh'] },
  { rivalId: 'marla', types: ['tide', 'grove'], charms: ['tide-bell', 'wishbone', 'heirloom'] },
  { rivalId: 'bram', types: ['ember', 'stone'], charms: ['glass-blade', 'war-drum', 'wildfire'] },
  { rivalId: 'wren', types: ['gale', 'grove'], charms: ['spurs', 'falcon-hood', 'sickle'] },
  { rivalId: 'sorrel', types: ['tide', 'gale'], charms: ['net', 'conch', 'driftwood'] },
  { rivalId: 'cairn', types: ['stone', 'grove'], charms: ['briar', 'powder-keg', 'gold-seam'] },
  { rivalId: 'vesper', types: ['dusk', 'tide'], charms: ['hemlock', 'shroud', 'driftwood'] },
  { rivalId: 'quill', types: ['grove', 'dusk'], charms: ['trellis', 'tide-bell', 'sunstone'] },
];

/** The first charm is how it breaks the rules. */
export const CHAMPIONS: readonly Champion[] = [
  { act: 0, rivalId: 'pip', types: ['grove', 'gale', 'tide'], charms: ['jesters-cap', 'conch'], edge: 0 },
  { act: 0, rivalId: 'wren', types: ['gale'], charms: ['hawk-eye', 'war-drum'], edge: 0.8 },
  { act: 0, rivalId: 'sorrel', types: ['tide'], charms: ['press-gang', 'horn'], edge: -0.4 },
  { act: 1, rivalId: 'cairn', types: ['stone'], charms: ['bedrock', 'powder-keg'], edge: 0.8 },
  { act: 1, rivalId: 'vesper', types: ['dusk', 'tide'], charms: ['black-veil', 'driftwood'], edge: -0.8 },
  { act: 1, rivalId: 'quill', types: ['grove', 'dusk'], charms: ['hothouse', 'trellis'], edge: 0 },
  { act: 2, rivalId: 'regent', types: ['ember', 'stone'], charms: ['first-flame', 'urn'], edge: 0.6 },
  { act: 2, rivalId: 'isaude', types: ['gale', 'ember', 'grove'], charms: ['sceptre', 'ankh'], edge: -0.6 },
];

const ENCOUNTERS: readonly Encounter[] = [
  { id: 'healer', coins: -30, lives: 1 },
  { id: 'pawnbroker', chosen: 'drop', coins: 20 },
  { id: 'crossroads', lives: -1, charm: true },
  { id: 'tutor', coins: -15, chosen: { talents: 'learn' } },
  { id: 'mirror', chosen: { talents: 'double', blades: -1, shields: -1 } },
  { id: 'hermit', chosen: { talents: 'forget', blades: 3, shields: 3 } },
  { id: 'grindstone', all: { blades: 2, shields: -2 } },
  { id: 'armourer', coins: -45, all: { shields: 1 } },
  { id: 'horse-trader', coins: -10, chosen: 'drop', card: 5 },
  { id: 'red-spring', lives: -1, all: { blades: 1, shields: 1 } },
  { id: 'smuggler', coins: -20, card: 1, charm: true },
  { id: 'berserker', chosen: { blades: 5, shields: -4 } },
];

const FIRST_RANK: Omit<RunPlan, 'kit' | 'charms'> = {
  limits: LIMITS,
  /** A table adds one rule to these at most. */
  everyTable: ['reserves', 'herald', 'talents', 'showdown'],
  draft: [
    [3, 3, 3],
    [3, 1, 1],
    [2, 2, 2],
  ],
  steps: STEPS,
  /** Open is left out: it favours the side that starts too much. */
  addedRules: ['long-reach', 'elements', 'reverse'],
  /** Added to a table's strength, so that the better reward is the harder to win. */
  rewardEdge: { charm: 0.4, card: -0.4, honing: 0 },
  /** Without it, a free place for a charm would settle every choice of table. */
  cardPurse: 20,
  /** A rival's deck has a card for each of these, whose tier is the table's strength plus this, rounded. */
  tierSpread: [6, 4, 2, 0, -2, -4, -6].map((sevenths) => sevenths / 7),
  honing: { cards: LIMITS.deck, amount: 4 },
  coins: { start: 10, win: 4, card: 2, champion: 10 },
  prices: { tier: 4, talent: 10, charm: 35, rare: 60, drop: 20 },
  /** The best cards' own talents are theirs alone. */
  talents: [...new Set(FULL_DECK.filter(({ tier }) => tier < 5).flatMap(({ talents }) => talents))],
  hosts: HOSTS,
  champions: CHAMPIONS,
  encounters: ENCOUNTERS,
};

const dearer = (price: number): number => Math.round(price * 1.4);
const sharper = (level: Level): Level => LEVELS[LEVELS.indexOf(level) + 1] ?? level;

const HARDSHIP: Readonly<Record<Hardship, (plan: RunPlan) => Partial<RunPlan>>> = {
  'dear-wares': ({ prices: { tier, talent, charm, rare, drop } }) => ({
    prices: {
      tier: dearer(tier),
      talent: dearer(talent),
      charm: dearer(charm),
      rare: dearer(rare),
      drop: dearer(drop),
    },
  }),
  'armed-rivals': ({ steps }) => ({
    steps: steps.map((step) => (step.kind === 'stop' ? step : { ...step, charms: step.charms + 1 })),
  }),
  'sharp-rivals': ({ steps }) => ({
    steps: steps.map((step) =>
      step.kind === 'stop' ? step : { ...step, level: sharper(step.level), strength: step.strength + 0.8 },
    ),
  }),
  'thin-ice': ({ limits }) => ({ limits: { ...limits, lives: limits.lives - 1 } }),
};

/** `closed` are the charms that the player has yet to open. */
export function planOf(rank: Rank, kit: KitId, closed: readonly CharmId[] = []): RunPlan {
  const charms = CHARM_TRAITS.filter(({ id }) => !closed.includes(id));
  const first: RunPlan = { ...FIRST_RANK, kit: { id: kit, ...KITS[kit] }, charms };
  return hardshipsAt(rank).reduce((plan, hardship) => ({ ...plan, ...HARDSHIP[hardship](plan) }), first);
}
