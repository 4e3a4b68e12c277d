import { deriveSeed, Random } from '../../core/random';
import { byId, CARD_TYPES, type CardType, type PoolCard, type Tier } from '../content/card';
import type { CharmId } from '../effects/charms';
import { dealsAt } from './deals';
import { canLearn, cardAmong, dressed, favours, honablePlaces, isChoosy, printed, taught } from './deck';
import { HONED_VALUES, OFFER_SIZE } from './limits';
import type { CharmTraits, DrawnOffer, Encounter, Holding, Offer, RunSetup, Standing } from './model';
import { bestFit, shuffledPool } from './road';

/** All that an offer depends on. */
interface Run extends Holding, Pick<Standing, 'visits'> {
  readonly setup: RunSetup;
  readonly key: string;
}

/** A card that is so many tiers below the best of its offer comes with a second talent. */
const TIERS_FOR_A_TALENT = 2;

export function heldTraits({ setup, charms }: Run): CharmTraits[] {
  return setup.plan.charms.filter(({ id }) => charms.includes(id));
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

type Cards = Pick<DrawnOffer, 'cards' | 'gifts'>;

/** The first gift is one that a held charm is for, if there is any. */
function withGifts(run: Run, cards: readonly PoolCard[], random: Random): Cards {
  const { talents } = run.setup.plan;
  const best = Math.max(...cards.map(({ tier }) => tier));
  const humble = cards.filter(({ tier }) => talents.length > 0 && tier <= best - TIERS_FOR_A_TALENT);
  const wanted = talents.filter((talent) => heldTraits(run).some((charm) => charm.talents?.includes(talent)));
  const gifts = cards.map((card) => {
    const lists = [card === humble[0] ? wanted : [], humble.includes(card) ? talents : []];
    const choices = lists.map((list) => list.filter((talent) => canLearn(card, talent))).find(({ length }) => length);
    return choices ? random.pick(choices) : null;
  });
  return { cards: cards.map(({ id }) => id), ...(gifts.some(Boolean) && { gifts }) };
}

/** The whole draft is one draw without repeats, so it is the same whatever is picked. */
function draftCards(run: Run, random: Random): Cards {
  const { setup, deck } = run;
  const { draft, kit: { cards: given = [] as readonly string[] } = {} } = setup.plan;
  let pool = shuffledPool(setup, random).filter(({ id }) => !given.includes(id));
  const picks = draft.map((tiers) => {
    const cards = cardsOf(pool, tiers);
    pool = pool.filter((card) => !cards.includes(card));
    return withGifts(run, cards, random);
  });
  return picks[deck.length - given.length];
}

/** The type of a charm that is held, or else the commonest in the deck. */
function favouriteType(run: Run): CardType {
  const { deck } = run;
  const liking = (type: CardType): number =>
    deck.filter((card) => card.type === type).length +
    (heldTraits(run).some((charm) => charm.type === type) ? deck.length : 0);
  return bestFit(CARD_TYPES, (type) => -liking(type));
}

function lackedCards({ setup, deck }: Run, random: Random): PoolCard[] {
  return shuffledPool(setup, random).filter(({ id }) => deck.every((card) => card.id !== id));
}

function newCards(run: Run, step: number, random: Random): Cards {
  const planned = run.setup.plan.steps[step];
  const tiers = 'cardTiers' in planned ? planned.cardTiers : [];
  return withGifts(run, random.shuffled(cardsOf(lackedCards(run, random), tiers, favouriteType(run))), random);
}

/** None is useless to the deck, and one goes on with what the player has begun: a type, or else a charm. */
function newCharms(run: Run, count: number, rare: boolean, random: Random): CharmId[] {
  const [held, deck] = [heldTraits(run), dressed(run)];
  const begun = held.flatMap(({ builds }) => builds);
  const suited = (charm: CharmTraits): number => deck.filter((card) => favours(charm, card)).length;
  const goesOn = ({ builds }: CharmTraits): boolean => builds.some((build) => begun.includes(build));
  // A rare charm's partner feeds it as a talent would.
  const isOfUse = (charm: CharmTraits): boolean => !isChoosy(charm) || suited(charm) > 0 || (rare && goesOn(charm));
  const useful = random
    .shuffled(run.setup.plan.charms)
    .filter((charm) => !held.includes(charm) && !!charm.rare === rare && isOfUse(charm));
  const forType = (least: number): CharmTraits | undefined => useful.find((each) => each.type && suited(each) >= least);
  const followUp = forType(3) ?? useful.find(goesOn) ?? forType(2);
  const charms = [...new Set(followUp && count > 1 ? [followUp, ...useful] : useful)].slice(0, count);
  return random.shuffled(charms).map(({ id }) => id);
}

/** One that has not been met on this road, and whose price the player can pay, as long as there is one. */
function anEncounter(run: Run, random: Random): DrawnOffer {
  const { encounters, talents, limits } = run.setup.plan;
  const [lacked, charms, talent] = [lackedCards(run, random), newCharms(run, 1, true, random), random.pick(talents)];
  const termsOf = ({ id, card, charm, chosen }: Encounter): DrawnOffer => ({
    kind: 'encounter',
    encounter: id,
    ...(card && { cards: [cardsOf(lacked, [card])[0].id] }),
    ...(charm && { charms }),
    ...(typeof chosen === 'object' && chosen.talents === 'learn' && { talent }),
  });
  const offers = random.shuffled(encounters).map(termsOf);
  const isWorthMeeting = (offer: DrawnOffer): boolean =>
    run.visits.every(({ encounter }) => encounter !== offer.encounter) &&
    offer.charms?.length !== 0 &&
    dealsAt({ ...run, limits, offer: laidOut(run, offer) }).length > 1;
  return offers.find(isWorthMeeting) ?? offers[0] ?? { kind: 'encounter' };
}

/** Each place on the road has a stream of its own, so no battle's draws change what is offered there. */
export function drawOffer(run: Run, kind: Offer['kind'], step: number): DrawnOffer {
  const { steps, honing, limits } = run.setup.plan;
  const random = new Random(deriveSeed(run.key, kind === 'draft' ? kind : `${kind}/${step}`));
  switch (kind) {
    case 'draft':
      return { kind, ...draftCards(run, random) };
    case 'card':
      return { kind, ...newCards(run, step, random) };
    case 'charm':
      return { kind, charms: newCharms(run, OFFER_SIZE, steps[step].kind === 'champion', random) };
    case 'honing': {
      const deck = random.shuffled(run.deck.toSorted(byId));
      const cards = deck.filter((card) => honablePlaces(card, limits.value).length >= HONED_VALUES);
      return { kind, cards: cards.slice(0, honing.cards).map(({ id }) => id) };
    }
    case 'market': {
      const charms = [...newCharms(run, OFFER_SIZE - 1, false, random), ...newCharms(run, 1, true, random)];
      return { kind, ...newCards(run, step, random), charms };
    }
    case 'altar':
      return { kind };
    case 'encounter':
      return anEncounter(run, random);
  }
}

/** With its cards, prices and terms. Throws if it names a card that the run does not have. */
export function laidOut(run: Run, drawn: DrawnOffer): Offer {
  const { pool, plan } = run.setup;
  const { kind, cards: ids = [], gifts = [], charms = [], talent } = drawn;
  if (kind === 'honing') {
    const { amount } = plan.honing;
    return { kind, cards: ids.map((id) => cardAmong(run.deck, id)), charms: [], prices: {}, amount };
  }
  const cards = ids.map((id, at) => taught(printed(cardAmong(pool, id)), gifts[at] ? [gifts[at]] : []));
  const encounter = kind === 'encounter' && plan.encounters.find(({ id }) => id === drawn.encounter);
  if (kind !== 'market')
    return { kind, cards, charms, prices: {}, ...(encounter && { encounter: { ...encounter, talent } }) };
  const { prices } = plan;
  const isRare = (charm: CharmId): boolean => plan.charms.some(({ id, rare }) => id === charm && rare);
  const tags = [
    ...cards.map(({ id, tier }, at) => [id, tier * prices.tier + (gifts[at] ? prices.talent : 0)] as const),
    ...charms.map((id) => [id, isRare(id) ? prices.rare : prices.charm] as const),
  ];
  return { kind, cards, charms, prices: { ...Object.fromEntries(tags), drop: prices.drop } };
}
