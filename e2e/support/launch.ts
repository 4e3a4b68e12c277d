import { once } from 'node:events';
import { dirname } from 'node:path';
import {
  _electron,
  type Browser,
  type BrowserContext,
  chromium,
  type ElectronApplication,
  type Page,
} from '@playwright/test';
import { findHeadlessBrowser } from '../../scripts/launcher/browsers.js';
import { checkRuntime, hostInUse } from '../../scripts/launcher/check-host.js';
import { ROOT } from '../../scripts/launcher/project.js';
import { spareRuntime } from '../../scripts/launcher/spare-runtime.js';
import { startBrowserHost } from './browser-host';
import { enterPrivateDisplay } from './display';

export { hostInUse };

export interface LaunchOptions {
  /** `null` leaves the page the size of its window. */
  readonly viewport?: { readonly width: number; readonly height: number } | null;
  readonly colorScheme?: 'dark' | 'light';
  readonly reducedMotion?: 'reduce' | 'no-preference';
  readonly forcedColors?: 'active' | 'none';
  /** The system's language, as `es-ES`. */
  readonly locale?: string;
  readonly hasTouch?: boolean;
  readonly deviceScaleFactor?: number;
  /** More arguments and variables for Electron. */
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Runs before the app's first script, to add listeners and init scripts. */
  readonly beforeLoad?: (context: BrowserContext) => Promise<void> | void;
}

export interface RunningApp {
  readonly page: Page;
  /** Absent under the browser host. */
  readonly electron?: ElectronApplication;
  /** Settles when the host's process has ended. */
  readonly ended: Promise<unknown>;
  /** Runs `trigger`, which must start a download, and saves that download at `path`. Gives its proposed name. */
  download(trigger: () => Promise<unknown>, path: string): Promise<string>;
  close(): Promise<void>;
  /** SIGKILL. The page stays open under the browser host, until `close`. */
  kill(): Promise<void>;
}

const DEFAULTS = {
  viewport: { width: 1280, height: 800 },
  colorScheme: 'dark',
  reducedMotion: 'no-preference',
  locale: 'en-US',
} as const;

/** `pixelScale` paints fewer pixels for the same layout, which matters without a graphics card. */
export function launchChromium(pixelScale = 1): Promise<Browser> {
  const executablePath = findHeadlessBrowser();
  if (!executablePath) throw new Error('No Chromium, Chrome or Edge was found. Give its path in TRILANE_BROWSER.');
  const offline = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  const args = ['--disable-gpu', '--disable-quic', `--force-device-scale-factor=${pixelScale}`, offline];
  return chromium.launch({ executablePath, args });
}

async function launchInBrowser(dataDir: string, options: LaunchOptions, shared?: Browser): Promise<RunningApp> {
  const { beforeLoad, args: _args, env: _env, ...contextOptions } = options;
  const host = await startBrowserHost(dataDir);
  let browser: Browser | undefined;
  let context: BrowserContext | undefined;
  async function close(): Promise<void> {
    await (shared ? context : browser)?.close();
    await host.stop();
  }
  try {
    browser = shared ?? (await launchChromium());
    context = await browser.newContext({ ...DEFAULTS, ...contextOptions });
    await beforeLoad?.(context);
    const page = await context.newPage();
    await page.goto(host.address);
    return {
      page,
      ended: host.ended,
      async download(trigger, path) {
        const [download] = await Promise.all([page.waitForEvent('download'), trigger()]);
        await download.saveAs(path);
        return download.suggestedFilename();
      },
      close,
      kill: () => host.stop('SIGKILL'),
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function launchInElectron(dataDir: string, options: LaunchOptions): Promise<RunningApp> {
  const { viewport, colorScheme, reducedMotion, forcedColors, locale, hasTouch, beforeLoad } = {
    ...DEFAULTS,
    ...options,
  };
  const runtime = checkRuntime();
  if (!runtime) throw new Error('The Electron runtime is missing. "npm run e2e" provides it.');
  await enterPrivateDisplay();
  process.env.ELECTRON_OVERRIDE_DIST_PATH = runtime === spareRuntime() ? dirname(runtime) : '';
  const app = await _electron.launch({
    args: [ROOT, `--data-dir=${dataDir}`, `--lang=${locale}`, ...(options.args ?? [])],
    env: { ...(process.env as Record<string, string>), ...options.env },
    locale,
  });
  const child = app.process();
  const ended = once(child, 'exit');
  const page = await app.firstWindow();
  await page.waitForURL(/^trilane:/);
  await beforeLoad?.(app.context());
  if (viewport) await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme, reducedMotion, forcedColors });
  if (hasTouch) {
    const session = await app.context().newCDPSession(page);
    await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  }
  // The window loaded before it could be watched, so it loads once more.
  await page.reload();
  return {
    page,
    electron: app,
    ended,
    async download(trigger, path) {
      // Playwright cannot answer the native save dialog; a path set beforehand skips it.
      const saving = await app.evaluateHandle(
        ({ session }, savePath) => ({
          name: new Promise<string>((resolve, reject) => {
            session.defaultSession.once('will-download', (_event, item) => {
              const name = item.getFilename();
              item.setSavePath(savePath);
              item.once('done', (_done, state) => (state === 'completed' ? resolve(name) : reject(new Error(state))));
            });
          }),
        }),
        path,
      );
      await trigger();
      return saving.evaluate(({ name }) => name);
    },
    async close() {
      if (child.exitCode === null && child.signalCode === null) await app.close();
    },
    async kill() {
      // On Windows the child is a shell around Electron, so the process is asked for its own id.
      process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
      await ended;
    },
  };
}

/** Starts the built app on a data folder. Without `browser`, the browser host gets a Chromium of its own. */
export function launchApp(dataDir: string, options: LaunchOptions = {}, browser?: Browser): Promise<RunningApp> {
  return hostInUse() === 'electron' ? launchInElectron(dataDir, options) : launchInBrowser(dataDir, options, browser);
}
