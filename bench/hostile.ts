// Uploads each hostile file, or those whose names hold a given word, to a new browser host whose memory is capped.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { startBrowserHost } from '../e2e/support/browser-host';
import { HOSTILE_FILES, withLongSitting } from '../electron/testing/hostile-files';
import { httpClient } from '../electron/testing/http-client';
import { report, withFolder, type Figure } from './support/measure';

const CAP_BYTES = 1e9;
const TARGET_MS = 10_000;

function memoryOf(pid: number, field: 'VmData' | 'VmRSS' | 'VmHWM'): number {
  return 1024 * Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}

/** The kernel's limit counts the space that each of V8's threads reserves for code and never touches, so that is added. */
function capMemory(pid: number): void {
  const untouched = memoryOf(pid, 'VmData') - memoryOf(pid, 'VmRSS');
  execFileSync('prlimit', [`--pid=${pid}`, `--data=${untouched + CAP_BYTES}`, '--core=0']);
}

/** The time includes the upload. `place` matches that of the refusal or the first fault, a code, or `imported`. */
async function trial(dataDir: string, name: string, bytes: Buffer, place: RegExp): Promise<Figure[]> {
  const host = await startBrowserHost(dataDir);
  try {
    const client = httpClient(host.address);
    await client.upload(Buffer.from('starts the worker'));
    capMemory(host.pid);
    const start = performance.now();
    const reply = await client.upload(bytes).catch(() => null);
    const ms = performance.now() - start;
    if (!reply) return [{ name, value: NaN, beside: 'The host died' }];
    const answer = reply.ok
      ? (reply.value.faults.at(0)?.place ?? 'imported')
      : String(reply.refusal.detail?.place ?? reply.refusal.code);
    if (!place.test(answer)) return [{ name, value: NaN, beside: `The wrong answer: ${answer}` }];
    return [
      { name: `${name}: ms`, value: ms, most: answer === 'imported' ? Infinity : TARGET_MS, beside: answer },
      { name: 'Its peak memory, in MB', value: memoryOf(host.pid, 'VmHWM') / 1e6, most: CAP_BYTES / 1e6 },
    ];
  } finally {
    await host.stop('SIGKILL');
  }
}

if (process.platform !== 'linux') throw new Error('This benchmark caps memory with prlimit, which only Linux has.');
// V8 cannot see a cap of this kind, so the hosts are told to keep their heaps to half of it.
process.env.NODE_OPTIONS = `--max-old-space-size=${Math.floor(CAP_BYTES / 2 ** 21)}`;
const args = process.argv.slice(2);
const megabytes = args.filter(Number).map(Number);
const words = args.filter((arg) => !Number(arg));

const ROWS = [
  { name: 'Baseline: not JSON', make: (size: number) => 'x'.repeat(size), place: /^import-wrong-file$/ },
  ...HOSTILE_FILES,
  { name: 'A genuine sitting, which is imported', make: withLongSitting, place: /^imported$/ },
].filter(({ name }, row) => row === 0 || words.length === 0 || words.some((word) => name.includes(word)));

for (const size of megabytes.length > 0 ? megabytes : [3, 130]) {
  const figures: Figure[] = [];
  for (const { name, make, place } of ROWS) {
    figures.push(...(await withFolder((dataDir) => trial(dataDir, name, Buffer.from(make(size * 1e6)), place))));
  }
  report(`Files of ${size} MB`, figures);
}
