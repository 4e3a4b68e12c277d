// Runs in a page: renders the music and the sound effects as the game plays them, and measures them.
import { buildRoom, perform, SAMPLE_RATE } from '@renderer/ui/music/band';
import { recordInstruments } from '@renderer/ui/music/instruments';
import { secondsInBar, type Score } from '@renderer/ui/music/notation';
import { RECIPES, type SoundName } from '@renderer/ui/sound-recipes';
import { synthesize } from '@renderer/ui/synthesizer';
import { DEFAULT_SETTINGS } from '@shared/contract/settings';
import { ZZFX } from 'zzfx';

/** The two stages of ITU-R BS.1770's K-weighting, at 48 kHz. */
const SHELF = {
  feedforward: [1.53512485958697, -2.69169618940638, 1.19839281085285],
  feedback: [1, -1.69065929318241, 0.73248077421585],
};
const HIGH_PASS = { feedforward: [1, -2, 1], feedback: [1, -1.99004745483398, 0.99007225036621] };

const mean = (values: number[] | Float32Array): number => [...values].reduce((a, b) => a + b, 0) / values.length;
const lufs = (power: number): number => -0.691 + 10 * Math.log10(power);
const sidesOf = (buffer: AudioBuffer): Float32Array[] => [buffer.getChannelData(0), buffer.getChannelData(1)];

/** The weighted power of each block of 400 ms. One begins every 100 ms. */
async function blocksOf(buffer: AudioBuffer): Promise<number[]> {
  const context = new OfflineAudioContext(2, buffer.duration * 48_000, 48_000);
  const source = new AudioBufferSourceNode(context, { buffer });
  const weighted = source.connect(new IIRFilterNode(context, SHELF)).connect(new IIRFilterNode(context, HIGH_PASS));
  weighted.connect(context.destination);
  source.start();
  const [left, right] = sidesOf(await context.startRendering());
  const power = left.map((sample, at) => sample ** 2 + right[at] ** 2);
  const tenths = Array.from({ length: power.length / 4800 }, (_, at) =>
    mean(power.subarray(at * 4800, (at + 1) * 4800)),
  );
  return tenths.slice(3).map((_, at) => mean(tenths.slice(at, at + 4)));
}

/** A loop and a bar, at the default volume. `steps` and `changes` are at each bar line, and the last is the seam. */
export async function hearPiece(
  score: Score,
): Promise<{ loudness: number; peak: number; clipped: number; steps: number[]; changes: number[]; pcm: string }> {
  const seconds = (score.bars.length + 1) * secondsInBar(score);
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const master = new GainNode(context, { gain: DEFAULT_SETTINGS.music });
  master.connect(context.destination);
  perform(score, await recordInstruments(), buildRoom(context, master))(seconds);
  const buffer = await context.startRendering();
  const [left, right] = sidesOf(buffer);
  const blocks = await blocksOf(buffer);
  const audible = blocks.filter((power) => lufs(power) > -70);
  const lines = score.bars.map((_, bar) => 0.1 + (bar + 1) * secondsInBar(score));
  const stepAt = (at: number): number =>
    Math.max(...left.slice(at - 64, at + 64).map((sample, by) => Math.abs(sample - left[at - 65 + by])));
  const both = Float32Array.from({ length: 2 * left.length }, (_, at) => (at % 2 ? right : left)[at >> 1]);
  const atFullVolume = both.map((sample) => Math.abs(sample) / DEFAULT_SETTINGS.music);
  return {
    loudness: lufs(mean(audible.filter((power) => power > mean(audible) / 10))),
    peak: 20 * Math.log10(atFullVolume.reduce((most, sample) => Math.max(most, sample))),
    clipped: atFullVolume.filter((sample) => sample >= 1).length,
    steps: lines.map((time) => stepAt(Math.round(time * SAMPLE_RATE))),
    changes: lines.map((time) => Math.round(time * 10)).map((at) => Math.abs(lufs(blocks[at]) - lufs(blocks[at - 4]))),
    pcm: (new Uint8Array(both.buffer) as Uint8Array & { toBase64(): string }).toBase64(),
  };
}

/** The loudest 400 ms of each sound effect, at the default volume. */
export async function hearEffects(): Promise<number[]> {
  const levels: number[] = [];
  for (const name of Object.keys(RECIPES) as SoundName[]) {
    const audioContext = new OfflineAudioContext(2, 96_000, 48_000);
    Object.assign(ZZFX, { audioContext });
    synthesize(name, DEFAULT_SETTINGS.volume);
    levels.push(lufs(Math.max(...(await blocksOf(await audioContext.startRendering())))));
  }
  return levels;
}
