import { deckOf, smallestDeckSize, type Campaign } from '@shared/battle/campaign';
import { byStrength, type CardId } from '@shared/battle/card';
import { cardById } from '@shared/battle/catalog';
import type { Collection } from '@shared/battle/collection';
import { MIN_DECK } from '@shared/battle/limits';

export type Zone = 'deck' | 'bench';

/** Why a card has to stay where it is. */
export type Obstacle = 'frozen' | 'smallCollection' | 'smallestDeck';

export function zoneOf(campaign: Campaign, card: CardId): Zone {
  return campaign.benched.includes(card) ? 'bench' : 'deck';
}

/** Strongest first. */
export function cardsIn(campaign: Campaign, zone: Zone): CardId[] {
  const ids = zone === 'deck' ? deckOf(campaign) : campaign.benched;
  return ids
    .map(cardById)
    .sort(byStrength)
    .map(({ id }) => id);
}

export function obstacleToLeaving({ campaign, frozen }: Collection, zone: Zone): Obstacle | null {
  if (frozen) return 'frozen';
  if (zone === 'bench' || deckOf(campaign).length > smallestDeckSize(campaign)) return null;
  return campaign.owned.length <= MIN_DECK ? 'smallCollection' : 'smallestDeck';
}
