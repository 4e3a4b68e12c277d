import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { layoutFaults, unreachableControls } from './layout';

/** Checks of whatever is on the screen. Each gives one line for each fault, and leaves the window as it was. */

const USUAL = { width: 1280, height: 800 };
const SIZES = [{ width: 1024, height: 640 }, { width: 3840, height: 2160 }, USUAL];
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

async function useTheme(page: Page, colorScheme: 'dark' | 'light'): Promise<void> {
  await page.emulateMedia({ colorScheme });
  await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
}

export async function accessibilityFaults(page: Page): Promise<string[]> {
  const inDark = await violations(page, { type: 'tag', values: WCAG_22_AA });
  await useTheme(page, 'light');
  const inLight = await violations(page, { type: 'rule', values: COLOUR_RULES });
  await useTheme(page, 'dark');
  return [...inDark.map((fault) => `dark: ${fault}`), ...inLight.map((fault) => `light: ${fault}`)];
}

async function resize(page: Page, size: typeof USUAL): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(async ({ width }) => {
    do await new Promise(requestAnimationFrame);
    while (innerWidth !== width);
    // Charts follow their box one frame later.
    await new Promise(requestAnimationFrame);
  }, size);
}

/** Painting 4K without a graphics card takes far longer than laying it out, and no check here looks at pixels. */
async function unpainted(page: Page, work: () => Promise<void>): Promise<void> {
  await page.evaluate(() => (document.documentElement.style.opacity = '0'));
  await work();
  await page.evaluate(() => (document.documentElement.style.opacity = ''));
}

export async function sizeFaults(page: Page): Promise<string[]> {
  const faults: string[] = [];
  const note = (where: string, found: string[]): number => faults.push(...found.map((fault) => `${where}: ${fault}`));
  await unpainted(page, async () => {
    // Playwright cannot zoom. At 200% a page sees half the window, and the app sets --zoom to 2.
    await resize(page, { width: USUAL.width / 2, height: USUAL.height / 2 });
    await page.evaluate(() => document.documentElement.style.setProperty('--zoom', '2'));
    note('200% zoom', await page.evaluate(unreachableControls));
    for (const size of SIZES) {
      await resize(page, size);
      note(`${size.width}x${size.height}`, await page.evaluate(layoutFaults));
    }
  });
  return faults;
}
