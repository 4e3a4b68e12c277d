import { expect, test, vi } from 'vitest';
import { RECIPES, type SoundName } from './sound-recipes';

// The browser's audio is a double. The samples are ZzFX's own.
vi.stubGlobal('AudioContext', vi.fn());
vi.stubGlobal('requestIdleCallback', vi.fn());
const { ZZFX } = await import('zzfx');
const { synthesize } = await import('./synthesizer');
const MASTER_VOLUME = 0.3;

test.each(Object.keys(RECIPES) as SoundName[])('%s is short, audible and never clips', (name) => {
  const play = vi.spyOn(ZZFX, 'playSamples').mockReturnValue(undefined as never);
  synthesize(name, 1);
  const [[samples], gain] = play.mock.lastCall!;
  const peak =
    Array.from(samples).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) * gain! * MASTER_VOLUME;
  expect(samples.length / ZZFX.sampleRate).toBeLessThan(1.5);
  expect(peak).toBeGreaterThan(0.03);
  expect(peak).toBeLessThan(0.8);
});
