import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { app, BrowserWindow, dialog, shell } from 'electron';
import type { Desktop } from '../services/backend-types';
import { text } from './appearance';

/** On Linux `openPath` starts xdg-open and never answers, so silence counts as success. */
const OPEN_FAILS_WITHIN_MS = 1500;

let lastFolder: string | undefined;

function documentsFolder(): string | undefined {
  try {
    return app.getPath('documents');
  } catch {
    // On Windows it may have been moved to a drive that is not there.
    return undefined;
  }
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
    // GTK's dialog adds no extension, and under Electron 41 it asks nothing even with showOverwriteConfirmation.
    const path = extname(filePath).toLowerCase() === `.${type}` ? filePath : `${filePath}.${type}`;
    const dialogHasAsked = process.platform !== 'linux' && path === filePath;
    if (dialogHasAsked || !existsSync(path) || (await mayReplace(window, path))) return path;
    return desktop.askWhereToSave(basename(path), type);
  },

  async open(path) {
    const failure = await Promise.race([shell.openPath(path), pause(OPEN_FAILS_WITHIN_MS, '')]);
    if (failure) throw new Error(failure);
  },
};
