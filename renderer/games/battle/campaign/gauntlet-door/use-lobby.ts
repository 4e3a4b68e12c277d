import { call } from '@renderer/state/client';
import { usePlayerReply, type Reply } from '@renderer/state/use-reply';
import type { Lobby } from '@shared/battle/campaign/gauntlet-progress';

export function useLobby(): Reply<Lobby> {
  return usePlayerReply(() => call('gauntlet.get'));
}
