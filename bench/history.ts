import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { CallName, RequestOf } from '@shared/contract';
import { ask } from '../e2e/support/autoplay';
import { remove } from '../electron/storage/files';
import { fillHistory } from './history/fill';
import { formatMs, percentile, printTable } from './report';
import { timeLaunch } from './ui/launch';
import { withApp } from './ui/pages';

const SIZES = [0, 10_000, 100_000];
const STARTS = 21;
const CALLS = 60;

type Query = { [Name in CallName]: [Name, RequestOf<Name>] }[CallName];

const QUERIES: Record<string, Query> = {
  'First page of History': ['history.page', { filter: {} }],
  'Oldest page of History': ['history.page', { filter: {}, before: 13 }],
  'Filtered page': ['history.page', { filter: { kind: 'yahtzee', outcome: 'win' } }],
  'Filter that matches nothing': ['history.page', { filter: { opponent: 'master', outcome: 'tie' } }],
  Statistics: ['stats.get', {}],
};

/** By the page's own clock, so that the time covers IPC and not the debugger. */
function timeCall(page: Page, query: Query): Promise<number> {
  return page.evaluate(async (sent) => {
    const [name, request]: Query = JSON.parse(sent);
    const start = performance.now();
    const result = JSON.parse(await window.trilane!.call(name, request as never));
    if (!result.ok) throw new Error(JSON.stringify(result));
    return performance.now() - start;
  }, JSON.stringify(query));
}

function queryTimes(dataDir: string): Promise<string[]> {
  return withApp(dataDir, async ({ page }) => {
    const cells = [];
    for (const query of Object.values(QUERIES)) {
      const times = [];
      for (let call = 0; call < CALLS; call++) times.push(await timeCall(page, query));
      cells.push(formatMs(percentile(times, 95)));
    }
    return [...cells, String((await ask(page, 'history.page', { filter: {} })).entries.length)];
  });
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
  for (const [index, folder] of folders.entries()) starts[index].push((await timeLaunch(folder)).usable);
}
const medians = starts.map((times) => percentile(times, 50));
remove(root);

printTable(
  ['From the page', ...SIZES.map((size) => `${size.toLocaleString('en')} games`)],
  [
    ...[...Object.keys(QUERIES).map((name) => `${name}, p95`), 'Games in a page'].map((name, row) => [
      name,
      ...columns.map((cells) => cells[row]),
    ]),
    [
      'Launch to a usable menu, median',
      ...medians.map((time) => `${formatMs(time)} (${(time / medians[0]).toFixed(2)}x)`),
    ],
  ],
);
