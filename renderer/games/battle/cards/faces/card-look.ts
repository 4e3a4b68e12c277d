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
  /** Only a run's card has it, and is compared with the printed one. */
  readonly raised?: readonly number[];
  /** How far a run has moved each value from the printed one, in the order of `VALUE_NAMES`. */
  readonly changes?: readonly number[];
  /** In a battle: how much marks and talents help each value, which includes it, and the talents that are used up. */
  readonly boosts?: readonly number[];
  readonly spent?: readonly string[];
}

/** Talents alike share a sign, and those of them that are spent have another. */
export interface Sign {
  readonly talent: string;
  readonly spent: boolean;
  readonly count: number;
}

export function talentsOf({ talents = [], spent = [] }: Pick<ShownCard, 'talents' | 'spent'>): Sign[] {
  return [...new Set(talents)].flatMap((talent) => {
    const [held, used] = [talents, spent].map((list) => list.filter((each) => each === talent).length);
    const signs = [
      { talent, spent: false, count: held - used },
      { talent, spent: true, count: used },
    ];
    return signs.filter(({ count }) => count > 0);
  });
}

/** Marks each value that is above or below the printed one. */
export function honed(card: TypedCard): ShownCard {
  const [values, printed] = [card, cardById(card.id)].map(({ attack, defend }) => [...attack, ...defend]);
  return { ...card, changes: values.map((value, at) => value - printed[at]) };
}

/** An id is today's card. A battle's card keeps its values, type and talents, and takes only art and tier from the catalog. */
export function printedCard(card: ShownCard | CardId): CatalogCard & ShownCard {
  if (typeof card === 'string') return cardById(card);
  return { ...cardById(card.id), ...(card.raised && honed(card)), ...card, talents: card.talents ?? [] };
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
