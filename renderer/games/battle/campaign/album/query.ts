import { LANES, type CardId, type CardType, type CatalogCard, type Tier } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import type { ValueName } from '../../cards/faces/card-look';

export const OWNERSHIPS = ['all', 'owned', 'missing'] as const;

export const CARD_VALUES = (['attack', 'defend'] as const).flatMap((kind) =>
  LANES.map((direction): ValueName => ({ kind, direction })),
);

export interface AlbumQuery {
  search: string;
  type: CardType | null;
  tier: Tier | null;
  talent: string | null;
  ownership: (typeof OWNERSHIPS)[number];
  /** Highest first. Null keeps the album's order, by type and then tier. */
  sort: ValueName | null;
}

export function wholeAlbum(): AlbumQuery {
  return { search: '', type: null, tier: null, talent: null, ownership: 'all', sort: null };
}

function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function valueOf(card: CatalogCard, { kind, direction }: ValueName): number {
  return card[kind][LANES.indexOf(direction)];
}

/** Each word of the search must be in the card's name, as `nameOf` translates it or in English, as its id has it. */
export function findCards(
  { search, type, tier, talent, ownership, sort }: AlbumQuery,
  owned: readonly CardId[],
  nameOf: (id: CardId) => string,
): CatalogCard[] {
  const words = plain(search).split(/\s+/);
  const found = FULL_DECK.filter(
    (card) =>
      (type === null || card.type === type) &&
      (tier === null || card.tier === tier) &&
      (talent === null || card.talents.includes(talent)) &&
      (ownership === 'all' || owned.includes(card.id) === (ownership === 'owned')) &&
      [nameOf(card.id), card.id].some((name) => words.every((word) => plain(name).includes(word))),
  );
  return sort ? found.sort((a, b) => valueOf(b, sort) - valueOf(a, sort) || b.tier - a.tier) : found;
}
