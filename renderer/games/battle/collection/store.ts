import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { call } from '@renderer/api/client';
import { onPlayerChange } from '@renderer/state/app';
import { attempt } from '@renderer/state/attempt';
import { deckOf } from '@shared/battle/campaign';
import type { CardId } from '@shared/battle/card';
import type { Collection } from '@shared/contract/player';
import type { Refusal } from '@shared/core/result';

export const useCollectionStore = defineStore('collection', () => {
  const collection = shallowRef<Collection | null>(null);
  const problem = shallowRef<Refusal | null>(null);
  let lastChange: Promise<unknown> = Promise.resolve();

  function forget(): void {
    collection.value = null;
    problem.value = null;
  }

  /** A battle may have changed the collection since it was last read, so the old one is not shown meanwhile. */
  async function load(): Promise<void> {
    forget();
    const result = await call('collection.get', {});
    if (result.ok) collection.value = result.value;
    else problem.value = result.refusal;
  }

  /** Changes wait their turn, so that each of two quick ones starts from the deck that the other left. */
  function changeDeck(change: (deck: readonly CardId[]) => readonly CardId[]): Promise<boolean> {
    const saved = lastChange.then(async () => {
      if (!collection.value) return false;
      const result = await attempt('collection.setDeck', { deck: change(deckOf(collection.value.campaign)) });
      if (result.ok) collection.value = result.value;
      return result.ok;
    });
    lastChange = saved;
    return saved;
  }

  onPlayerChange(forget);
  return { collection, problem, load, changeDeck };
});
