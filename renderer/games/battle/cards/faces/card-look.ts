import { LANES, type CardId, type CatalogCard, type Lane, type TypedCard } from '@shared/battle/content/card';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { paintBackdrop, type Backdrop } from '../art/backdrop';

/** One of a card's six values. */
export interface ValueName {
  readonly kind: 'attack' | 'defend';
  readonly direction: Lane;
}

export const VALUE_NAMES: readonly ValueName[] = (['attack', 'defend'] as const).flatMap((kind) =>
  LANES.map((direction) => ({ kind, direction })),
);

export interface ShownCard extends TypedCard {
  /** The values that honing has raised, by their places in `VALUE_NAMES`. */
  readonly raised?: readonly number[];
  /** In a battle: how much marks and talents help each value, which includes it, and the talents that are used up. */
  readonly boosts?: readonly number[];
  readonly spent?: readonly string[];
}

/** Of two alike, the first is spent first. */
export function talentsOf({ talents = [], spent = [] }: ShownCard): { talent: string; spent: boolean }[] {
  const count = (list: readonly string[], talent: string): number => list.filter((each) => each === talent).length;
  return talents.map((talent, at) => ({ talent, spent: count(talents.slice(0, at), talent) < count(spent, talent) }));
}

/** Marks each value that is above the printed one. */
export function honed(card: TypedCard): ShownCard {
  const [values, printed] = [card, cardById(card.id)].map(({ attack, defend }) => [...attack, ...defend]);
  return { ...card, raised: values.flatMap((value, at) => (value > printed[at] ? at : [])) };
}

/** An id is today's card. A battle's card keeps its values, type and talents, and takes only art and tier from the catalog. */
export function printedCard(card: ShownCard | CardId): CatalogCard & ShownCard {
  return typeof card === 'string' ? cardById(card) : { ...cardById(card.id), ...card, talents: card.talents ?? [] };
}

/** An edge lane has no neighbour on its outer side to attack or to be attacked from. */
export function isUsable(direction: Lane, lane: Lane | null): boolean {
  return direction === 'center' || direction !== lane;
}

const backdrops = new Map<CardId, Backdrop>();

export function backdropOf(card: CatalogCard): Backdrop {
  const alike = FULL_DECK.filter(({ type, tier }) => type === card.type && tier === card.tier).map(({ id }) => id);
  const backdrop = backdrops.get(card.id) ?? paintBackdrop(card, alike.includes(card.id) ? alike.indexOf(card.id) : 1);
  backdrops.set(card.id, backdrop);
  return backdrop;
}
