import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { launchChromium } from '../../e2e/support/launch';
import { formatMs, percentile } from '../report';
import { withEmptyHost, withFolder, withHost, withPage, type Measure, type Row } from './pages';

const LAUNCHES = 7;

/** Milliseconds from the start of a launch to each of its stages. */
interface Launch {
  readonly host: number;
  readonly browser: number;
  readonly usable: number;
}

/** The time of the first paint that holds the control, by the page's own clock. */
async function paintedAt(page: Page, address: string, control: string): Promise<number> {
  await page.addInitScript((selector) => {
    const painted = new Promise((resolve) => {
      const look = (): unknown =>
        document.querySelector(selector) ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
    Object.assign(window, { painted });
  }, control);
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate<number>('window.painted');
}

async function timeLaunch(
  serve: (use: (address: string) => Promise<Launch>) => Promise<Launch>,
  control: string,
): Promise<Launch> {
  const start = Date.now();
  return serve(async (address) => {
    const host = Date.now() - start;
    const browser = await launchChromium();
    try {
      return await withPage(browser, async (page) => ({
        host,
        browser: Date.now() - start,
        usable: (await paintedAt(page, address, control)) - start,
      }));
    } finally {
      await browser.close();
    }
  });
}

export const launchToMenu: Measure = () =>
  withFolder(async (dataDir) => {
    const app: Launch[] = [];
    const empty: Launch[] = [];
    for (let launch = 0; launch < LAUNCHES; launch++) {
      app.push(await timeLaunch((use) => withHost(dataDir, use), 'a[href="#/ladder"]'));
      empty.push(await timeLaunch(withEmptyHost, 'button'));
    }
    const row = (name: string, part: (launch: Launch) => number, target = ''): Row => {
      const [ours, theirs] = [app, empty].map((launches) => formatMs(percentile(launches.map(part), 50)));
      return [name, ours, theirs, target];
    };
    return [
      row(`Launch to a usable menu, median of ${LAUNCHES}`, ({ usable }) => usable, '1 s'),
      row('- the host starts and opens the database', ({ host }) => host),
      row('- the browser starts', ({ host, browser }) => browser - host),
      row('- the page loads and paints', ({ browser, usable }) => usable - browser),
    ];
  });

async function gzippedScripts(page: Page, address: string, whenAllIsDrawn: string): Promise<string> {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  });
  await page.goto(address);
  await page.locator(whenAllIsDrawn).first().waitFor();
  // Long enough for anything that the menu fetches ahead of need.
  await page.waitForTimeout(2000);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return `${Math.round(bytes / 1000)} kB`;
}

export const menuScripts: Measure = async (browser) => {
  const app = await withFolder((dataDir) =>
    withHost(dataDir, (address) => withPage(browser, (page) => gzippedScripts(page, address, '[data-card]'))),
  );
  const empty = await withEmptyHost((address) => withPage(browser, (page) => gzippedScripts(page, address, 'button')));
  return [['Scripts loaded for the menu, its art included, gzipped', app, empty, '250 kB']];
};
