import type { Random } from '../../core/random';
import { byId, byStrength, type CardId } from '../card';
import { inRuleOrder } from '../table-rules';
import { STEPS } from './limits';
import type { Champion, Fork, Host, PoolCard, RunSetup, Stop } from './model';

/** A step draws its rivals from this many, which move up the ladder with the road. */
const HOSTS_AT_HAND = 4;
/** A card of the rival's own types may be a tier off before one of another type is taken. */
const OFF_TYPE = 1.5;

/** The pool's order is no part of a run. */
export function shuffledPool({ pool }: RunSetup, random: Random): PoolCard[] {
  return random.shuffled(pool.toSorted(byId));
}

/** The first of those that fit best. */
export function bestFit<Item>(items: readonly Item[], misfit: (item: Item) => number): Item {
  return items.reduce((best, item) => (misfit(item) < misfit(best) ? item : best));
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

function forkAt(setup: RunSetup, step: number, hosts: readonly Host[], random: Random): Fork<Stop> {
  const { plan } = setup;
  const { rewards, ruled, par } = plan.steps[step];
  const kinds = random.shuffled(random.pick(rewards));
  const rules = random.shuffled(plan.addedRules);
  const added = random.shuffled([0, 1].map((way) => (way < ruled ? [rules[way]] : [])));
  const stop = (way: number): Stop => {
    const strength = plan.strength[step] + plan.rewardEdge[kinds[way]];
    return {
      rivalId: hosts[way].rivalId,
      level: plan.levels[step],
      deck: deckOf(setup, hosts[way], added[way].includes('reverse') ? 2 * par - strength : strength, random),
      rules: inRuleOrder([...plan.everyTable, ...added[way]]),
      charms: [],
      reward: kinds[way],
    };
  };
  return [stop(0), stop(1)];
}

function championStop(setup: RunSetup, champion: Champion, random: Random): Stop {
  const { strength, levels, championCharms, everyTable } = setup.plan;
  return {
    rivalId: champion.rivalId,
    level: levels[STEPS - 1],
    deck: deckOf(setup, champion, strength[STEPS - 1] + champion.edge, random),
    rules: inRuleOrder([...everyTable, champion.rule]),
    charms: champion.charms.slice(0, championCharms),
    reward: null,
  };
}

/** Nobody sits at two steps in a row or at three in all, and a champion sits nowhere else. */
export function layRoad(setup: RunSetup, random: Random): Fork<Stop>[] {
  const champions = random.shuffled(setup.plan.champions).slice(0, 2);
  const others = setup.plan.hosts.filter(({ rivalId }) => champions.every((champion) => champion.rivalId !== rivalId));
  const seated: Host[] = [];
  const forks = setup.plan.steps.map((_, step) => {
    const isFree = (host: Host): boolean =>
      !seated.slice(-2).includes(host) && seated.indexOf(host) === seated.lastIndexOf(host);
    const atHand = others.slice(step, HOSTS_AT_HAND + step).filter(isFree);
    const hosts = random.shuffled(atHand.length >= 2 ? atHand : others.filter(isFree)).slice(0, 2);
    seated.push(...hosts);
    return forkAt(setup, step, hosts, random);
  });
  return [...forks, [championStop(setup, champions[0], random), championStop(setup, champions[1], random)]];
}
