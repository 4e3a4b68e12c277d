import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import type { HostEvent } from '@shared/contract';
import type { Settings } from '@shared/contract/settings';
import { version } from '../package.json';
import { openBackend } from './services/backend';
import { registerAppScheme, serveApp } from './shell/app-protocol';
import { EVENT_CHANNEL } from './shell/channels';
import { chooseFolders } from './shell/folders';
import { answerCalls } from './shell/ipc';
import { menuTemplate } from './shell/menu';
import { menuTextFor } from './shell/menu-text';
import { lockDown } from './shell/security';
import { bringForward, openWindow } from './shell/window';

async function run(dataDir: string): Promise<void> {
  const backend = openBackend({
    dataDir,
    host: 'electron',
    version,
    workerPath: join(__dirname, 'worker.cjs'),
    onQuit: () => app.quit(),
  });
  // Without a listener, Electron would stop everything behind a native error box.
  process.on('uncaughtException', (error) => backend.logError('main process', error));
  process.on('unhandledRejection', (error) => backend.logError('main process', error));

  app.on('second-instance', () => BrowserWindow.getAllWindows().forEach(bringForward));
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void backend.close().finally(() => app.exit(0));
  });

  await app.whenReady();
  const send = (event: HostEvent): void => {
    for (const { webContents } of BrowserWindow.getAllWindows()) webContents.send(EVENT_CHANNEL, event);
  };
  let shownText: object | undefined;
  function follow({ language, theme }: Pick<Settings, 'language' | 'theme'>): void {
    nativeTheme.themeSource = theme;
    const text = menuTextFor(language === 'system' ? app.getLocale() : language);
    if (text === shownText) return;
    shownText = text;
    const template = menuTemplate(text, (command) => send({ type: 'command', command }), !app.isPackaged);
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }

  lockDown();
  serveApp(join(__dirname, 'renderer'), backend);
  answerCalls(backend, follow);
  backend.onEvent(send);
  follow({ language: 'system', theme: 'system' });
  const window = openWindow(backend.logError.bind(backend));
  // The launcher waits for this line; an exit before it makes the launcher turn to a browser.
  if (process.env.TRILANE_ANNOUNCE) window.webContents.once('dom-ready', () => console.log('Trilane is running.'));
}

const { dataDir, profileDir } = chooseFolders(process.argv);
// The single-instance lock lives in this folder, so each data folder has a lock of its own.
app.setPath('userData', profileDir);
if (app.requestSingleInstanceLock()) {
  registerAppScheme();
  run(dataDir).catch((error: unknown) => {
    console.error(error);
    app.exit(1);
  });
} else {
  console.error(`Trilane is already running on the data folder ${dataDir}.`);
  app.quit();
}
