import { ZZFX } from 'zzfx';
import { RECIPES, type SoundName, type Voice } from './sound-recipes';

const WAVES = { triangle: 1, noise: 4 };
const rendered = new Map<SoundName, Float32Array>();

function samplesOf({ volume, pitch, attack = 0, release, wave, slide = 0, filter = 0 }: Voice): number[] {
  const shape = wave ? WAVES[wave] : 0;
  const unusedEffects = [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0];
  return ZZFX.buildSamples(volume, 0, pitch, attack, 0, release, shape, 1, slide, ...unusedEffects, filter);
}

function mix(voices: readonly Voice[]): Float32Array {
  const parts = voices.map((voice) => ({
    start: Math.round((voice.at ?? 0) * ZZFX.sampleRate),
    samples: samplesOf(voice),
  }));
  const track = new Float32Array(Math.max(...parts.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of parts) samples.forEach((sample, index) => (track[start + index] += sample));
  return track;
}

export function synthesize(name: SoundName, volume: number): void {
  const track = rendered.get(name) ?? mix(RECIPES[name]);
  rendered.set(name, track);
  // ZzFX applies its master volume twice, which leaves room to make up.
  ZZFX.playSamples([track], volume * 4);
}
