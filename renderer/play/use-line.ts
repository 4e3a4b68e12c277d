import { computed, watch, type ComputedRef } from 'vue';
import type { Frame } from '@shared/core/game';
import type { GameTypes } from '@shared/core/rules';
import { Reel, type Narrator } from './reel';

export interface LineSteps {
  /** How many of the frames have been played. */
  readonly at: ComputedRef<number>;
  readonly count: ComputedRef<number>;
  /** The words for the last frame that has been played to its end. Empty at the start. */
  readonly caption: ComputedRef<string>;
  goTo(at: number): void;
  next(): void;
  previous(): void;
  /** Plays on to the end. */
  play(): void;
}

export interface Line<G extends GameTypes> extends LineSteps {
  /** A board's props. Null while there are no frames. */
  readonly board: ComputedRef<{ view: G['view']; before: G['view']; event: G['shown'] | null; busy: boolean } | null>;
}

/** Steps through moves that were never played, such as the coach's or a lesson's. New frames start it afresh. */
export function useLine<G extends GameTypes>(frames: () => readonly Frame<G>[], narrator: Narrator<Frame<G>>): Line<G> {
  // Null stands for the position before the first frame.
  const teller: Narrator<Frame<G> | null> = {
    duration: (frame) => (frame ? narrator.duration(frame) : 0),
    sound: (frame) => frame && narrator.sound(frame),
    describeEvent: (frame) => frame && narrator.describeEvent(frame),
  };
  const given = computed(frames);
  const reel = computed(() => {
    const page = { from: 0, frameCount: given.value.length + 1, frames: [null, ...given.value] };
    return new Reel(page, teller, () => Promise.resolve(page));
  });
  watch(reel, (shown, _, onCleanup) => onCleanup(() => shown.close()), { immediate: true });

  const at = computed(() => reel.value.cursor.value);
  const goTo = (index: number): void => void reel.value.goTo(index);
  return {
    at,
    count: computed(() => given.value.length),
    caption: computed(() => {
      const told = reel.value.past.value.at(reel.value.animating.value ? -2 : -1);
      return (told && narrator.describeEvent(told)) ?? '';
    }),
    board: computed(() => {
      const [frame, first] = [reel.value.frame.value, given.value.at(0)];
      if (frame && reel.value.animating.value) return { ...frame, busy: true };
      const view = frame?.view ?? first?.before;
      return first ? { view, before: view, event: null, busy: false } : null;
    }),
    goTo,
    next: () => goTo(at.value + 1),
    previous: () => goTo(at.value - 1),
    play: () => void (reel.value.playing.value || reel.value.toggle()),
  };
}
