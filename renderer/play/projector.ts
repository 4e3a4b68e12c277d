import { announce } from '@renderer/ui/announce';
import { motionScale, speed } from '@renderer/ui/motion';
import { cancelWaitingSounds } from '@renderer/ui/sound';
import type { Settings } from '@shared/contract/settings';
import type { Projector } from './reel';

/** The part of a `Presenter` that plays frames. */
export interface Narrator<Frame> {
  duration(frame: Frame): number;
  sound(frame: Frame): void;
  describeEvent(frame: Frame): string | null;
}

/** The least time for which auto-play shows a frame that has a caption. It holds with reduced motion too. */
const READING_MS: Readonly<Record<Settings['speed'], number>> = { slow: 2200, normal: 1400, fast: 800, instant: 400 };

/** Plays frames at the player's speed, with their sounds, and tells each to a screen reader. */
export function projectorOf<Frame>(narrator: Narrator<Frame>): Omit<Projector<Frame>, 'fetch'> {
  return {
    duration: (frame) => narrator.duration(frame) * motionScale.value,
    rest(frame) {
      const reading = READING_MS[speed.value] / (narrator.describeEvent(frame) ? 1 : 4);
      return Math.max(reading / 2, reading - narrator.duration(frame) * motionScale.value);
    },
    sound(frame) {
      cancelWaitingSounds();
      narrator.sound(frame);
    },
    tell(frame) {
      const words = narrator.describeEvent(frame);
      if (words) announce(words);
    },
  };
}
