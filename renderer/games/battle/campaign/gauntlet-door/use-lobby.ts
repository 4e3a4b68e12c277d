import { call, usePlayerReply, type Reply } from '@renderer/state';
import type { Lobby } from '@shared/battle/campaign/gauntlet-progress';

export function useLobby(): Reply<Lobby> {
  return usePlayerReply(() => call('gauntlet.get'));
}
