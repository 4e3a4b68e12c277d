import { deckOf, smallestDeckSize, type Campaign } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import { byStrength, MIN_DECK, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';

export type Zone = 'deck' | 'bench';

/** Why a card has to stay where it is. */
type Obstacle = 'frozen' | 'smallCollection' | 'smallestDeck';

export function zoneOf(campaign: Campaign, card: CardId): Zone {
  return campaign.benched.includes(card) ? 'bench' : 'deck';
}

/** Strongest first. With a `talent`, only the cards that have it. */
export function cardsIn(campaign: Campaign, zone: Zone, talent: string | null = null): CardId[] {
  const ids = zone === 'deck' ? deckOf(campaign) : campaign.benched;
  return ids
    .map(cardById)
    .filter(({ talents }) => talent === null || talents.includes(talent))
    .sort(byStrength)
    .map(({ id }) => id);
}

export function gridOf(campaign: Campaign, zone: Zone): { columns: number; rows: number } {
  if (zone === 'bench') return { columns: 8, rows: 1 };
  // The smallest deck fills its two rows exactly.
  return { columns: deckOf(campaign).length > MIN_DECK ? 6 : 5, rows: 2 };
}

export function hasPages(campaign: Campaign, zone: Zone, talent: string | null): boolean {
  const { columns, rows } = gridOf(campaign, zone);
  return cardsIn(campaign, zone, talent).length > columns * rows;
}

export function obstacleToLeaving({ campaign, frozen }: Collection, zone: Zone): Obstacle | null {
  if (frozen) return 'frozen';
  if (zone === 'bench' || deckOf(campaign).length > smallestDeckSize(campaign)) return null;
  return campaign.owned.length <= MIN_DECK ? 'smallCollection' : 'smallestDeck';
}
