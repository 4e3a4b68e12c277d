import type { Random } from '../../core/random';
import { byId, byStrength, type CardId, type PoolCard } from '../content/card';
import { inRuleOrder, type TableRule } from '../effects/table-rules';
import { actOf, type RewardKind } from './limits';
import type { Host, Place, RivalTable, RunSetup } from './model';
import type { Step } from './plan';

/** A step draws its rivals from this many, which move up the ladder with the road. */
const HOSTS_AT_HAND = 4;
/** A card of the rival's own types may be a tier off before one of another type is taken. */
const OFF_TYPE = 1.5;

/** The pool's order is no part of a run. */
export function shuffledPool({ pool }: RunSetup, random: Random): PoolCard[] {
  return random.shuffled(pool.toSorted(byId));
}

/** The first of those that fit best. */
export function bestFit<Item>(items: readonly Item[], distance: (item: Item) => number): Item {
  const distances = items.map(distance);
  return items[distances.indexOf(Math.min(...distances))];
}

function deckOf(setup: RunSetup, { types }: Host, strength: number, random: Random): CardId[] {
  const pool = shuffledPool(setup, random);
  const deck: PoolCard[] = [];
  // What one card is off its tier, the next makes up for.
  let owed = 0;
  for (const spread of setup.plan.tierSpread) {
    const tier = Math.round(strength + spread) + owed;
    const left = pool.filter((card) => !deck.includes(card));
    const card = bestFit(left, (each) => Math.abs(each.tier - tier) + (types.includes(each.type) ? 0 : OFF_TYPE));
    owed = tier - card.tier;
    deck.push(card);
  }
  return deck.sort(byStrength).map(({ id }) => id);
}

interface Seating {
  readonly host: Host;
  readonly strength: number;
  readonly rule: TableRule | undefined;
  readonly reward: RewardKind | null;
}

function tableOf(setup: RunSetup, step: Exclude<Step, { kind: 'stop' }>, seating: Seating, random: Random): RivalTable {
  const { host, strength, rule, reward } = seating;
  return {
    rivalId: host.rivalId,
    level: step.level,
    deck: deckOf(setup, host, strength, random),
    ...(step.boost > 0 && rule !== 'reverse' && { boost: step.boost }),
    rules: inRuleOrder([...setup.plan.everyTable, ...(rule ? [rule] : [])]),
    charms: host.charms.slice(0, step.charms),
    reward,
    ...(reward === 'card' && setup.plan.cardPurse > 0 && { purse: setup.plan.cardPurse }),
  };
}

function forkAt(setup: RunSetup, step: Step & { kind: 'table' }, hosts: readonly Host[], random: Random): RivalTable[] {
  const { addedRules, rewardEdge } = setup.plan;
  const rewards = random.shuffled(random.pick(step.rewards));
  const rules = random.shuffled(addedRules);
  const added = random.shuffled([0, 1].map((way) => (way < step.ruled ? rules[way] : undefined)));
  return hosts.map((host, way) => {
    const [rule, reward] = [added[way], rewards[way]];
    const usual = step.strength + rewardEdge[reward];
    return tableOf(
      setup,
      step,
      { host, rule, reward, strength: rule === 'reverse' ? 2 * step.par - usual : usual },
      random,
    );
  });
}

/** Nobody sits at two steps in a row or, while others are free, at three in all. A champion sits nowhere else. */
export function layRoad(setup: RunSetup, random: Random): Place[][] {
  const { steps, hosts } = setup.plan;
  const shuffled = random.shuffled(setup.plan.champions);
  const champions = steps
    .filter((step) => step.kind === 'champion')
    .map(({ ways }, act) => shuffled.filter((champion) => champion.act === act).slice(0, ways));
  const others = hosts.filter(({ rivalId }) => champions.flat().every((champion) => champion.rivalId !== rivalId));
  const seated: Host[] = [];
  return steps.map((step, at) => {
    if (step.kind === 'stop') return random.shuffled(random.pick(step.stops)).map((stop) => ({ stop }));
    if (step.kind === 'champion') {
      const reward = at < steps.length - 1 ? 'charm' : null;
      return champions[actOf(steps, at)].map((host) =>
        tableOf(setup, step, { host, rule: host.rule, reward, strength: step.strength + host.edge }, random),
      );
    }
    const rested = others.filter((host) => !seated.slice(-2).includes(host));
    const free = rested.filter((host) => seated.indexOf(host) === seated.lastIndexOf(host));
    const atHand = others
      .slice(seated.length / 2, seated.length / 2 + HOSTS_AT_HAND)
      .filter((host) => free.includes(host));
    const pair = random.shuffled([atHand, free].find(({ length }) => length >= 2) ?? rested).slice(0, 2);
    seated.push(...pair);
    return forkAt(setup, step, pair, random);
  });
}
