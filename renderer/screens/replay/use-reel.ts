import { onScopeDispose } from 'vue';
import { attempt } from '@renderer/state/attempt';
import type { Presenter } from '@renderer/table/presenter';
import { announce } from '@renderer/ui/announce';
import { motionScale, speed } from '@renderer/ui/motion';
import { cancelWaitingSounds } from '@renderer/ui/sound';
import { useKept } from '@renderer/ui/trail';
import type { Replay } from '@shared/contract/records';
import type { Settings } from '@shared/contract/settings';
import type { GameKind } from '@shared/games';
import { Reel } from './reel';

export type GameReel = Reel<Replay['frames'][number]>;

/** The least time for which auto-play shows a frame that has a caption. It holds with reduced motion too. */
const READING_MS: Readonly<Record<Settings['speed'], number>> = { slow: 2200, normal: 1400, fast: 800, instant: 400 };

export function useReel(first: Replay, presenter: Presenter<GameKind>): GameReel {
  const reel: GameReel = new Reel(first, {
    async fetch(from, reveal) {
      const result = await attempt('history.replay', { gameId: first.gameId, from, reveal });
      return result.ok ? result.value : null;
    },
    duration: (frame) => presenter.duration(frame) * motionScale.value,
    rest(frame) {
      const reading = READING_MS[speed.value] / (presenter.describeEvent(frame) ? 1 : 4);
      return Math.max(reading / 2, reading - presenter.duration(frame) * motionScale.value);
    },
    sound(frame) {
      cancelWaitingSounds();
      presenter.sound(frame);
    },
    tell(frame) {
      const words = presenter.describeEvent(frame);
      if (words) announce(words);
    },
  });
  const place = useKept('place', { cursor: 0, revealing: false });
  void reel.resume(place.value.cursor, place.value.revealing);
  onScopeDispose(() => {
    place.value = { cursor: reel.cursor.value, revealing: reel.revealing.value };
    reel.close();
    cancelWaitingSounds();
  });
  return reel;
}
