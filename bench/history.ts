import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBrowserHost } from '../e2e/support/browser-host';
import { remove } from '../electron/storage/files';
import type { Client } from '../electron/testing/session';
import { httpClient } from '../electron/testing/http-client';
import { fillHistory } from './history/fill';
import { formatMs, percentile, printTable } from './report';

const SIZES = [0, 10_000, 100_000];
const STARTS = 21;
const CALLS = 60;

const QUERIES: Record<string, (client: Client) => Promise<unknown>> = {
  'First page of History': (client) => client.ask('history.page', { filter: {} }),
  'Oldest page of History': (client) => client.ask('history.page', { filter: {}, before: 13 }),
  'Filtered page': (client) => client.ask('history.page', { filter: { kind: 'yahtzee', outcome: 'win' } }),
  'Filter that matches nothing': (client) =>
    client.ask('history.page', { filter: { opponent: 'master', outcome: 'tie' } }),
  Statistics: (client) => client.ask('stats.get'),
};

async function elapsed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function startUpTime(dataDir: string): Promise<number> {
  const start = performance.now();
  const host = await startBrowserHost(dataDir);
  await httpClient(host.address).ask('app.status');
  const time = performance.now() - start;
  await host.stop();
  return time;
}

async function queryTimes(dataDir: string): Promise<string[]> {
  const host = await startBrowserHost(dataDir);
  const client = httpClient(host.address);
  const cells = [];
  for (const query of Object.values(QUERIES)) {
    const times = [];
    for (let call = 0; call < CALLS; call++) times.push(await elapsed(() => query(client)));
    cells.push(formatMs(percentile(times, 95)));
  }
  cells.push(String((await client.ask('history.page', { filter: {} })).entries.length));
  await host.stop();
  return cells;
}

const root = mkdtempSync(join(tmpdir(), 'trilane-history-'));
const folders = SIZES.map((size) => join(root, String(size)));
const columns: string[][] = [];
for (const [index, size] of SIZES.entries()) {
  await fillHistory(folders[index], size);
  columns.push(await queryTimes(folders[index]));
}

// In turns, so that a busy moment of the machine falls on all sizes alike.
const starts = SIZES.map((): number[] => []);
for (let round = 0; round < STARTS; round++) {
  for (const [index, folder] of folders.entries()) starts[index].push(await startUpTime(folder));
}
const medians = starts.map((times) => percentile(times, 50));
remove(root);

printTable(
  ['Through the browser host', ...SIZES.map((size) => `${size.toLocaleString('en')} games`)],
  [
    ...[...Object.keys(QUERIES).map((name) => `${name}, p95`), 'Games in a page'].map((name, row) => [
      name,
      ...columns.map((cells) => cells[row]),
    ]),
    [
      'Start-up to first status, median',
      ...medians.map((time) => `${formatMs(time)} (${(time / medians[0]).toFixed(2)}x)`),
    ],
  ],
);
