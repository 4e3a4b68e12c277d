// Each piece, rendered by the game's own code. With ffmpeg, .cache/music gets a recording and a spectrogram of each.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { SAMPLE_RATE } from '@renderer/ui/music/band';
import { SCORES } from '@renderer/ui/music/scores';
import { build, type Rolldown } from 'vite';
import { launchChromium } from '../e2e/support/launch';
import { alias } from '../vite.config';
import type * as Listen from './support/listen';
import { brief, percentile, report } from './support/measure';

declare const listen: typeof Listen;
const FOLDER = '.cache/music';

/** Undefined without ffmpeg. */
function askFfmpeg(name: string, pcm: string): number | undefined {
  mkdirSync(FOLDER, { recursive: true });
  const picture = 'aresample=5000,showspectrumpic=s=1200x512:drange=60:limit=-45';
  const ffmpeg = (args: string, input?: Buffer): Buffer =>
    spawnSync('ffmpeg', args.split(' '), { cwd: FOLDER, input, timeout: 20_000, killSignal: 'SIGKILL' }).stderr;
  const log = ffmpeg(`-y -f f32le -ar ${SAMPLE_RATE} -ac 2 -i - -af ebur128 ${name}.wav`, Buffer.from(pcm, 'base64'));
  ffmpeg(`-y -i ${name}.wav -lavfi ${picture} ${name}.png`);
  return Number(/Integrated loudness:\s+I:\s+(\S+)/.exec(String(log))?.[1]) || undefined;
}

const lib = { entry: 'bench/support/listen.ts', name: 'listen', formats: ['iife' as const] };
const built = await build({ configFile: false, logLevel: 'error', resolve: { alias }, build: { lib, write: false } });
const browser = await launchChromium();
const page = await browser.newPage();
await page.addScriptTag({ content: (built as Rolldown.RolldownOutput[])[0].output[0].code });

const effects = percentile(await page.evaluate(() => listen.hearEffects()), 50);
const levels: number[] = [];
for (const [name, score] of Object.entries(SCORES)) {
  const { loudness, peak, clipped, steps, changes, pcm } = await page.evaluate((it) => listen.hearPiece(it), score);
  const theirs = askFfmpeg(name, pcm);
  const seam = (values: number[]): { value: number; most: number; beside: string } => ({
    value: values.at(-1)!,
    most: Math.max(...values.slice(0, -1)),
    beside: `${brief(percentile(values, 50))} at the median bar line`,
  });
  levels.push(loudness);
  report(name, [
    { name: 'Loudness, LUFS', value: loudness, most: effects - 6, beside: `the median effect's ${brief(effects)}` },
    ...(theirs ? [{ name: 'Difference from ffmpeg, LU', value: Math.abs(loudness - theirs), most: 0.2 }] : []),
    { name: 'Peak at full volume, dBFS', value: peak, most: -12 },
    { name: 'Clipped samples', value: clipped, most: 0 },
    { name: 'Step at the seam', ...seam(steps) },
    { name: 'Change of level at the seam, LU', ...seam(changes) },
  ]);
}
await browser.close();
report('All', [{ name: 'Loudest less quietest, LU', value: Math.max(...levels) - Math.min(...levels), most: 2 }]);
