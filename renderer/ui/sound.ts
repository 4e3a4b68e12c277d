import { ref, watchEffect } from 'vue';
import type { Settings } from '@shared/contract/settings';
import { motionScale } from './motion';
import { playMusic } from './music';
import type { SoundName } from './sound-recipes';

/** From 0 to 1, and 0 when muted. */
const loudness = ref(0);

export function followVolumes(settings: () => Settings): void {
  watchEffect(() => (loudness.value = settings().muted ? 0 : settings().volume));
  void playMusic(() => (settings().muted ? 0 : settings().music));
}

/** By sound and delay: when frames take no time, five deals at once would only be one loud one. */
const waiting = new Map<string, ReturnType<typeof setTimeout>>();

/**
 * `delay` is in milliseconds at normal speed. Even without one, the sound waits so as not to hold up a paint. A `rate`
 * of 2 is an octave higher.
 */
export function playSound(name: SoundName, delay = 0, rate = 1): void {
  // Loading ZzFX opens an audio context, which a browser allows only once the player has done something.
  if (loudness.value === 0 || !navigator.userActivation.hasBeenActive) return;
  const wait = delay * motionScale.value;
  const key = `${name} ${wait}`;
  if (waiting.has(key)) return;
  const timer = setTimeout(() => {
    waiting.delete(key);
    import('./synthesizer').then(
      ({ synthesize }) => synthesize(name, loudness.value, rate),
      // A game without sound is still a game.
      () => undefined,
    );
  }, wait);
  waiting.set(key, timer);
}

export function cancelWaitingSounds(): void {
  waiting.forEach((timer) => clearTimeout(timer));
  waiting.clear();
}
