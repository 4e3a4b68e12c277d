import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import { CALL_NAMES } from '@shared/contract/requests';
import type { Backend } from '../services/backend-types';
import { APP_URL, isAppPage } from './app-protocol';
import { CALL_NAMES_ARGUMENT } from './channels';

/** Room for the title bar and the menu bar, which a content size leaves out. */
const FRAME_HEIGHT = 60;
const MAX_CRASHES_A_MINUTE = 5;

function reloadAfterCrashes(window: BrowserWindow, load: (url: string) => void, log: Backend['logError']): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log('renderer', new Error(`The renderer is gone: ${reason}, exit code ${exitCode}`));
    crashes = [...crashes.filter((at) => Date.now() - at < 60_000), Date.now()];
    if (crashes.length > MAX_CRASHES_A_MINUTE) return app.exit(1);
    const lastUrl = window.webContents.getURL();
    // The address holds the route, which resumes its game. A second crash goes to the menu: the route may be the cause.
    const url = crashes.length === 1 && isAppPage(lastUrl) ? lastUrl : APP_URL;
    // Not from within the event, which Chromium sends while it is still clearing up after the old process.
    setImmediate(() => window.isDestroyed() || load(url));
  });
}

export function openWindow(log: Backend['logError']): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Trilane',
    // Electron keeps the bounds and the display mode under this name, and fits them to the monitors that remain.
    name: 'main',
    windowStatePersistence: true,
    useContentSize: true,
    width: Math.min(1280, room.width),
    height: Math.min(800, room.height - FRAME_HEIGHT),
    minWidth: Math.min(1024, room.width),
    minHeight: Math.min(640, room.height - FRAME_HEIGHT),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0b1220' : '#efe4cc',
    // An installed app has its icon from the installer.
    ...(app.isPackaged ? {} : { icon: join(__dirname, '..', 'build', 'icon.png') }),
    webPreferences: {
      preload: join(__dirname, 'preload.cjs'),
      additionalArguments: [CALL_NAMES_ARGUMENT + CALL_NAMES.join(',')],
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const load = (url: string): void => void window.loadURL(url).catch((error: unknown) => log('window', error));
  reloadAfterCrashes(window, load, log);
  load(APP_URL);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}
