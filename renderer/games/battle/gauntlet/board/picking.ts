import { afterDeal } from '@shared/battle/gauntlet/deals';
import { cardAmong, honablePlaces, valueAt } from '@shared/battle/gauntlet/deck';
import { HONED_VALUES, type ValuePlace } from '@shared/battle/gauntlet/limits';
import type { Deal, Holding, Offer, RunView } from '@shared/battle/gauntlet/model';
import type { Pending } from '@shared/contract/play';
import type { Refusal } from '@shared/core/result';

/** A deal half made, by ids: what is taken, a card of the deck, its heir or the charm that makes way, and values to hone. */
export type Picking = readonly [ware: string | null, card: string | null, other: string | null, ...ValuePlace[]];
export const NOTHING_PICKED: Picking = [null, null, null];

export type Offered = Holding & Pick<RunView, 'limits'> & { readonly offer: Offer };
export type Part = 'ware' | 'card' | 'heir' | 'charm' | 'values';

const idsOf = (cards: Holding['deck']): string[] => cards.map(({ id }) => id);

/** What lies on the shelf. A market keeps the place of what it has sold, so that no key moves. */
export function waresOf({ kind, cards, charms, prices }: Offer): string[] {
  if (kind === 'market') return [...new Set([...Object.keys(prices), 'drop'])];
  return kind === 'honing' || kind === 'encounter' ? [] : [...idsOf(cards), ...charms];
}

export const isSold = ({ cards, charms, prices }: Offer, ware: string): boolean =>
  ware === 'drop' ? prices.drop === undefined : ![...idsOf(cards), ...charms].includes(ware);

/** Once bought, the same id names what is held. */
export const isOnShelf = (offer: Offer, id: string): boolean => waresOf(offer).includes(id) && !isSold(offer, id);

/** All that the deal calls for, in the order in which it is asked. */
export function partsOf({ offer, deck, charms, limits }: Offered, [ware]: Picking): Part[] {
  const { kind, encounter } = offer;
  if (kind === 'honing') return ['card', 'values'];
  if (kind === 'altar') return ['card', 'heir'];
  const gainsCharm = offer.charms.some((id) => encounter || id === ware);
  const crowds = !encounter && deck.length >= limits.deck && offer.cards.some(({ id }) => id === ware);
  const parts: (Part | false)[] = [
    kind !== 'encounter' && 'ware',
    (!!encounter?.chosen || ware === 'drop' || crowds) && 'card',
    gainsCharm && charms.length >= limits.charms && 'charm',
  ];
  return parts.filter((part) => part !== false);
}

export function missingOf(view: Offered, picking: Picking): Part | null {
  const [ware, card, other, ...values] = picking;
  const given = { ware, card, heir: other, charm: other, values: values.length === HONED_VALUES };
  return partsOf(view, picking).find((part) => !given[part]) ?? null;
}

/** The held cards and charms that may be picked now. A card that is won may always take another's place. */
export function choosableOf(view: Offered, picking: Picking): string[] {
  const { offer, deck, charms } = view;
  if (offer.kind === 'honing') return idsOf(offer.cards);
  if (offer.kind === 'altar') return idsOf(deck.filter(({ talents }) => picking[1] ?? talents?.length));
  const parts = partsOf(view, picking);
  return [
    ...(parts.includes('card') || offer.kind === 'card' ? idsOf(deck) : []),
    ...(parts.includes('charm') ? charms : []),
  ];
}

/** After a ware, a held card or a held charm is picked. Picking it again puts it back. */
export function withPicked({ offer, deck, limits }: Offered, [ware, card, other]: Picking, id: string): Picking {
  const instead = (picked: string | null): string | null => (picked === id ? null : id);
  if (isOnShelf(offer, id)) return [instead(ware), offer.kind === 'card' ? card : null, null];
  if (!idsOf(deck).includes(id) || (offer.kind === 'altar' && card && card !== id)) return [ware, card, instead(other)];
  if (offer.kind !== 'honing' || card === id) return [ware, instead(card), offer.kind === 'altar' ? null : other];
  // A honing starts from the highest values that can still rise, which is where a point most often decides.
  const held = cardAmong(deck, id);
  const best = honablePlaces(held, limits.value).sort((a, b) => valueAt(held, b) - valueAt(held, a));
  return [null, id, null, ...best.slice(0, HONED_VALUES)];
}

/** A third value takes the place of the one that was chosen first. */
export function withValue([ware, card, other, ...values]: Picking, value: ValuePlace): Picking {
  const changed = values.includes(value) ? values.filter((each) => each !== value) : [...values, value];
  return [ware, card, other, ...changed.slice(-HONED_VALUES)];
}

/** Null while something is still to be picked. */
export function dealOf(view: Offered, picking: Picking): Deal | null {
  if (missingOf(view, picking)) return null;
  const { offer, charms } = view;
  const [ware, card, other, first, second] = picking;
  const [charm, replace] = [offer.charms.find((id) => id === ware), charms.find((id) => id === other) ?? null];
  if (offer.kind === 'honing') return { type: 'hone', card: card!, values: [first, second] };
  if (offer.kind === 'altar') return { type: 'sacrifice', card: card!, heir: other! };
  if (offer.kind === 'encounter') return { type: 'accept', card, replace };
  if (ware === 'drop') return { type: 'drop', card: card! };
  return charm ? { type: 'wear', charm, replace } : { type: 'add', card: ware!, drop: card };
}

/** For a deal that is being shown, as in a replay. */
export function pickingOf(deal: Deal): Picking {
  switch (deal.type) {
    case 'add':
      return [deal.card, deal.drop, null];
    case 'wear':
      return [deal.charm, null, deal.replace];
    case 'drop':
      return ['drop', deal.card, null];
    case 'hone':
      return [null, deal.card, null, ...deal.values];
    case 'sacrifice':
      return [null, deal.card, deal.heir];
    case 'accept':
      return [null, deal.card, deal.replace];
    case 'decline':
      return NOTHING_PICKED;
  }
}

/** Why the deal cannot be made, however it is finished. */
export function obstacleOf(view: Offered, picking: Picking): Refusal | null {
  const [deal, missing] = [dealOf(view, picking), missingOf(view, picking)];
  const outcome = deal && afterDeal(view, deal);
  if (outcome) return outcome.ok ? null : outcome.refusal;
  if (missing === 'ware' || missing === 'values') return null;
  const held: readonly string[] = missing === 'charm' ? view.charms : idsOf(view.deck);
  let obstacle: Refusal | null = null;
  for (const id of choosableOf(view, picking).filter((each) => held.includes(each) && !picking.includes(each))) {
    obstacle = obstacleOf(view, withPicked(view, picking, id));
    if (!obstacle) break;
  }
  return obstacle;
}

/** What was kept is picked again, so that nothing comes back which does not fit the offer. */
export function pickingFrom([ware, card, other, ...values]: Pending, view: Offered): Picking {
  const { offer, deck, limits } = view;
  const shelved = typeof ware === 'string' && isOnShelf(offer, ware) ? ware : null;
  let picking: Picking = [shelved, null, null];
  for (const kept of new Set([card, other])) {
    const id = choosableOf(view, picking).find((each) => each === kept);
    if (id) picking = withPicked(view, picking, id);
  }
  if (offer.kind !== 'honing' || !picking[1]) return picking;
  const honable = honablePlaces(cardAmong(deck, picking[1]), limits.value);
  const places = [...new Set(values)].flatMap((value) => honable.filter((each) => each === value));
  return [null, picking[1], null, ...places.slice(0, HONED_VALUES)];
}
