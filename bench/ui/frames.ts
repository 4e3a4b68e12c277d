import type { Page } from '@playwright/test';
import { playGame } from './games';
import { inApp, inEmptyPage, type Measure } from './pages';

const BATTLES = 5;
const SLOW_FRAME_MS = 20;

/** Keeps the length of each frame that starts or ends with `selector` in the page. */
async function watchFrames(page: Page, selector: string): Promise<() => Promise<number[]>> {
  const lengths = await page.evaluateHandle((wanted) => {
    const found: number[] = [];
    let last = { time: 0, counts: false };
    const onFrame = (time: number): void => {
      const counts = document.querySelector(wanted) !== null;
      if (last.time > 0 && (counts || last.counts)) found.push(time - last.time);
      last = { time, counts };
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
    return found;
  }, selector);
  return () => lengths.jsonValue();
}

function slowShare(lengths: number[]): string {
  const slow = lengths.filter((length) => length > SLOW_FRAME_MS).length;
  return `${((100 * slow) / lengths.length).toFixed(1)}% of ${lengths.length}`;
}

export const clashFrames: Measure = async () => {
  const app = await inApp('normal', async (page) => {
    const read = await watchFrames(page, '[data-event="clash"]');
    for (let battle = 0; battle < BATTLES; battle++) await playGame(page, 'battle', battle);
    return slowShare(await read());
  });
  const empty = await inEmptyPage(async (page) => {
    const read = await watchFrames(page, 'button');
    await page.waitForTimeout(5000);
    return slowShare(await read());
  });
  return [[`Frames over ${SLOW_FRAME_MS} ms during a clash`, app, empty, 'under 5%']];
};
