import { onScopeDispose } from 'vue';
import type { Presenter } from '@renderer/play/presenter';
import { projectorOf, Reel } from '@renderer/play/reel';
import { attempt } from '@renderer/state/client';
import { cancelWaitingSounds } from '@renderer/ui/sound';
import { useKept } from '@renderer/ui/trail';
import type { Replay } from '@shared/contract/records';
import type { GameKind } from '@shared/games';

export type GameReel = Reel<Replay['frames'][number]>;

export function useReel(first: Replay, presenter: Presenter<GameKind>, start: number): GameReel {
  const reel: GameReel = new Reel(first, {
    async fetch(from, reveal) {
      const result = await attempt('history.replay', { gameId: first.gameId, from, reveal });
      return result.ok ? result.value : null;
    },
    ...projectorOf(presenter),
  });
  const place = useKept('place', { cursor: start, revealing: false });
  void reel.resume(place.value.cursor, place.value.revealing);
  onScopeDispose(() => {
    place.value = { cursor: reel.cursor.value, revealing: reel.revealing.value };
    reel.close();
    cancelWaitingSounds();
  });
  return reel;
}
