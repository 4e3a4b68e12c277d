import { once } from 'node:events';
import { rename } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron, type Page } from '@playwright/test';
import { checkRuntime } from '../../scripts/tasks/host';
import { ROOT } from '../../scripts/launcher/project.js';
import { enterPrivateDisplay, hasPrivateDisplay } from './display';
import { EMULATED, type LaunchOptions, type RunningApp } from './running-app';

const HOLD_START = fileURLToPath(new URL('hold-start.cjs', import.meta.url));
const NOTHING_EMULATED = { viewport: null, colorScheme: null, reducedMotion: null, locale: undefined };

export function electronProgram(): string {
  const runtime = checkRuntime();
  if (!runtime) throw new Error('The Electron runtime is missing. "npm run e2e" provides it.');
  return runtime;
}

/** Chromium's switches for any Electron that a check starts. */
export function electronSwitches(): string[] {
  return [
    // As Playwright does: root and Ubuntu 24.04 both refuse the sandbox.
    ...(process.platform === 'linux' ? ['--no-sandbox'] : []),
    // Xvfb has no graphics card, and looking for one costs every launch a process or two.
    ...(hasPrivateDisplay() ? ['--disable-gpu'] : ['--disable-backgrounding-occluded-windows']),
  ];
}

async function emulateTouch(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
}

export async function launchInElectron(dataDir: string, options: LaunchOptions): Promise<RunningApp> {
  const { viewport, colorScheme, reducedMotion, forcedColors, locale, hasTouch, pixelScale } = {
    ...(options.native ? NOTHING_EMULATED : EMULATED),
    ...options,
  };
  await enterPrivateDisplay();
  const app = await _electron.launch({
    executablePath: electronProgram(),
    args: [
      ...['-r', HOLD_START, options.entry ?? ROOT, `--data-dir=${dataDir}`],
      ...['--allow-pre-commit-input', ...electronSwitches()],
      ...(locale ? [`--lang=${locale}`] : []),
      ...(pixelScale && !options.native ? [`--force-device-scale-factor=${pixelScale}`] : []),
      ...(options.args ?? []),
    ],
    env: { ...(process.env as Record<string, string>), ...options.env },
    colorScheme,
    locale,
  });
  const child = app.process();
  const ended = once(child, 'exit');
  // On Windows the child is a shell around Electron, so the process is asked for its own id.
  const pid = await app.evaluate(() => process.pid);
  // A double for the system's regional format, which `--lang` does not set.
  if (locale) await app.evaluate((electron, region) => void (electron.app.getSystemLocale = () => region), locale);
  await options.beforeLoad?.(app.context());
  await app.evaluate('void letAppStart()');
  const page = await app.firstWindow();
  await Promise.all([
    viewport && page.setViewportSize(viewport),
    page.emulateMedia({ reducedMotion, forcedColors }),
    hasTouch && emulateTouch(page),
  ]);
  await page.waitForURL(/^(trilane|data):/);
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  return {
    page,
    electron: app,
    ended,
    async download(trigger, path) {
      // Playwright cannot answer the native save dialog, so a double of it answers once.
      const asked = await app.evaluateHandle(({ dialog }, typed) => {
        const real = dialog.showSaveDialog;
        const question = { defaultPath: '' };
        dialog.showSaveDialog = async (...args: unknown[]) => {
          Object.assign(question, args.at(-1));
          dialog.showSaveDialog = real;
          return { canceled: false, filePath: typed };
        };
        return question;
      }, path);
      await trigger();
      await page.getByTestId('toast').filter({ hasText: path }).waitFor();
      const offered = basename(await asked.evaluate(({ defaultPath }) => defaultPath));
      // The app has given the typed name its extension.
      if (extname(path) !== extname(offered)) await rename(path + extname(offered), path);
      return offered;
    },
    async close() {
      if (isRunning()) await app.close();
    },
    async kill() {
      if (isRunning()) process.kill(pid, 'SIGKILL');
      await ended;
    },
  };
}
