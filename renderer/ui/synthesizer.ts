import { ZZFX } from 'zzfx';
import { RECIPES, type SoundName, type Voice } from './sound-recipes';

const WAVES = { triangle: 1, noise: 4 };
const rendered = new Map<Voice, Float32Array>();
const mixed = new Map<SoundName, Float32Array>();

function samplesOf(voice: Voice): Float32Array {
  const known = rendered.get(voice);
  if (known) return known;
  const { volume, pitch, attack = 0, release, wave, slide = 0, filter = 0 } = voice;
  const shape = wave ? WAVES[wave] : 0;
  const unusedEffects = [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0];
  const samples = new Float32Array(
    ZZFX.buildSamples(volume, 0, pitch, attack, 0, release, shape, 1, slide, ...unusedEffects, filter),
  );
  rendered.set(voice, samples);
  return samples;
}

function mix(voices: readonly Voice[]): Float32Array {
  const parts = voices.map((voice) => ({
    start: Math.round((voice.at ?? 0) * ZZFX.sampleRate),
    samples: samplesOf(voice),
  }));
  const track = new Float32Array(Math.max(...parts.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of parts) {
    for (let index = 0; index < samples.length; index++) track[start + index] += samples[index];
  }
  return track;
}

export function synthesize(name: SoundName, volume: number, rate = 1): void {
  const track = mixed.get(name) ?? mix(RECIPES[name]);
  mixed.set(name, track);
  // ZzFX applies its master volume twice, which leaves room to make up.
  ZZFX.playSamples([track], volume * 4, rate);
}

/** A fanfare takes several frames to compute, so the voices are made ahead, one in each idle moment. */
function renderWhenIdle([voice, ...rest]: readonly Voice[]): void {
  requestIdleCallback(() => {
    samplesOf(voice);
    if (rest.length > 0) renderWhenIdle(rest);
  });
}

renderWhenIdle(Object.values(RECIPES).flat());
