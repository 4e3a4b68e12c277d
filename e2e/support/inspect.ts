import { AxeBuilder } from '@axe-core/playwright';
import { expect, type CDPSession, type Page } from '@playwright/test';
import { layoutFaults, unreachableControls } from './layout';

const USUAL = { width: 1280, height: 800 };
const SIZES = [{ width: 1024, height: 640 }, { width: 3840, height: 2160 }, USUAL];
const THUMBNAIL = 0.1;
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** A theme changes nothing but colours. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Waits for answers, fonts, and whatever follows from a change of size. */
export async function atRest(page: Page): Promise<void> {
  await expect(page.locator('[data-loading], [aria-busy=true], [data-busy=true]')).toHaveCount(0);
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
}

type AxeOptions = Parameters<AxeBuilder['options']>[0];
type PageWithAxe = { axe?: { run(options: AxeOptions): ReturnType<AxeBuilder['analyze']> } };

async function violations(page: Page, runOnly: AxeOptions['runOnly']): Promise<string[]> {
  const options: AxeOptions = { runOnly, resultTypes: ['violations'] };
  // The builder compiles axe anew for every run, so once it has put axe in the page, that one is used.
  const found =
    (await page.evaluate(async (given) => (await (window as PageWithAxe).axe?.run(given))?.violations, options)) ??
    (await new AxeBuilder({ page }).setLegacyMode(true).options(options).analyze()).violations;
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target.join()} ${node.failureSummary}`));
}

/** Kept open, since closing one would drop the size that it has set. */
const sessions = new WeakMap<Page, CDPSession>();

/**
 * Lays the page out for a window of this size, and paints it at `scale`. Painting without a graphics card takes far
 * longer than any check, and none of them looks at pixels.
 */
async function resize(page: Page, size: typeof USUAL, scale = THUMBNAIL): Promise<void> {
  const devTools = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, devTools);
  const metrics = { ...size, scale, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
  await devTools.send('Emulation.setDeviceMetricsOverride', metrics);
  await page.evaluate(async ({ width }) => {
    do await new Promise(requestAnimationFrame);
    while (innerWidth !== width);
    // What is sized by script follows one frame later.
    await new Promise(requestAnimationFrame);
  }, size);
}

/** Leaves the page in the other theme, which saves a switch for every screen. */
async function accessibilityFaults(page: Page): Promise<string[]> {
  const first = await page.evaluate(() => document.documentElement.dataset.theme);
  const second = first === 'dark' ? 'light' : 'dark';
  const inFirst = await violations(page, { type: 'tag', values: WCAG_22_AA });
  await page.emulateMedia({ colorScheme: second });
  await page.locator(`html[data-theme=${second}]`).waitFor({ state: 'attached' });
  const inSecond = await violations(page, { type: 'rule', values: COLOUR_RULES });
  return [...inFirst.map((fault) => `${first}: ${fault}`), ...inSecond.map((fault) => `${second}: ${fault}`)];
}

/** One line for each fault of whatever is on the screen. */
export async function faultsOnScreen(page: Page, { axe }: { axe: boolean }): Promise<string[]> {
  // Playwright cannot zoom. At 200% a page sees half the window, and the app sets --zoom to 2.
  await resize(page, { width: USUAL.width / 2, height: USUAL.height / 2 });
  await page.evaluate(() => document.documentElement.style.setProperty('--zoom', '2'));
  const faults = (await page.evaluate(unreachableControls)).map((fault) => `200% zoom: ${fault}`);
  for (const size of SIZES) {
    await resize(page, size);
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${size.width}x${size.height}: ${fault}`));
  }
  if (axe) faults.push(...(await accessibilityFaults(page)));
  await resize(page, USUAL, 1);
  return faults;
}
