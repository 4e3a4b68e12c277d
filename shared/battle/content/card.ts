export const LANES = ['left', 'center', 'right'] as const;
export type Lane = (typeof LANES)[number];

/** Left, center, right. */
export type Triple<T> = readonly [T, T, T];

/** A run's offers break ties by this order, so a new type goes last. */
export const CARD_TYPES = ['ember', 'tide', 'gale', 'stone', 'grove', 'dusk'] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const TIERS = [1, 2, 3, 4, 5] as const;
export type Tier = (typeof TIERS)[number];

export type CardId = string;

/** All that the rules need of a card. */
export interface Card {
  readonly id: CardId;
  readonly attack: Triple<number>;
  readonly defend: Triple<number>;
  /** Classic has no use for it, and deals its cards without. */
  readonly type?: CardType;
  /** By their ids. A battle's cards have them only under the rule Talents. */
  readonly talents?: readonly string[];
}

/** A card as a battle's setup holds it. */
export interface TypedCard extends Card {
  readonly type: CardType;
}

/** And as a frozen pool holds it. */
export interface PoolCard extends TypedCard {
  readonly tier: Tier;
}

export interface CatalogCard extends PoolCard {
  /** The name of an icon in the game-icons set. */
  readonly emblem: string;
  readonly talents: readonly string[];
}

export function strengthOf({ attack, defend }: Card): number {
  return attack[0] + attack[1] + attack[2] + defend[0] + defend[1] + defend[2];
}

export function byId(a: { readonly id: string }, b: { readonly id: string }): number {
  return Number(a.id > b.id) - Number(a.id < b.id);
}

/** Sorts the strongest first. Of equal sums, the id that comes first is the stronger. */
export function byStrength(a: Card, b: Card): number {
  return strengthOf(b) - strengthOf(a) || byId(a, b);
}

export const HAND_SIZE = 5;
/** Nothing is taken from a collection of this size. */
export const MIN_COLLECTION = 5;
/** Cards can be benched only while the deck keeps this many. */
export const MIN_DECK = 10;
/** Bounds what a save may hold. It is far above the Full Deck, so that it need not follow the catalog. */
export const MAX_DECK = 500;
/** And the charms of one side. It is above what any run allows, so that it need not follow their tuning. */
export const MAX_SAVED_CHARMS = 8;
/** And the talents of one card. */
export const MAX_TALENTS = 8;
/** A printed value is 9 at most. A run's cards can grow to this. */
export const MAX_VALUE = 99;
/** The cards of a hand that are not placed. */
export const RESERVE_SIZE = 2;

/** All that a battle may depend on, and no name or art. */
export function frozenCards(cards: readonly TypedCard[]): TypedCard[] {
  return cards.map(({ id, type, attack, defend }) => ({ id, attack, defend, type }));
}
