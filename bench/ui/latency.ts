import type { Page } from '@playwright/test';
import { GAME_KINDS } from '@shared/games';
import { formatMs, percentile } from '../report';
import { playGame } from './games';
import { inApp, inEmptyPage, type Measure, type Row } from './pages';

const CLICKS = 100;
const NAMES = { battle: 'Card Battle', blackjack: 'Blackjack', yahtzee: 'Yahtzee Lite' };

type ElementTiming = PerformanceEntry & { readonly identifier: string; readonly element: Element };

/**
 * Times each click up to the showing of the first frame in which the step has changed. The step changes only when the
 * host has answered, which is after its commit. Gives a function that reads the times so far.
 */
async function watchClicks(page: Page): Promise<() => Promise<number[]>> {
  const times = await page.evaluateHandle(() => {
    const found: number[] = [];
    let clickedAt: number | null = null;
    addEventListener('click', ({ timeStamp, isTrusted }) => isTrusted && (clickedAt = timeStamp), true);
    new MutationObserver(() => {
      if (clickedAt === null) return;
      const since = clickedAt;
      clickedAt = null;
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
      }
    }).observe({ type: 'element' });
    return found;
  });
  return () => times.jsonValue();
}

const summary = (times: number[]): string =>
  `${formatMs(percentile(times, 95))} (median ${formatMs(percentile(times, 50))})`;

export const clickToPaint: Measure = async () => {
  const empty = await inEmptyPage(async (page) => {
    const read = await watchClicks(page);
    while ((await read()).length < CLICKS) await page.locator('button').click();
    return summary(await read());
  });
  const rows: Row[] = [];
  for (const kind of GAME_KINDS) {
    const app = await inApp('instant', async (page) => {
      const read = await watchClicks(page);
      for (let game = 0; (await read()).length < CLICKS; game++) await playGame(page, kind, game);
      return summary(await read());
    });
    rows.push([`Click to painted result, 95th percentile: ${NAMES[kind]}`, app, empty, '50 ms']);
  }
  return rows;
};
