import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, Menu, screen } from 'electron';
import type { Backend } from '../services/backend-types';
import { backgroundColor, language } from './appearance';
import { contextMenuTemplate } from './menu';
import { fitToMonitors, readPlace, type WindowPlace } from './window-place';

/** Room for the title bar and the menu bar, which a content size leaves out. */
const FRAME_HEIGHT = 60;
const SHOWN_ANYWAY_AFTER_MS = 3000;
const SETTLES_AFTER_MS = 500;

/** Under X11 a window has the system's colour, and not its own, until it has painted. */
function readyToShow(window: BrowserWindow): Promise<void> {
  return new Promise((resolve) => {
    window.once('ready-to-show', resolve);
    // Under Wayland a hidden window may never paint, and anywhere a page may never load.
    window.webContents.once('did-finish-load', resolve);
    setTimeout(resolve, SHOWN_ANYWAY_AFTER_MS);
  });
}

/** Shows the window where it was last, as far as the monitors allow. */
function showAt(window: BrowserWindow, saved: WindowPlace | null): WindowPlace {
  const place = saved ?? { bounds: window.getBounds(), maximized: false, fullScreen: false, zoom: 0 };
  const [width, height] = window.getMinimumSize();
  const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const bounds = fitToMonitors(place.bounds, { width, height }, workAreas);
  if (saved) window.setBounds(bounds);
  window.webContents.setZoomLevel(place.zoom);
  if (place.maximized) window.maximize();
  if (place.fullScreen) window.setFullScreen(true);
  window.show();
  return { ...place, bounds };
}

/** Saves as the window moves, and not only as it closes, so that a crash or a shutdown forgets nothing. */
function keepPlace(window: BrowserWindow, file: string, log: Backend['logError']): void {
  const place = showAt(window, readPlace(file));
  let timer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(timer);
    if (window.isDestroyed() || window.isMinimized()) return;
    place.fullScreen = window.isFullScreen();
    if (!place.fullScreen) place.maximized = window.isMaximized();
    // Not getNormalBounds: on Linux it gives the whole screen for a window that opened in full screen.
    if (window.isNormal()) place.bounds = window.getBounds();
    place.zoom = window.webContents.getZoomLevel();
    try {
      writeFileSync(file, JSON.stringify(place));
    } catch (error) {
      log("saving the window's place", error);
    }
  }
  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLES_AFTER_MS);
  }
  window.on('move', saveSoon).on('resize', saveSoon).on('close', save);
}

/** The window stays hidden until it has been given an address. */
export function openWindow(placeFile: string, log: Backend['logError']): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: 'Trilane',
    show: false,
    useContentSize: true,
    width: Math.min(1280, room.width),
    height: Math.min(800, room.height - FRAME_HEIGHT),
    minWidth: Math.min(1024, room.width),
    minHeight: Math.min(640, room.height - FRAME_HEIGHT),
    backgroundColor: backgroundColor(),
    // An installed app has its icon from the installer.
    ...(app.isPackaged ? {} : { icon: join(__dirname, '..', 'build', 'icon.png') }),
    webPreferences: {
      preload: join(__dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  void readyToShow(window).then(() => window.isDestroyed() || keepPlace(window, placeFile, log));

  window.webContents.on('context-menu', (_event, target) => {
    const template = contextMenuTemplate(language(), target);
    // The place and the source matter when the menu key opened it, and the frame to macOS's writing tools.
    const { x, y, menuSourceType: sourceType, frame } = target;
    if (template.length > 0)
      Menu.buildFromTemplate(template).popup({ window, x, y, sourceType, frame: frame ?? undefined });
  });
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}
