import { call, usePlayerReply, type Reply } from '@renderer/state';
import type { Collection } from '@shared/battle/campaign/collection';

/** Each screen asks afresh, since a battle may have changed the collection. */
export function useCollection(): Reply<Collection> {
  return usePlayerReply(() => call('collection.get'));
}
