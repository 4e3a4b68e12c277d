import type { Page } from '@playwright/test';
import { MENU_KINDS } from '@shared/games';
import { playGame } from './games';
import { inApp, inEmptyPage, type Measure } from './pages';

const EARLY = 20;
const LATE = 200;

async function liveHeapMb(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return usedSize / 1e6;
}

async function growth(page: Page, play: (number: number) => Promise<void>): Promise<string> {
  for (let number = 0; number < EARLY; number++) await play(number);
  const early = await liveHeapMb(page);
  for (let number = EARLY; number < LATE; number++) await play(number);
  const late = await liveHeapMb(page);
  return `${(late / early).toFixed(2)} (${early.toFixed(1)} to ${late.toFixed(1)} MB)`;
}

export const heapGrowth: Measure = async () => {
  const app = await inApp('instant', (page) =>
    growth(page, (number) => playGame(page, MENU_KINDS[number % MENU_KINDS.length], number)),
  );
  const empty = await inEmptyPage((page) => growth(page, () => page.locator('button').click()));
  return [[`Heap after ${LATE} games over that after ${EARLY} (empty page: clicks)`, app, empty, '1.2']];
};
