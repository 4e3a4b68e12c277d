import type { Page } from '@playwright/test';
import { GAME_KINDS } from '@shared/games';
import { formatMs, percentile } from '../report';
import { playGame } from './games';
import { inApp, inEmptyPage, type Measure, type Row } from './pages';

const CLICKS = 100;
const NAMES = { battle: 'Card Battle', blackjack: 'Blackjack', yahtzee: 'Yahtzee Lite' };
const HOST_NAMES = { electron: 'Electron', browser: 'browser host' };
/** In times the empty page's. */
const TARGETS = [
  { label: 'median', percent: 50, most: 3 },
  { label: '95th percentile', percent: 95, most: 5 },
];

type ElementTiming = PerformanceEntry & { readonly identifier: string; readonly element: Element };

/**
 * Times each click up to the showing of the first frame in which the step has changed. The step changes only when the
 * host has answered, which is after its commit. Gives a function that waits for that frame and reads the times so far.
 */
async function watchClicks(page: Page): Promise<() => Promise<number[]>> {
  const reader = await page.evaluateHandle(() => {
    const found: number[] = [];
    let shown = Promise.withResolvers<void>();
    shown.resolve();
    let clickedAt: number | null = null;
    addEventListener('click', ({ timeStamp, isTrusted }) => isTrusted && (clickedAt = timeStamp), true);
    new MutationObserver(() => {
      if (clickedAt === null) return;
      const since = clickedAt;
      clickedAt = null;
      shown = Promise.withResolvers();
      // Element Timing tells when the frame that first holds this dot has been rasterized and shown.
      const dot = document.body.appendChild(document.createElement('div'));
      dot.setAttribute('elementtiming', String(since));
      dot.style.cssText = 'position: fixed; top: 0; left: 0; pointer-events: none';
      dot.textContent = '.';
    }).observe(document.body, { subtree: true, attributeFilter: ['data-step'] });
    new PerformanceObserver((entries) => {
      for (const { startTime, identifier, element } of entries.getEntries() as ElementTiming[]) {
        found.push(startTime - Number(identifier));
        element.remove();
        shown.resolve();
      }
    }).observe({ type: 'element' });
    return () => shown.promise.then(() => found);
  });
  return () => reader.evaluate((read) => read());
}

/** Like a player, `act` sees each result before it goes on: the timed frame could otherwise show the next screen. */
async function timeClicks(
  page: Page,
  act: (round: number, see: () => Promise<unknown>) => Promise<void>,
): Promise<number[]> {
  const read = await watchClicks(page);
  for (let round = 0; (await read()).length < CLICKS; round++) await act(round, read);
  return read();
}

/** A miss makes the run fail. */
function compare(name: string, app: number[], empty: number[]): Row[] {
  return TARGETS.map(({ label, percent, most }) => {
    const [ours, theirs] = [app, empty].map((times) => percentile(times, percent));
    const isMet = ours <= most * theirs;
    if (!isMet) process.exitCode = 1;
    return [
      `Click to painted result: ${name}, ${label}`,
      `${formatMs(ours)}, ${(ours / theirs).toFixed(1)} times`,
      formatMs(theirs),
      `${most} times${isMet ? '' : ': MISSED'}`,
    ];
  });
}

export const clickToPaint: Measure = async () => {
  const rows: Row[] = [];
  for (const host of ['electron', 'browser'] as const) {
    const empty = await inEmptyPage((page) => timeClicks(page, () => page.locator('button').click()), host);
    for (const kind of GAME_KINDS) {
      const app = await inApp(
        'instant',
        (page) => timeClicks(page, (game, see) => playGame(page, kind, game, see)),
        host,
      );
      rows.push(...compare(`${NAMES[kind]}, ${HOST_NAMES[host]}`, app, empty));
    }
  }
  return rows;
};
