import './shell/plain-schemas';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { app, BrowserWindow, crashReporter, dialog, nativeTheme } from 'electron';
import type { HostEvent } from '@shared/contract';
import { settingsOf, type AppStatus } from '@shared/contract/player';
import type { Settings } from '@shared/contract/settings';
import { version } from '../package.json';
import { cacheFolder, chooseDataDir } from './hosting/folders';
import { openBackend } from './services/backend';
import { registerAppScheme, serveApp } from './shell/app-protocol';
import { followSettings, paintWindows, text } from './shell/appearance';
import { APP_USER_MODEL_ID, EVENT_CHANNEL } from './shell/constants';
import { desktop } from './shell/desktop';
import { keepPageRunning } from './shell/recovery';
import { answerCalls, lockDown } from './shell/security';
import { bringForward, openWindow } from './shell/window';

function send(event: HostEvent): void {
  for (const { webContents } of BrowserWindow.getAllWindows()) webContents.send(EVENT_CHANNEL, event);
}

async function run(dataDir: string, cacheDir: string): Promise<void> {
  const backend = openBackend({
    dataDir,
    host: 'electron',
    desktop,
    version,
    workerPath: join(__dirname, 'worker.cjs'),
    solutionsFolder: join(cacheDir, 'thinking'),
    onQuit: () => app.quit(),
  });
  // Without a listener, Electron would stop everything behind a native error box.
  process.on('uncaughtException', (error) => backend.logError('main process', error));
  process.on('unhandledRejection', (error) => backend.logError('main process', error));

  let quitting: object | null = null;
  let isClosing = false;
  function showWindow(): BrowserWindow {
    const window = openWindow(join(dataDir, 'trilane-window.json'), backend.logError);
    keepPageRunning(window, backend);
    // At a logout Windows would end the process with no `will-quit`, so it is asked to wait for the last backup.
    window.on('query-session-end', (event) => {
      event.preventDefault();
      app.quit();
    });
    return window;
  }
  /** Whoever comes back during the last backup gets a window again, as their own launch has given way to this one. */
  function comeBack(): void {
    if (isClosing) app.relaunch();
    else if (quitting) showWindow();
    else BrowserWindow.getAllWindows().forEach(bringForward);
    quitting = null;
  }
  // macOS starts no second process, and activates the first.
  app.on('second-instance', comeBack).on('activate', comeBack);
  app.on('window-all-closed', () => app.quit());
  // The window has gone by now, so nobody waits for the backup.
  app.on('will-quit', async (event) => {
    event.preventDefault();
    const thisQuit = (quitting = {});
    await backend.prepareToQuit();
    if (quitting !== thisQuit) return;
    isClosing = true;
    // A new launch must now run by itself: an AppImage or the portable exe takes its files away, and cannot relaunch.
    app.releaseSingleInstanceLock();
    await backend.close().finally(() => app.exit(0));
  });

  // The settings are read before there is a window, so that it never shows the other theme or language.
  const [status] = await Promise.all([backend.call('app.status', {}), app.whenReady()]);
  const follow = (settings: Settings): void =>
    followSettings(settings, (command) => send({ type: 'command', command }));
  follow(settingsOf(status.ok ? (status.value as AppStatus) : null));
  nativeTheme.on('updated', paintWindows);

  lockDown();
  serveApp(join(__dirname, 'renderer'), backend);
  answerCalls(backend, follow);
  backend.onEvent(send);
  const window = showWindow();
  // The launcher waits for this line; an exit before it makes the launcher turn to a browser.
  if (process.env.TRILANE_ANNOUNCE) window.webContents.once('dom-ready', () => console.log('Trilane is running.'));
}

async function giveUp(error: unknown): Promise<void> {
  console.error(error);
  // An installed app has no terminal, and no launcher to explain for it.
  if (app.isPackaged) await app.whenReady().then(() => dialog.showErrorBox(text().noStart, String(error)));
  app.exit(1);
}

const dataDir = chooseDataDir(process.argv);
const cacheDir = cacheFolder(dataDir);
app.setPath('userData', join(cacheDir, 'electron'));
if (app.requestSingleInstanceLock()) {
  crashReporter.start({ uploadToServer: false });
  if (process.platform === 'win32') app.setAppUserModelId(APP_USER_MODEL_ID);
  // Chromium rasterizes on half of the cores, which on a small computer is one thread.
  if (availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2');
  registerAppScheme();
  run(dataDir, cacheDir).catch(giveUp);
} else {
  console.error(`Trilane is already running on the data folder ${dataDir}.`);
  app.quit();
}
