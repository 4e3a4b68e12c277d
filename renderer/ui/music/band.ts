import { notesOf, secondsInBar, type Instrument, type Note, type Score } from './notation';

export const SAMPLE_RATE = 32_000;
const ECHO_SECONDS = 1.5;

/** `release` is the time constant, in seconds, by which a note dies away once it is let go. */
export type Samples = Record<Instrument, { buffer: AudioBuffer; pitch: number; release: number }>;

/** Fading noise, the same each time. Gives the room's way in. */
export function buildRoom(context: BaseAudioContext, output: AudioNode): AudioNode {
  const buffer = context.createBuffer(2, ECHO_SECONDS * context.sampleRate, context.sampleRate);
  let noise = 1;
  for (const side of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    for (let at = 0; at < side.length; at++) {
      noise = (noise * 16807) % 2147483647;
      side[at] = (noise / 2 ** 30 - 1) * Math.exp((-6 * at) / side.length);
    }
  }
  const input = new GainNode(context);
  input.connect(output);
  input
    .connect(new ConvolverNode(context, { buffer }))
    .connect(new GainNode(context, { gain: 0.7 }))
    .connect(output);
  return input;
}

/** Begins a piece now, round and round. Gives a function that schedules the bars that begin before a time. */
export function perform(score: Score, samples: Samples, output: AudioNode): (until: number) => void {
  const { context } = output;
  let bar = 0;
  let barStart = context.currentTime + 0.1;

  function sound({ instrument, pitch, at, length, force, pan }: Note): void {
    const { buffer, pitch: recorded, release } = samples[instrument];
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** ((pitch - recorded) / 12) });
    const level = new GainNode(context, { gain: force * 10 ** (score.decibels / 20) });
    const end = barStart + at + length;
    level.gain.setTargetAtTime(0, end, release);
    source.connect(level).connect(new StereoPannerNode(context, { pan })).connect(output);
    source.start(barStart + at);
    source.stop(end + 7 * release);
  }

  return (until) => {
    // After a stall the music goes on late, since the notes that were missed would all sound at once.
    barStart = Math.max(barStart, context.currentTime);
    for (; barStart < until; barStart += secondsInBar(score)) notesOf(score, bar++ % score.bars.length).forEach(sound);
  };
}
