import { ok, refuse, type Result } from '../../core/result';
import { MAX_TALENTS, type CardId } from '../content/card';
import type { CharmId } from '../effects/charms';
import { grown, honablePlaces, honed, kitWith, taught } from './deck';
import { SAVED_LIMIT } from './limits';
import type { CardChange, Deal, Holding, Offer, RunCard, RunLimits } from './model';

// What an answer to an offer does. A view has all that this needs, so a screen can show the outcome, or the refusal, first.

export interface Dealing extends Holding {
  readonly offer: Offer | null;
  readonly limits: RunLimits;
}

/** Of a card, a charm or `drop`. Outside a market it is 0. */
export function priceOf({ offer, charms }: Pick<Dealing, 'offer' | 'charms'>, item: string): number {
  const price = offer?.prices[item] ?? 0;
  return kitWith(charms).traits.market ? Math.ceil(price / 2) : price;
}

/** Null stands for a deal that names what is not there. */
type Outcome = Holding | null;

const held = ({ deck }: Holding, id: CardId | null): RunCard | undefined => deck.find((card) => card.id === id);

function changed(holding: Holding, id: CardId | null, change: (card: RunCard) => RunCard): Outcome {
  if (!held(holding, id)) return null;
  return { ...holding, deck: holding.deck.map((card) => (card.id === id ? change(card) : card)) };
}

function without(holding: Outcome, id: CardId | null): Outcome {
  if (!holding || !held(holding, id)) return null;
  const { mourning } = kitWith(holding.charms).traits;
  return { ...holding, deck: holding.deck.filter((card) => card.id !== id).map((card) => grown(card, mourning, 0)) };
}

function withCard(holding: Outcome, card: RunCard | undefined): Outcome {
  return holding && card && !held(holding, card.id) ? { ...holding, deck: [...holding.deck, card] } : null;
}

function withCharm(holding: Outcome, charm: CharmId, replace: CharmId | null, most: number): Outcome {
  if (!holding || holding.charms.includes(charm)) return null;
  const { charms, lives } = holding;
  if (charms.length < most ? replace !== null : !replace || !charms.includes(replace)) return null;
  const { toll } = kitWith([charm]).traits;
  return { ...holding, charms: [...charms.filter((id) => id !== replace), charm], lives: lives - toll };
}

function altered(card: RunCard, { blades = 0, shields = 0, talents }: CardChange, talent?: string): RunCard {
  const changedValues = grown(card, blades, shields);
  if (talents === 'forget') return { ...changedValues, talents: [] };
  const more = talents === 'double' ? card.talents : talents && talent && [talent];
  return taught(changedValues, more || []);
}

function accepted(before: Holding, offer: Offer, deal: Deal & { type: 'accept' }, limits: RunLimits): Outcome {
  const { coins = 0, lives = 0, chosen, all, talent } = offer.encounter!;
  const [[card], [charm]] = [offer.cards, offer.charms];
  if ((!chosen && deal.card) || (!charm && deal.replace)) return null;
  let holding: Outcome = {
    ...before,
    deck: all ? before.deck.map((each) => altered(each, all, talent)) : before.deck,
    coins: before.coins + coins,
    lives: Math.min(SAVED_LIMIT, before.lives + lives),
  };
  if (chosen === 'drop') holding = without(holding, deal.card);
  else if (chosen) holding = changed(holding, deal.card, (each) => altered(each, chosen, talent));
  if (card) holding = withCard(holding, card);
  return charm ? withCharm(holding, charm, deal.replace, limits.charms) : holding;
}

