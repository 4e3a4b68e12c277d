import { type Browser, type BrowserContext, chromium } from '@playwright/test';
import { findHeadlessBrowser, hostInUse } from '../../scripts/tasks/host';
import { startBrowserHost } from './browser-host';
import { launchInElectron } from './electron-host';
import { EMULATED, type LaunchOptions, type RunningApp } from './running-app';

export type { LaunchOptions };

/** `pixelScale` paints fewer pixels for the same layout, which matters without a graphics card. */
export function launchChromium(pixelScale = 1): Promise<Browser> {
  const executablePath = findHeadlessBrowser();
  if (!executablePath) throw new Error('No Chromium, Chrome or Edge was found. Give its path in TRILANE_BROWSER.');
  const offline = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  const args = ['--disable-gpu', '--disable-quic', `--force-device-scale-factor=${pixelScale}`, offline];
  return chromium.launch({ executablePath, args });
}

export async function launchInBrowser(dataDir: string, options: LaunchOptions, shared?: Browser): Promise<RunningApp> {
  const { viewport, colorScheme, reducedMotion, forcedColors, locale, hasTouch, beforeLoad } = {
    ...EMULATED,
    ...options,
  };
  const host = await startBrowserHost(dataDir);
  let browser: Browser | undefined;
  let context: BrowserContext | undefined;
  async function close(): Promise<void> {
    await (shared ? context : browser)?.close();
    await host.stop();
  }
  try {
    browser = shared ?? (await launchChromium());
    context = await browser.newContext({ viewport, colorScheme, reducedMotion, forcedColors, locale, hasTouch });
    // A desktop browser allows this after a click, but the headless shell does not.
    await context.grantPermissions(['clipboard-write']);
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

/** Starts the built app on a data folder. Without a Chromium to share, the browser host gets one of its own. */
export function launchApp(dataDir: string, options: LaunchOptions = {}): Promise<RunningApp> {
  return hostInUse() === 'electron' ? launchInElectron(dataDir, options) : launchInBrowser(dataDir, options);
}
