import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type ElectronApplication, expect, type Page, test as base } from '@playwright/test';
import { clearAway } from './clear-away';
import { launchInElectron } from './electron-host';
import { watchForFaults } from './faults';
import { launchChromium, launchInBrowser } from './launch';
import type { LaunchOptions, RunningApp } from './running-app';
import { leaveUnpainted, photograph } from './unpainted';

export { expect };

export type Host = 'electron' | 'browser';

/** The app as one spec sees it, on either host. Each launch gives a new page. */
export class Trilane {
  /** This spec's own, and empty until it is prepared or the app is launched. */
  readonly dataDir: string;
  /** Any that are left at the end fail the spec. */
  readonly faults: string[] = [];
  private running: RunningApp | undefined;
  private options: LaunchOptions = {};
  private watching = false;
  private downloads = 0;

  constructor(
    private readonly folder: string,
    readonly host: Host,
    private readonly start: (dataDir: string, options: LaunchOptions) => Promise<RunningApp>,
  ) {
    this.dataDir = join(folder, 'data');
  }

  private get app(): RunningApp {
    if (!this.running) throw new Error('The app is not running: call launch() first.');
    return this.running;
  }

  get page(): Page {
    return this.app.page;
  }

  get electron(): ElectronApplication {
    if (!this.app.electron) throw new Error('This spec needs Electron: name its file desktop-*.spec.ts.');
    return this.app.electron;
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Settles when the host's process has ended, as after Quit. */
  get ended(): Promise<unknown> {
    return this.app.ended;
  }

  /** Options that are left out are those of the last launch. */
  async launch(options: LaunchOptions = this.options): Promise<Page> {
    if (this.running) throw new Error('The app is already running.');
    this.options = options;
    this.watching = true;
    const beforeLoad: LaunchOptions['beforeLoad'] = async (context) => {
      await watchForFaults(context, (fault) => this.watching && this.faults.push(fault));
      // A new profile is not muted, and no spec should pay for music that it does not listen to.
      if (!options.music) await context.addInitScript('delete window.OfflineAudioContext');
      await options.beforeLoad?.(context);
    };
    this.running = await this.start(this.dataDir, { ...options, beforeLoad });
    return this.page;
  }

  async close(): Promise<void> {
    // Calls that are cut off by the closing are not the page's fault.
    this.watching = false;
    await this.running?.close();
    this.running = undefined;
  }

  /** Closes without the last backup, which would start a thread to save a folder that is about to be deleted. */
  async discard(): Promise<void> {
    this.watching = false;
    // It rejects if the app has quit already.
    await this.running?.electron?.evaluate(({ app }) => void app.removeAllListeners('will-quit')).catch(() => {});
    await this.close();
  }

  /** Ends the app with SIGKILL. */
  async kill(): Promise<void> {
    this.watching = false;
    await this.app.kill();
    await this.close();
  }

  /** Comes back at the main menu. */
  async restart(how: 'close' | 'kill' = 'close'): Promise<Page> {
    await this[how]();
    return this.launch();
  }

  /** Opens a route, such as `/history`, without loading the page again. */
  async goto(route: string): Promise<void> {
    // A route set before the first screen shows would be overwritten by the router's first navigation.
    await this.page.locator('#app > *').first().waitFor({ state: 'attached' });
    await this.page.evaluate((hash) => void (location.hash = hash), route);
  }

  /** Runs `trigger` and gives the file that it makes the app save. */
  async download(trigger: () => Promise<unknown>): Promise<{ fileName: string; path: string; text: string }> {
    const path = join(this.folder, `download-${++this.downloads}`);
    const fileName = await this.app.download(trigger, path);
    return { fileName, path, text: readFileSync(path, 'utf8') };
  }
}

export const test = base.extend<
  { trilane: Trilane },
  { host: Host; pixelScale: number; sharedBrowser: Browser | undefined }
>({
  host: ['electron', { scope: 'worker', option: true }],
  // Specs that measure the layout or take pictures set this to 1.
  pixelScale: [0.5, { scope: 'worker', option: true }],
  sharedBrowser: [
    async ({ host, pixelScale }, use) => {
      const browser = host === 'browser' ? await launchChromium(pixelScale) : undefined;
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  trilane: async ({ host, pixelScale, sharedBrowser }, use, testInfo) => {
    const folder = mkdtempSync(join(tmpdir(), 'trilane-spec-'));
    // So that the caches go with the spec's folder, and do not pile up until the run ends.
    process.env.TRILANE_CACHE_DIR = join(folder, 'caches');
    const trilane = new Trilane(folder, host, (dataDir, asked) => {
      // A touch finds its way by what has been painted.
      const isPainted = asked.native || asked.hasTouch || (asked.pixelScale ?? pixelScale) >= 1;
      const beforeLoad: LaunchOptions['beforeLoad'] = async (context) => {
        if (!isPainted) await leaveUnpainted(context);
        await asked.beforeLoad?.(context);
      };
      const options = { pixelScale, ...asked, beforeLoad };
      return sharedBrowser ? launchInBrowser(dataDir, options, sharedBrowser) : launchInElectron(dataDir, options);
    });
    await use(trilane);
    if (testInfo.status !== testInfo.expectedStatus && trilane.isRunning) {
      await photograph(trilane.page, testInfo.outputPath('failure.png')).catch(() => {});
    }
    await trilane.discard();
    await clearAway(folder);
    expect(trilane.faults, 'faults in the page').toEqual([]);
  },
});
