// Whether a long history slows the app down.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { CallName, RequestOf } from '@shared/contract';
import { timeLaunches, withApp } from './support/app';
import { fillHistory } from './support/long-history';
import { brief, percentile, report, scaled, withFolder, type Figure } from './support/measure';

const SIZES = [0, scaled(10_000), scaled(100_000)];

type Query = { [Name in CallName]: [Name, RequestOf<Name>] }[CallName];

const QUERIES: readonly { name: string; query: Query; most: number }[] = [
  { name: 'First page of History', query: ['history.page', { filter: {} }], most: 20 },
  { name: 'Oldest page', query: ['history.page', { filter: {}, before: 13 }], most: 20 },
  { name: 'Filtered page', query: ['history.page', { filter: { kind: 'yahtzee', outcome: 'win' } }], most: 20 },
  { name: 'No match', query: ['history.page', { filter: { opponent: 'master', outcome: 'tie' } }], most: 20 },
  { name: 'Statistics', query: ['stats.get', {}], most: 100 },
];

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

async function timeQueries(page: Page): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, query, most } of QUERIES) {
    const times = [];
    while (times.length < scaled(60)) times.push(await timeCall(page, query));
    figures.push({ name, value: percentile(times, 95), most });
  }
  return figures;
}

await withFolder(async (root) => {
  const profiles = SIZES.map((size) => ({ size, dataDir: join(root, String(size)) }));
  for (const { size, dataDir } of profiles) {
    await fillHistory(dataDir, size);
    report(`${size} games: ms, 95th percentile`, await withApp(dataDir, ({ page }) => timeQueries(page)));
  }
  const [empty, ...filled] = await timeLaunches(scaled(21), profiles);
  report(
    `From launch to a usable menu, in times an empty profile's ${brief(empty)} ms`,
    filled.map((ms, at) => ({ name: `${SIZES[at + 1]} games`, value: ms / empty, most: 1.2 })),
  );
});
