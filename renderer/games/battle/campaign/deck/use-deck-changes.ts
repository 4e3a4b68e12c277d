import { t } from '@renderer/i18n';
import { attempt } from '@renderer/state/client';
import { announce } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import { toast } from '@renderer/ui/toasts';
import { deckOf } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import type { CardId } from '@shared/battle/content/card';
import { cardName, rivalName } from '../../cards/faces/card-text';
import type { ChangeDeck } from '../collection/use-collection';
import type { Against } from './lane-standing';
import { obstacleToLeaving, zoneOf } from './zones';

interface DeckChanges {
  /** From the deck to the bench, or back. Tells whether it moved. */
  readonly move: (card: CardId) => Promise<boolean>;
  readonly suggest: (against: Against) => Promise<void>;
}

export function useDeckChanges(collection: () => Collection, changeDeck: ChangeDeck): DeckChanges {
  async function move(card: CardId): Promise<boolean> {
    const from = zoneOf(collection().campaign, card);
    const obstacle = obstacleToLeaving(collection(), from);
    if (obstacle) {
      toast(t(`deck.obstacles.${obstacle}`));
      return false;
    }
    const moved = await changeDeck((deck) => [
      ...deck.filter((id) => id !== card),
      ...(from === 'bench' ? [card] : []),
    ]);
    if (moved) {
      playSound('place');
      announce(t(`deck.${from}.left`, { card: cardName(card) }));
    }
    return moved;
  }

  async function suggest({ rivalId, houseRules }: Against): Promise<void> {
    const suggested = await attempt('collection.suggestDeck', { rivalId, houseRules });
    if (!suggested.ok) return;
    const rival = rivalName(rivalId);
    const deck = deckOf(collection().campaign);
    if (deck.length === suggested.value.length && deck.every((id) => suggested.value.includes(id))) {
      toast(t('deck.alreadyBest', { rival }));
    } else if (await changeDeck(() => suggested.value)) {
      playSound('deal');
      toast(t('deck.suggested', { rival }), { tone: 'good' });
    }
  }

  return { move, suggest };
}
