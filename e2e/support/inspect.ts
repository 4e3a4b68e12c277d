import { AxeBuilder } from '@axe-core/playwright';
import type { BrowserContext, CDPSession, Page } from '@playwright/test';
import type { Settings } from '@shared/contract/settings';
import { layoutFaults, unreachableControls } from './layout';
import { faintText, smallText } from './legibility';
import type { LaunchOptions } from './running-app';
import { surveyScreen, watchCanvases, type CanvasLines } from './survey';
import { IS_WATCHED, leaveUnpainted } from './unpainted';

const CHECKS = { layoutFaults, unreachableControls, smallText, faintText };

type AxeOptions = Parameters<AxeBuilder['options']>[0];

interface InspectedPage {
  readonly inspection: { checks: typeof CHECKS; survey: typeof surveyScreen; canvases: CanvasLines };
  readonly axe?: { run(options: AxeOptions): ReturnType<AxeBuilder['analyze']> };
}

interface Setting {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly textSize: Settings['textSize'];
  readonly checks: readonly (keyof typeof CHECKS)[];
}

const USUAL: Setting = {
  name: '1280x800',
  width: 1280,
  height: 800,
  textSize: 'normal',
  checks: ['layoutFaults', 'smallText'],
};
const SMALLEST: Setting = { ...USUAL, name: '1024x640', width: 1024, height: 640 };
const ZOOMED: Setting = { ...USUAL, name: '200% zoom', width: 640, height: 400, checks: ['unreachableControls'] };

/** Laying a page out is the dearest step, so neighbours differ little, and screens go through these in turns up and down. */
const SETTINGS: readonly Setting[] = [
  USUAL,
  ZOOMED,
  { ...USUAL, name: '3840x2160', width: 3840, height: 2160 },
  SMALLEST,
  { ...SMALLEST, name: '1024x640, Large', textSize: 'large' },
  { ...SMALLEST, name: '1024x640, Larger', textSize: 'larger' },
];

/** Playwright cannot zoom. At 200% a page sees half the window, and the app sets --zoom to 2. */
const ZOOM = `@media (width: ${ZOOMED.width}px) { :root { --zoom: 2 !important } }`;
/** No check looks into a drawing. */
const UNDRAWN = IS_WATCHED ? '' : 'svg > * { display: none }';
/** Only the dialog is checked, so the screen behind it need not be laid out again and again. */
const BEHIND_DIALOG = ':root[data-inspects-dialog] main { content-visibility: hidden }';

const AXE: AxeOptions = {
  runOnly: { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
  // `faintText` does this.
  rules: { 'color-contrast': { enabled: false } },
  resultTypes: ['violations'],
};

/** The checks are compiled once for each load of the page. */
async function installChecks(context: BrowserContext): Promise<void> {
  const checks = Object.entries(CHECKS).map(([name, check]) => `${name}: ${check}`);
  await leaveUnpainted(context);
  await context.addInitScript(`{
    window.inspection = { checks: { ${checks} }, survey: ${surveyScreen}, canvases: (${watchCanvases})() };
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(${JSON.stringify(ZOOM + UNDRAWN + BEHIND_DIALOG)});
    document.adoptedStyleSheets.push(sheet);
  }`);
}

/** For `launch`. A tiny view and little memory for pixels leave Chromium next to nothing to draw, whatever the page's size. */
export const INSPECTED: LaunchOptions = {
  reducedMotion: 'reduce',
  beforeLoad: installChecks,
  ...(IS_WATCHED ? {} : { viewport: { width: 160, height: 100 }, args: ['--force-gpu-mem-available-mb=1'] }),
};

/** Waits for answers and fonts, and ends what is animated. */
export async function atRest(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    if (document.querySelector('[data-loading], [aria-busy=true], [data-busy=true]')) return false;
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    // Only a layout asks for the fonts that it needs.
    return document.body.offsetHeight > 0 && document.fonts.status === 'loaded';
  });
}

async function violations(page: Page): Promise<string[]> {
  // The builder compiles axe anew for every run, so once it has put axe in the page, that one is used.
  const found =
    (await page.evaluate(
      async (given) => (await (window as Partial<InspectedPage>).axe?.run(given))?.violations,
      AXE,
    )) ?? (await new AxeBuilder({ page }).setLegacyMode(true).options(AXE).analyze()).violations;
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target.join()} ${node.failureSummary}`));
}

/** The session is kept open, since closing it would drop the size that it has set. */
const windows = new WeakMap<Page, { devTools: CDPSession; setting: Setting }>();

async function faultsIn(page: Page, setting: Setting): Promise<string[]> {
  const { width, height } = setting;
  const before = windows.get(page);
  const devTools = before?.devTools ?? (await page.context().newCDPSession(page));
  windows.set(page, { devTools, setting });
  if (before?.setting.width !== width) {
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
    await devTools.send('Emulation.setDeviceMetricsOverride', metrics);
  }
  return page.evaluate(async ({ width, textSize, checks }) => {
    document.documentElement.dataset.textSize = textSize;
    while (innerWidth !== width) await new Promise(requestAnimationFrame);
    // What is sized by script follows within the next frame.
    if (document.querySelector('canvas, .board-frame, .toast')) {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
    const { inspection } = window as unknown as InspectedPage;
    const survey = inspection.survey(inspection.canvases);
    return checks.flatMap((check) => inspection.checks[check](survey));
  }, setting);
}

/** One line for each fault of whatever is on the screen, with the settings that show it. */
export async function faultsOnScreen(page: Page, { axe }: { axe: boolean }): Promise<string[]> {
  const isAtEnd = windows.get(page)?.setting === SETTINGS.at(-1);
  const skipBehind = (skips: boolean): Promise<boolean> =>
    page.evaluate(
      (on) =>
        document.documentElement.toggleAttribute(
          'data-inspects-dialog',
          on && !!document.querySelector('[role=dialog]'),
        ),
      skips,
    );
  const isDialog = await skipBehind(true);
  const places = new Map<string, string[]>();
  for (const setting of isAtEnd ? SETTINGS.toReversed() : SETTINGS) {
    const faults =
      axe && setting === USUAL
        ? [...(await faultsIn(page, { ...USUAL, checks: [...USUAL.checks, 'faintText'] })), ...(await violations(page))]
        : await faultsIn(page, setting);
    for (const fault of new Set(faults)) places.set(fault, [...(places.get(fault) ?? []), setting.name]);
  }
  if (isDialog) await skipBehind(false);
  return [...places].map(([fault, names]) => `${fault} (${names.join('; ')})`);
}
