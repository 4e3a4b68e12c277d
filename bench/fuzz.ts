import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { remove } from '../electron/storage/files';
import { emptyReport, fuzzContract } from '../electron/testing/fuzz';
import { printTable } from './report';

const REQUESTS_A_FOLDER = 2500;
const requests = Number(process.argv[2] ?? 100_000);

const report = emptyReport();
for (let seed = 0; seed * REQUESTS_A_FOLDER < requests; seed++) {
  const dataDir = mkdtempSync(join(tmpdir(), 'trilane-fuzz-'));
  await fuzzContract(dataDir, seed, Math.min(REQUESTS_A_FOLDER, requests - seed * REQUESTS_A_FOLDER), report);
  remove(dataDir);
}

const calls = [...report.calls].sort().map(([name, { accepted, refused }]) => [name, accepted, refused]);
printTable(['Call', 'Accepted', 'Refused'], calls);
printTable(
  ['Refusal', 'Requests'],
  [...report.refusals].sort(([, a], [, b]) => b - a),
);
console.log(`${requests} requests, ${report.faults.length} faults.`);
for (const fault of report.faults.slice(0, 20)) console.error(fault);
process.exitCode = report.faults.length > 0 ? 1 : 0;
