import type { Page } from '@playwright/test';
import { MENU_KINDS, type MenuKind } from '@shared/games';
import { performMove, tableAtRest } from '../../e2e/support/autoplay';
import { plainMove } from '../../electron/testing/autoplay';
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
 * host has answered, which is after its commit. Gives a function that waits for that many times, and reads them.
 */
async function watchClicks(page: Page): Promise<(count: number) => Promise<number[]>> {
  const reader = await page.evaluateHandle(() => {
    const found: number[] = [];
    let shown = Promise.withResolvers<void>();
    let clickedAt: number | null = null;
    addEventListener('click', ({ timeStamp, isTrusted }) => isTrusted && (clickedAt = timeStamp), true);
    new MutationObserver(() => {
      if (clickedAt === null) return;
      const since = clickedAt;
      clickedAt = null;
      // Element Timing tells when the frame that first holds this dot has been rasterized and shown.
      const dot = document.body.appendChild(document.createElement('div'));
      dot.setAttribute('elementtiming', String(since));
      // In a corner, it would stretch the area that is composited again.
      dot.style.cssText = 'position: fixed; top: 50%; left: 50%; pointer-events: none';
      dot.textContent = '.';
    }).observe(document.body, { subtree: true, attributeFilter: ['data-step'] });
    new PerformanceObserver((entries) => {
      for (const { startTime, identifier, element } of entries.getEntries() as ElementTiming[]) {
        found.push(startTime - Number(identifier));
        element.remove();
        shown.resolve();
      }
    }).observe({ type: 'element' });
    return async (count: number) => {
      while (found.length < count) await (shown = Promise.withResolvers()).promise;
      return found;
    };
  });
  return (count) => reader.evaluate((read, wanted) => read(wanted), count);
}

/** Like a player, `act` sees each result before it does anything else: the driver's own queries would be timed too. */
async function timeClicks(
  page: Page,
  act: (round: number, see: () => Promise<unknown>) => Promise<unknown>,
): Promise<number[]> {
  const read = await watchClicks(page);
  let times: number[] = [];
  for (let round = 0; times.length < CLICKS; round++)
    await act(round, async () => (times = await read(times.length + 1)));
  return times;
}

function timeEmptyPage(page: Page): Promise<number[]> {
  return timeClicks(page, (_, see) => page.locator('button').click().then(see));
}

function timeGames(page: Page, kind: MenuKind): Promise<number[]> {
  return timeClicks(page, (number, see) =>
    playGame(page, kind, number, async (_, { view }) => {
      await performMove(page, view, plainMove(view));
      await see();
      await tableAtRest(page).waitFor();
    }),
  );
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
    const empty = await inEmptyPage(timeEmptyPage, host);
    for (const kind of MENU_KINDS) {
      const app = await inApp('instant', (page) => timeGames(page, kind), host);
      rows.push(...compare(`${NAMES[kind]}, ${HOST_NAMES[host]}`, app, empty));
    }
  }
  return rows;
};