function outcomeOf(dealing: Dealing, offer: Offer, deal: Deal): Outcome {
  const { deck, charms, coins, lives, limits } = dealing;
  const { kind } = offer;
  const holding = { deck, charms, coins, lives };
  const paying = (item: string): Holding => ({ ...holding, coins: coins - priceOf(dealing, item) });
  switch (deal.type) {
    case 'add': {
      const card = offer.cards.find(({ id }) => id === deal.card);
      if (kind !== 'draft' && kind !== 'card' && kind !== 'market') return null;
      if (deal.drop === null) return withCard(paying(deal.card), card);
      const mayDrop = kind === 'card' || (kind === 'market' && deck.length >= limits.deck);
      return mayDrop ? withCard(without(paying(deal.card), deal.drop), card) : null;
    }
    case 'wear':
      if (kind === 'encounter' || !offer.charms.includes(deal.charm)) return null;
      return withCharm(paying(deal.charm), deal.charm, deal.replace, limits.charms);
    case 'drop':
      return offer.prices.drop === undefined ? null : without(paying('drop'), deal.card);
    case 'hone': {
      const card = kind === 'honing' && offer.cards.find(({ id }) => id === deal.card);
      const places = card ? honablePlaces(card, limits.value).filter((place) => deal.values.includes(place)) : [];
      if (places.length < deal.values.length) return null;
      return changed(holding, deal.card, (each) => honed(each, deal.values, offer.amount!));
    }
    case 'sacrifice': {
      const talents = held(holding, deal.card)?.talents;
      if (kind !== 'altar' || !talents?.length || deal.card === deal.heir) return null;
      return without(
        changed(holding, deal.heir, (heir) => taught(heir, talents)),
        deal.card,
      );
    }
    case 'accept':
      return offer.encounter ? accepted(holding, offer, deal, limits) : null;
    case 'decline':
      return kind === 'draft' ? null : holding;
  }
}

/** What the player holds after a deal, or why it cannot be made. */
export function afterDeal(dealing: Dealing, deal: Deal): Result<Holding> {
  const { offer, limits, coins } = dealing;
  const after = offer && outcomeOf(dealing, offer, deal);
  if (!after) return refuse('illegal-move');
  if (after.coins < 0) return refuse('too-few-coins', { price: coins - after.coins, coins });
  if (after.lives < 1) return refuse('last-life');
  if (after.deck.length > limits.deck) return refuse('run-deck-full', { count: limits.deck });
  const fewest = kitWith(after.charms).handSize;
  if (offer.kind !== 'draft' && after.deck.length < fewest) return refuse('run-deck-too-small', { count: fewest });
  const talentsOf = (id: CardId): number => held(dealing, id)?.talents?.length ?? 0;
  if (deal.type === 'sacrifice' && talentsOf(deal.card) + talentsOf(deal.heir) > MAX_TALENTS)
    return refuse('too-many-talents', { count: MAX_TALENTS });
  return ok(after);
}

/** Every deal that can be made now. Declining, where it is allowed, is the last. */
export function dealsAt(dealing: Dealing): Deal[] {
  const { offer, deck, charms, limits } = dealing;
  if (!offer) return [];
  const ids = deck.map(({ id }) => id);
  const honings = ({ id: card }: RunCard, places: number[]): Deal[] =>
    places.flatMap((first, at) =>
      places.slice(at + 1).map((second) => ({ type: 'hone', card, values: [first, second] })),
    );
  const purchases = (): Deal[] => [
    ...offer.cards.flatMap(({ id: card }) => [null, ...ids].map((drop): Deal => ({ type: 'add', card, drop }))),
    ...offer.charms.flatMap((charm) => [null, ...charms].map((replace): Deal => ({ type: 'wear', charm, replace }))),
    ...ids.map((card): Deal => ({ type: 'drop', card })),
  ];
  const special: Partial<Record<Offer['kind'], () => Deal[]>> = {
    honing: () => offer.cards.flatMap((card) => honings(card, honablePlaces(card, limits.value))),
    altar: () => ids.flatMap((card) => ids.map((heir): Deal => ({ type: 'sacrifice', card, heir }))),
    encounter: () =>
      [null, ...ids].flatMap((card) => [null, ...charms].map((replace): Deal => ({ type: 'accept', card, replace }))),
  };
  const deals: Deal[] = [...(special[offer.kind] ?? purchases)(), { type: 'decline' }];
  return deals.filter((deal) => afterDeal(dealing, deal).ok);
}

/** A market stays open, without what was bought. Any other offer is over. */
export function offerAfter(offer: Offer, deal: Deal): Offer | null {
  if (offer.kind !== 'market') return null;
  if (deal.type === 'add') return { ...offer, cards: offer.cards.filter(({ id }) => id !== deal.card) };
  if (deal.type === 'wear') return { ...offer, charms: offer.charms.filter((id) => id !== deal.charm) };
  const { drop: _, ...prices } = offer.prices;
  return deal.type === 'drop' ? { ...offer, prices } : null;
}
