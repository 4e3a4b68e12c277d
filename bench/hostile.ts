import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBrowserHost } from '../e2e/support/browser-host';
import { remove } from '../electron/storage/files';
import { HOSTILE_FILES, withLongSitting } from '../electron/testing/hostile-files';
import { httpClient } from '../electron/testing/http-client';
import { formatMs, printTable } from './report';

const CAP_BYTES = 1e9;
const TARGET_MS = 10_000;

interface Trial {
  readonly ms: number;
  readonly peakBytes: number;
  /** The place of the refusal or of the first fault, or else a code, `imported` or `the host died`. */
  readonly answer: string;
  readonly isRefused?: boolean;
}

function memoryOf(pid: number, field: 'VmData' | 'VmRSS' | 'VmHWM'): number {
  return 1024 * Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}

/** The kernel's limit counts the space that each of V8's threads reserves for code and never touches, so that is added. */
function capMemory(pid: number): void {
  const untouched = memoryOf(pid, 'VmData') - memoryOf(pid, 'VmRSS');
  execFileSync('prlimit', [`--pid=${pid}`, `--data=${untouched + CAP_BYTES}`, '--core=0']);
}

/** Imports the text into a new host that the kernel gives no more than the cap. The time includes the upload. */
async function trial(text: string): Promise<Trial> {
  const bytes = Buffer.from(text);
  const dataDir = mkdtempSync(join(tmpdir(), 'trilane-hostile-'));
  const host = await startBrowserHost(dataDir);
  try {
    const client = httpClient(host.address);
    await client.upload(Buffer.from('starts the worker'));
    capMemory(host.pid);
    const start = performance.now();
    const reply = await client.upload(bytes).catch(() => null);
    const ms = performance.now() - start;
    if (!reply) return { ms, peakBytes: NaN, answer: 'the host died' };
    const peakBytes = memoryOf(host.pid, 'VmHWM');
    if (reply.ok) return { ms, peakBytes, answer: reply.value.faults.at(0)?.place ?? 'imported', isRefused: false };
    return { ms, peakBytes, answer: String(reply.refusal.detail?.place ?? reply.refusal.code), isRefused: true };
  } finally {
    await host.stop('SIGKILL');
    remove(dataDir);
  }
}

function cells({ ms, peakBytes, answer, isRefused }: Trial, isMet: boolean): string[] {
  if (!isMet) process.exitCode = 1;
  const figures = [`${formatMs(ms)}${isRefused ? '' : ', imported'}`, `${Math.round(peakBytes / 1e6)} MB`];
  return isMet ? figures : [`**${figures[0]}**`, `**${figures[1]}: ${answer}**`];
}

if (process.platform !== 'linux') throw new Error('This benchmark caps memory with prlimit, which only Linux has.');
// V8 cannot see a cap of this kind, so the hosts are told to keep their heaps to half of it.
process.env.NODE_OPTIONS = `--max-old-space-size=${Math.floor(CAP_BYTES / 2 ** 21)}`;
const args = process.argv.slice(2);
const megabytes = args.filter(Number).map(Number);
const sizes = (megabytes.length > 0 ? megabytes : [3, 130]).map((size) => size * 1e6);
const words = args.filter((arg) => !Number(arg));

const ROWS = [
  {
    name: 'Baseline: not JSON from its first byte',
    make: (size: number) => 'x'.repeat(size),
    place: /^import-wrong-file$/,
  },
  ...HOSTILE_FILES,
  { name: 'A genuine sitting, which is imported', make: withLongSitting, place: /^imported$/ },
].filter(({ name }, row) => row === 0 || words.length === 0 || words.some((word) => name.includes(word)));

const rows = [];
for (const { name, make, place } of ROWS) {
  const row = [name];
  for (const size of sizes) {
    const result = await trial(make(size));
    const isInTime = result.answer === 'imported' || result.ms < TARGET_MS;
    row.push(...cells(result, place.test(result.answer) && isInTime && result.peakBytes < CAP_BYTES));
  }
  rows.push(row);
}
printTable(['File', ...sizes.flatMap((size) => [`${size / 1e6} MB: time`, 'Peak memory'])], rows);
