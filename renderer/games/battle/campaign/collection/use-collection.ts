import { attempt, call } from '@renderer/state/client';
import { usePlayerReply, type Reply } from '@renderer/state/use-reply';
import { deckOf } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import type { CardId } from '@shared/battle/content/card';

/** Tells whether the change was saved. */
export type ChangeDeck = (change: (deck: readonly CardId[]) => readonly CardId[]) => Promise<boolean>;

/** Each screen asks afresh, since a battle may have changed the collection. */
export function useCollection(): Reply<Collection> & { readonly changeDeck: ChangeDeck } {
  const reply = usePlayerReply(() => call('collection.get'));
  const { value: collection } = reply;
  let lastChange: Promise<unknown> = Promise.resolve();

  // Changes wait their turn, so that each of two quick ones starts from the deck that the other left.
  const changeDeck: ChangeDeck = (change) => {
    const saved = lastChange.then(async () => {
      if (!collection.value) return false;
      const result = await attempt('collection.setDeck', { deck: change(deckOf(collection.value.campaign)) });
      if (result.ok) collection.value = result.value;
      return result.ok;
    });
    lastChange = saved;
    return saved;
  };

  return { ...reply, changeDeck };
}
