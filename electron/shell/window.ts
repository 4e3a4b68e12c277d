import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import { CALL_NAMES } from '@shared/contract/requests';
import type { Backend } from '../services/backend-types';
import { APP_URL } from './app-protocol';
import { CALL_NAMES_ARGUMENT } from './channels';

/** Room for the title bar and the menu bar, which a content size leaves out. */
const FRAME_HEIGHT = 60;
const MAX_CRASHES_A_MINUTE = 5;

function reloadAfterCrashes(window: BrowserWindow, showMenu: () => void, log: Backend['logError']): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log('renderer', new Error(`The renderer is gone: ${reason}, exit code ${exitCode}`));
    crashes = [...crashes.filter((at) => Date.now() - at < 60_000), Date.now()];
    if (crashes.length > MAX_CRASHES_A_MINUTE) return app.exit(1);
    // The address holds the route, which resumes its game. A second crash goes to the menu: the route may be the cause.
    if (crashes.length === 1) window.webContents.reload();
    else showMenu();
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
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0b1222' : '#e6d3ab',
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
  const showMenu = (): void => void window.loadURL(APP_URL).catch((error: unknown) => log('window', error));
  reloadAfterCrashes(window, showMenu, log);
  showMenu();
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}
