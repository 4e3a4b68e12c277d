import { defaultWindow, usePreferredReducedMotion } from '@vueuse/core';
import { computed, ref, type ComputedRef } from 'vue';
import type { Settings } from '@shared/contract/settings';

const SCALES: Record<Settings['speed'], number> = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
const LONGEST_PAINT_MS = 100;
const preference = usePreferredReducedMotion();

export const speed = ref<Settings['speed']>('normal');

export const motionIsReduced: ComputedRef<boolean> = computed(() => preference.value === 'reduce');

/** Multiplies the length of every animation. CSS has it as `--motion`. */
export const motionScale: ComputedRef<number> = computed(() => (motionIsReduced.value ? 0 : SCALES[speed.value]));

/** Without animation the opponent's moves would all land at once, so each is left in view for this many milliseconds. */
export const readingPause: ComputedRef<number> = computed(() =>
  motionIsReduced.value ? 450 * SCALES[speed.value] : 0,
);

/** Settles once what has changed so far is on its way to the screen. A hidden window draws nothing, and is not waited for. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    if (!defaultWindow || document.hidden) return resolve();
    requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
    setTimeout(resolve, LONGEST_PAINT_MS);
  });
}
