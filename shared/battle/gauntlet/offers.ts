import { Random } from '../../core/random';
import { deriveSeed } from '../../core/seed';
import { byId, CARD_TYPES, type CardType, type Tier } from '../card';
import { favours, honablePlaces } from './deck';
import { HONED_VALUES, OFFER_SIZE } from './limits';
import type { CharmTraits, Offer, PoolCard, RewardKind } from './model';
import { bestFit, shuffledPool } from './road';
import { heldTraits, type RunTable } from './table';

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
  const sequel = forType(3) ?? useful.find(({ builds }) => builds.some((build) => begun.includes(build))) ?? forType(2);
  const charms = [...new Set(sequel ? [sequel, ...useful] : useful)].slice(0, OFFER_SIZE);
  return { kind: 'charm', charms: random.shuffled(charms).map(({ id }) => id) };
}

export function rewardOffer(table: RunTable, step: number, kind: RewardKind): Offer {
  const random = drawsAt(table, `${kind}/${step}`);
  if (kind === 'card') return cardOffer(table, step, random);
  return kind === 'honing' ? honingOffer(table, random) : charmOffer(table, random);
}
