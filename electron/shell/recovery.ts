import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { app, dialog, type BrowserWindow } from 'electron';
import type { HostEvent, Mishap } from '@shared/contract';
import type { Backend } from '../services/backend-types';
import { APP_URL } from './app-protocol';
import { text } from './appearance';
import { EVENT_CHANNEL } from './constants';
import { collectDumps } from './crash-dumps';

const MAX_CRASHES_A_MINUTE = 5;
/** Chromium reports a hang once, so the question is repeated for a player who chose to wait. */
const ASK_AGAIN_AFTER_MS = 20_000;

/** True if there was a new one. */
function logDumps(backend: Backend): boolean {
  try {
    const dumps = collectDumps(app.getPath('crashDumps'), join(app.getPath('userData'), 'crash-dumps'));
    for (const path of dumps) backend.logError('crash dump', path);
    return dumps.length > 0;
  } catch (error) {
    backend.logError('collecting crash dumps', error);
    return false;
  }
}

/** Calls `restart` if the player gives up on a page that hangs. The question goes away if the page comes back. */
function askAboutHangs(window: BrowserWindow, backend: Backend, restart: () => void): void {
  let hang: AbortController | null = null;

  async function ask(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { hung: message, hungDetail: detail, wait, restart: restartLabel } = text();
    const question = { title: 'Trilane', message, detail, buttons: [wait, restartLabel], cancelId: 0, noLink: true };
    const { response } = await dialog.showMessageBox(window, { type: 'warning', ...question, signal });
    if (signal.aborted) return;
    if (response === 1) restart();
    else setTimeout(() => void ask(signal), ASK_AGAIN_AFTER_MS);
  }

  function over(): void {
    hang?.abort();
    hang = null;
  }

  window.webContents.on('unresponsive', () => {
    if (hang) return;
    backend.logError('renderer', 'The page does not respond');
    hang = new AbortController();
    void ask(hang.signal);
  });
  window.webContents.on('responsive', over).on('render-process-gone', over).on('destroyed', over);
}

/** True if the player wants to try again. */
async function askAboutCrashes(window: BrowserWindow, backend: Backend): Promise<boolean> {
  const { crashing: message, crashingDetail: detail, retry, openLog, quit } = text();
  const question = { title: 'Trilane', message, detail, buttons: [retry, openLog, quit], cancelId: 2, noLink: true };
  for (;;) {
    const { response } = await dialog.showMessageBox(window, { type: 'error', ...question });
    if (response !== 1) return response === 0;
    await backend.call('app.open', { place: 'log' });
  }
}

/** Loads the page, brings it back after a crash or a hang, and has it say what happened. */
export function keepPageRunning(window: BrowserWindow, backend: Backend): void {
  const { webContents } = window;
  const showMenu = (): void =>
    void window.loadURL(APP_URL).catch((error: unknown) => backend.logError('window', error));
  // Every crash but the main process's own is collected while the app runs.
  let untold: Mishap | null = logDumps(backend) ? 'app-crash' : null;
  let endedForHang = false;
  let crashes: number[] = [];

  webContents.on('dom-ready', () => {
    if (untold) webContents.send(EVENT_CHANNEL, { type: 'recovered', from: untold } satisfies HostEvent);
    untold = null;
  });

  askAboutHangs(window, backend, () => {
    endedForHang = true;
    webContents.forcefullyCrashRenderer();
  });

  webContents.on('render-process-gone', async (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    backend.logError('renderer', `The page is gone: ${reason}, exit code ${exitCode}`);
    logDumps(backend);
    untold = endedForHang ? 'hang' : reason === 'oom' ? 'memory' : 'crash';
    endedForHang = false;
    crashes = [...crashes.filter((at) => performance.now() - at < 60_000), performance.now()];
    // Loading a page from within this event takes the whole of Electron 41.1 down.
    await nextTurn();
    if (window.isDestroyed()) return;
    // The address holds the route, which resumes its game. A second crash goes to the menu: the route may be the cause.
    if (crashes.length === 1 && webContents.getURL()) return webContents.reload();
    if (crashes.length <= MAX_CRASHES_A_MINUTE || (await askAboutCrashes(window, backend))) showMenu();
    else app.quit();
  });

  // Chromium restarts its graphics and utility processes by itself.
  app.on('child-process-gone', (_event, { type, reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    backend.logError(`${type} process`, `It is gone: ${reason}, exit code ${exitCode}`);
    logDumps(backend);
  });
  app.once('will-quit', () => logDumps(backend));

  showMenu();
}
