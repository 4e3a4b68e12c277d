import { execFile } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { app, BrowserWindow, dialog } from 'electron';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openBackend } from '../services/backend';
import { temporaryFolder } from '../testing/fixtures';
import { desktop } from './desktop';
import { openWindow } from './window';

// Electron, the backend and other programs are doubles. The events are those that Electron documents for each system.

vi.mock('electron', async () => {
  const { EventEmitter } = await import('node:events');
  const calls = ['setPath', 'getPath', 'whenReady', 'quit', 'exit', 'relaunch', 'releaseSingleInstanceLock'];
  return {
    app: Object.assign(new EventEmitter(), Object.fromEntries(calls.map((name) => [name, vi.fn()])), {
      requestSingleInstanceLock: () => true,
      setAppUserModelId() {},
      commandLine: { appendSwitch() {} },
    }),
    BrowserWindow: { getAllWindows: vi.fn(() => []) },
    crashReporter: { start() {} },
    dialog: { showSaveDialog: vi.fn(), showMessageBox: vi.fn() },
    nativeTheme: { on() {} },
  };
});
vi.mock('node:child_process', () => ({ execFile: vi.fn() }));
vi.mock('../hosting/folders', () => ({ chooseDataDir: () => 'data', cacheFolder: () => 'cache' }));
vi.mock('../services/backend', () => ({ openBackend: vi.fn() }));
vi.mock('./app-protocol', () => ({ registerAppScheme() {}, serveApp() {} }));
vi.mock('./appearance', () => ({ followSettings() {}, paintWindows() {}, text: () => ({}) }));
vi.mock('./recovery', () => ({ keepPageRunning() {} }));
vi.mock('./security', () => ({ lockDown() {}, answerCalls() {} }));
vi.mock('./window', () => ({ openWindow: vi.fn(), bringForward: (window) => window.emit('forward') }));

afterEach(() => {
  app.removeAllListeners();
  vi.restoreAllMocks();
  vi.resetAllMocks();
});

describe('quitting', () => {
  /** Runs main.ts. Its last backup and its closing last until the test ends them. */
  async function launch() {
    const [backup, closing] = [Promise.withResolvers(), Promise.withResolvers()];
    const backend = { prepareToQuit: vi.fn(() => backup.promise), close: vi.fn(() => closing.promise) };
    openBackend.mockReturnValue({ ...backend, call: async () => ({ ok: false }), onEvent() {} });
    const windows = [];
    openWindow.mockImplementation(() => windows[windows.push(new EventEmitter()) - 1]);
    BrowserWindow.getAllWindows.mockImplementation(() => windows);
    app.quit.mockImplementation(() => {
      windows.length = 0;
      app.emit('will-quit', { preventDefault() {} });
    });
    vi.spyOn(process, 'on').mockReturnValue(process);
    vi.resetModules();
    await import('../main');
    await vi.waitFor(() => expect(windows).toHaveLength(1));
    const finish = ({ resolve }) => (resolve(), nextTurn());
    return { backend, windows, endBackup: () => finish(backup), endClosing: () => finish(closing) };
  }

  test.each(['second-instance', 'activate'])('is called off by %s during the last backup', async (event) => {
    const { backend, windows, endBackup } = await launch();
    const forward = vi.fn();
    windows[0].on('forward', forward);
    app.emit(event);
    expect([windows.length, forward.mock.calls.length]).toEqual([1, 1]);

    app.quit();
    app.emit(event);
    await endBackup();
    expect(windows).toHaveLength(1);
    expect(backend.close).not.toHaveBeenCalled();
  });

  test('lets a new launch run by itself once it is too late to come back, and not before', async () => {
    const { endBackup, endClosing } = await launch();
    app.quit();
    expect(app.releaseSingleInstanceLock).not.toHaveBeenCalled();
    await endBackup();
    expect(app.releaseSingleInstanceLock).toHaveBeenCalled();
    await endClosing();
    expect([app.relaunch.mock.calls, app.exit.mock.calls]).toEqual([[], [[0]]]);
  });

  test('starts again on macOS, which makes no new launch of an app that is still closing', async () => {
    const { endBackup } = await launch();
    app.quit();
    await endBackup();
    app.emit('activate');
    expect(app.relaunch).toHaveBeenCalledOnce();
  });

  test('holds a Windows logout for the last backup, and no longer', async () => {
    const { backend, windows, endBackup, endClosing } = await launch();
    const preventDefault = vi.fn();
    windows[0].emit('query-session-end', { preventDefault });
    expect(preventDefault).toHaveBeenCalled();
    expect(backend.prepareToQuit).toHaveBeenCalled();
    await endBackup();
    await endClosing();
    expect(app.exit).toHaveBeenCalledWith(0);
  });
});

test.each([
  ['linux', 'a portal', 'uint32 4', 'mine.csv', 0],
  ['linux', 'a portal', 'uint32 4', 'mine', 1],
  ['linux', 'a portal too old for Chromium', 'uint32 2', 'mine.csv', 1],
  ['linux', 'no portal', null, 'mine.csv', 1],
  ['win32', 'its own dialog', null, 'mine.csv', 0],
  ['darwin', 'its own dialog', null, 'mine', 1],
])('on %s with %s (%s), typing %s over a file adds %i question', async (platform, _what, reply, typed, questions) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'mine.csv'), '');
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  execFile.mockImplementation((...args) =>
    args.at(-1)(reply ? null : new Error(), reply ? `   variant ${reply}\n` : ''),
  );
  dialog.showSaveDialog.mockResolvedValue({ filePath: join(folder, typed) });
  dialog.showMessageBox.mockResolvedValue({ response: 1 });
  expect(await desktop.askWhereToSave('offered.csv', 'csv')).toBe(join(folder, 'mine.csv'));
  expect(dialog.showMessageBox).toHaveBeenCalledTimes(questions);
});
