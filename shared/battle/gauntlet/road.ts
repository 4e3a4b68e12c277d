import { deriveSeed, Random } from '../../core/random';
import { byId, byStrength, CARD_TYPES, type CardId, type CardType, type PoolCard, type Tier } from '../content/card';
import { inRuleOrder } from '../effects/table-rules';
import { favours, honablePlaces } from './deck';
import { HONED_VALUES, OFFER_SIZE, STEPS, type RewardKind } from './limits';
import type { Champion, CharmTraits, Fork, Host, Offer, RunSetup, Stop } from './model';
import { heldTraits, type RunTable } from './table';

/** A step draws its rivals from this many, which move up the ladder with the road. */
const HOSTS_AT_HAND = 4;
/** A card of the rival's own types may be a tier off before one of another type is taken. */
const OFF_TYPE = 1.5;

/** The pool's order is no part of a run. */
function shuffledPool({ pool }: RunSetup, random: Random): PoolCard[] {
  return random.shuffled(pool.toSorted(byId));
}

/** The first of those that fit best. */
export function bestFit<Item>(items: readonly Item[], distance: (item: Item) => number): Item {
  return items.reduce((best, item) => (distance(item) < distance(best) ? item : best));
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

/** Each place on the road has a stream of its own, so no battle can change what is offered there. */
function drawsAt({ key }: RunTable, place: string): Random {
  return new Random(deriveSeed(key, place));
}

/** A card of each tier, of different types where that can be, the first of the `favourite` type. */
function cardsOf(pool: readonly PoolCard[], tiers: readonly Tier[], favourite?: CardType): PoolCard[] {
  const cards: PoolCard[] = [];
  for (const tier of tiers) {
    const isWanted = ({ type }: PoolCard): boolean =>
      cards.length === 0 ? !favourite || type === favourite : cards.every((card) => card.type !== type);
    const left = pool.filter((card) => !cards.includes(card));
    cards.push(bestFit(left, (card) => 2 * Math.abs(card.tier - tier) + Number(!isWanted(card))));
  }
  return cards;
}

/** The whole draft is one draw without repeats, so it is the same whatever is picked. */
export function draftOffer(table: RunTable): Offer {
  let pool = shuffledPool(table.setup, drawsAt(table, 'draft'));
  let cards: PoolCard[] = [];
  for (const tiers of table.setup.plan.draft.slice(0, table.deck.length + 1)) {
    pool = pool.filter((card) => !cards.includes(card));
    cards = cardsOf(pool, tiers);
  }
  return { kind: 'draft', cards: cards.map(({ id }) => id) };
}

/** The type of a charm that is held, or else the commonest in the deck. */
function favouriteType(table: RunTable): CardType {
  const { deck } = table;
  const liking = (type: CardType): number =>
    deck.filter((card) => card.type === type).length +
    (heldTraits(table).some((charm) => charm.type === type) ? deck.length : 0);
  return bestFit(CARD_TYPES, (type) => -liking(type));
}

function cardOffer(table: RunTable, step: number, random: Random): Offer {
  const lacked = shuffledPool(table.setup, random).filter(({ id }) => table.deck.every((card) => card.id !== id));
  const cards = cardsOf(lacked, table.setup.plan.steps[step].cardTiers, favouriteType(table));
  return { kind: 'card', cards: random.shuffled(cards).map(({ id }) => id) };
}

function honingOffer({ deck }: RunTable, random: Random): Offer {
  const cards = random.shuffled(deck.toSorted(byId)).filter((card) => honablePlaces(card).length >= HONED_VALUES);
  return { kind: 'honing', cards: cards.slice(0, OFFER_SIZE).map(({ id }) => id) };
}

/** None is useless to the deck, and one goes on with what the player has begun: a type, or else a charm. */
function charmOffer(table: RunTable, random: Random): Offer {
  const held = heldTraits(table);
  const begun = held.flatMap(({ builds }) => builds);
  const suited = (charm: CharmTraits): number => table.deck.filter((card) => favours(charm, card)).length;
  const useful = random
    .shuffled(table.setup.plan.charms)
    .filter((charm) => !held.includes(charm) && (!(charm.type ?? charm.shape) || suited(charm) > 0));
  const forType = (least: number): CharmTraits | undefined => useful.find((each) => each.type && suited(each) >= least);
  const followUp =
    forType(3) ?? useful.find(({ builds }) => builds.some((build) => begun.includes(build))) ?? forType(2);
  const charms = [...new Set(followUp ? [followUp, ...useful] : useful)].slice(0, OFFER_SIZE);
  return { kind: 'charm', charms: random.shuffled(charms).map(({ id }) => id) };
}

export function rewardOffer(table: RunTable, step: number, kind: RewardKind): Offer {
  const random = drawsAt(table, `${kind}/${step}`);
  if (kind === 'card') return cardOffer(table, step, random);
  return kind === 'honing' ? honingOffer(table, random) : charmOffer(table, random);
}
