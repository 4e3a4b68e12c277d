// Tone's index opens a context whose clock is a blob worker, which the content security policy forbids.
import { OfflineContext } from 'tone/build/esm/core/context/OfflineContext.js';
import { setContext } from 'tone/build/esm/core/Global.js';
import { FMSynth } from 'tone/build/esm/instrument/FMSynth.js';
import { MonoSynth } from 'tone/build/esm/instrument/MonoSynth.js';
import { SAMPLE_RATE, type Samples } from './band';
import { pitchOf, type Instrument } from './notation';

/** No note outlasts this, even when played faster for a higher pitch. */
const SECONDS = 6;

/** Tone's decay for a time constant in seconds. */
const decayOf = (timeConstant: number): number => 200 ** timeConstant - 1;

/** A string that is bright when struck, and mellows to `baseFrequency`. */
function plucked(volume: number, baseFrequency: number): MonoSynth {
  return new MonoSynth({
    volume,
    envelope: { attack: 0.008, decay: decayOf(0.9), sustain: 0 },
    filter: { Q: 0 },
    filterEnvelope: { attack: 0.004, decay: decayOf(0.4), sustain: 0, baseFrequency, octaves: 1.8 },
  });
}

function blown(volume: number, type: 'triangle' | 'fatsawtooth', attack: number, baseFrequency: number): MonoSynth {
  return new MonoSynth({
    volume,
    oscillator: { type },
    envelope: { attack, decay: 3, sustain: 0.7 },
    filter: { Q: 0 },
    filterEnvelope: { attack, decay: 2, sustain: 0.5, baseFrequency, octaves: 0.7 },
  });
}

function bell(): FMSynth {
  return new FMSynth({
    harmonicity: 3,
    modulationIndex: 5,
    envelope: { attack: 0.006, decay: decayOf(1), sustain: 0 },
    modulation: { type: 'sine' },
    modulationEnvelope: { attack: 0.002, decay: 1.2, sustain: 0.15 },
  });
}

async function record(note: string, release: number, make: () => FMSynth | MonoSynth): Promise<Samples[Instrument]> {
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
  const context = new OfflineContext(1, SECONDS, SAMPLE_RATE);
  setContext(context);
  make().toDestination().triggerAttack(note, 0);
  return { buffer: (await context.render()).get()!, pitch: pitchOf(note), release };
}

/** Each synthesizer is recorded once, off the main thread: playing a sample costs far less than running it. */
export async function recordInstruments(): Promise<Samples> {
  return {
    bell: await record('C5', 0.3, bell),
    pluck: await record('G4', 0.2, () => plucked(-9, 600)),
    bass: await record('G2', 0.08, () => plucked(-8, 160)),
    flute: await record('B4', 0.06, () => blown(-15, 'triangle', 0.07, 1200)),
    pad: await record('C4', 0.25, () => blown(-10, 'fatsawtooth', 0.7, 420)),
  };
}
