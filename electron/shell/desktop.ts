import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { app, BrowserWindow, dialog, shell } from 'electron';
import type { Desktop } from '../services/backend-types';
import { text } from './appearance';

/** On Linux `openPath` starts xdg-open and never answers, so silence counts as success. */
const OPEN_FAILS_WITHIN_MS = 1500;
/** Chromium leaves the save dialog to the desktop's file portal from this version on. */
const LEAST_PORTAL = 3;
const ASK_PORTAL_VERSION = [
  '--print-reply=literal',
  '--dest=org.freedesktop.portal.Desktop',
  '/org/freedesktop/portal/desktop',
  'org.freedesktop.DBus.Properties.Get',
  'string:org.freedesktop.portal.FileChooser',
  'string:version',
];

let lastFolder: string | undefined;

function documentsFolder(): string | undefined {
  try {
    return app.getPath('documents');
  } catch {
    // On Windows it may have been moved to a drive that is not there.
    return undefined;
  }
}

/** All do but Chromium's own GTK dialog, whatever its options. Electron does not say which it has shown. */
async function dialogAsksToReplace(): Promise<boolean> {
  if (process.platform !== 'linux') return true;
  const reply = await new Promise<string>((resolve) => {
    execFile('dbus-send', ASK_PORTAL_VERSION, { timeout: 1000 }, (_error, stdout) => resolve(stdout));
  });
  // Without an answer, a second question is better than none.
  return Number(/uint32 (\d+)/.exec(reply)?.[1]) >= LEAST_PORTAL;
}

async function mayReplace(window: BrowserWindow, path: string): Promise<boolean> {
  const { exists: message, replace, chooseAnother } = text();
  const question = { title: 'Trilane', message, detail: path, buttons: [chooseAnother, replace], cancelId: 0 };
  return (await dialog.showMessageBox(window, { type: 'warning', ...question, noLink: true })).response === 1;
}

export const desktop: Desktop = {
  electronVersion: process.versions.electron,
  // On Linux the page's languages already come from the locale.
  regionLocale: process.platform === 'linux' ? undefined : (): string => app.getSystemLocale(),

  async askWhereToSave(fileName, type) {
    const folder = [lastFolder, documentsFolder()].find((each) => each && existsSync(each)) ?? homedir();
    const [window] = BrowserWindow.getAllWindows();
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: text()[`${type}Title`],
      defaultPath: join(folder, fileName),
      filters: [{ name: `${text()[`${type}Type`]} (*.${type})`, extensions: [type] }],
      properties: ['createDirectory'],
    });
    if (canceled || !filePath) return null;
    lastFolder = dirname(filePath);
    // Linux's dialogs add no extension.
    const path = extname(filePath).toLowerCase() === `.${type}` ? filePath : `${filePath}.${type}`;
    if (!existsSync(path) || (path === filePath && (await dialogAsksToReplace()))) return path;
    return (await mayReplace(window, path)) ? path : desktop.askWhereToSave(basename(path), type);
  },

  async open(path) {
    const failure = await Promise.race([shell.openPath(path), pause(OPEN_FAILS_WITHIN_MS, '')]);
    if (failure) throw new Error(failure);
  },
};
