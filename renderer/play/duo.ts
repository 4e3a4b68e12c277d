import { call, usePlayerReply, type Reply } from '@renderer/state';
import type { DuoOptions } from '@shared/contract/play';
import type { GameKind } from '@shared/games';

export function useDuoOptions<Kind extends GameKind>(kind: Kind): Reply<DuoOptions<Kind>> {
  return usePlayerReply(() => call('duo.options', { kind })) as Reply<DuoOptions<Kind>>;
}
