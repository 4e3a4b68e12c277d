import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import { emitter, must, strict } from './strict';
import { createWindow } from './window-double';

/** The running copies by their userData folder, which is what Electron's single-instance lock goes by. */
const lockHolders = new Map<string, any>();

function checkMenu(items, accelerators = new Set()) {
  for (const { label, type, submenu, role, click, accelerator } of items) {
    must(type === 'separator' || (label && (submenu || role || click)), 'a menu item has a label and does something');
    must(!(role && click), 'a role would hide the click handler');
    must(!accelerator || !accelerators.has(accelerator), `${accelerator} is used once`);
    accelerators.add(accelerator);
    if (submenu) checkMenu(submenu, accelerators);
  }
  return items;
}

/**
 * Runs a packed app's main bundle against a double of the `electron` module. It is not Electron: it models the few
 * members that the shell uses, enforces their documented order, and copies every message with structured clone.
 */
export async function runOnDouble(appDir: string, { argv = [] as string[], platform = 'linux', locale = 'en-US' }) {
  let ready = false;
  let userData: string | undefined;
  const becameReady = Promise.withResolvers<void>();
  const exited = Promise.withResolvers<number>();
  const privileged = new Map();
  const schemes = new Map();
  const channels = new Map();
  const seen = {
    windows: [] as ReturnType<typeof createWindow>[],
    menu: [] as any[],
    errors: [] as unknown[],
    session: {} as any,
  };

  const afterReady =
    (name: string, member) =>
    (...args) => (must(ready, `${name} comes after "ready"`), member(...args));
  const nativeTheme = strict('nativeTheme', { themeSource: 'system', shouldUseDarkColors: true });

  const app = strict('app', {
    ...emitter('app', ['second-instance', 'window-all-closed', 'will-quit', 'web-contents-created']),
    isPackaged: true,
    setPath(name, path) {
      must(name === 'userData' && !ready && existsSync(path), 'userData is set early, to a folder that exists');
      userData = path;
    },
    requestSingleInstanceLock() {
      must(userData, 'userData is set before the lock is taken');
      const holder = lockHolders.get(userData);
      if (holder) holder.emit('second-instance');
      else lockHolders.set(userData, app);
      return !holder;
    },
    whenReady: () => becameReady.promise,
    getLocale: afterReady('getLocale', () => locale),
    quit() {
      for (const { state } of seen.windows) state.destroyed = true;
      if (app.emit('will-quit')) app.exit(0);
    },
    exit(code) {
      if (lockHolders.get(userData!) === app) lockHolders.delete(userData!);
      exited.resolve(code);
    },
  });

  const shell = {
    canServe: (url) => schemes.has(new URL(url).protocol),
    async invoke(senderFrame, channel, ...args) {
      must(channels.has(channel), `"${channel}" has a handler`);
      return structuredClone(await channels.get(channel)({ senderFrame }, ...structuredClone(args)));
    },
  };
  const setter = (name: string) => (value) => void (seen.session[name] = value);
  const defaultSession = strict('session', {
    setPermissionRequestHandler: setter('request'),
    setPermissionCheckHandler: setter('check'),
    setSpellCheckerEnabled: setter('spellcheck'),
    setSpellCheckerLanguages: setter('dictionaries'),
  });

  const electron = strict('electron', {
    app,
    nativeTheme,
    session: Object.defineProperty({}, 'defaultSession', { get: afterReady('defaultSession', () => defaultSession) }),
    screen: strict('screen', {
      getPrimaryDisplay: afterReady('screen', () => ({ workAreaSize: { width: 1366, height: 728 } })),
    }),
    protocol: strict('protocol', {
      registerSchemesAsPrivileged(list) {
        must(!ready && privileged.size === 0, 'schemes are registered once, before "ready"');
        for (const { scheme, privileges } of list) privileged.set(scheme, privileges);
      },
      handle: afterReady('protocol.handle', (scheme, handler) => {
        const { standard, secure, bypassCSP } = privileged.get(scheme) ?? {};
        must(standard && secure && !bypassCSP, 'the scheme is standard, secure and under the policy');
        schemes.set(`${scheme}:`, handler);
      }),
    }),
    ipcMain: strict('ipcMain', {
      handle(channel, handler) {
        must(!channels.has(channel), 'a channel has one handler');
        channels.set(channel, handler);
      },
    }),
    Menu: strict('Menu', {
      buildFromTemplate: checkMenu,
      setApplicationMenu: afterReady('setApplicationMenu', (menu) => (seen.menu = menu)),
    }),
    BrowserWindow: Object.assign(
      function (options) {
        must(ready, 'a window is made after "ready"');
        const made = createWindow(options, shell);
        seen.windows.push(made);
        app.emit('web-contents-created', {}, made.webContents);
        return made.window;
      },
      { getAllWindows: () => seen.windows.filter(({ state }) => !state.destroyed).map(({ window }) => window) },
    ),
  });

  const main = join(appDir, JSON.parse(readFileSync(join(appDir, 'package.json'), 'utf8')).main);
  const load = createRequire(main);
  const ownProcess = { argv: ['trilane', ...argv], platform, on: () => {} };
  const scope = {
    exports: {},
    require: (name) => (name === 'electron' ? electron : load(name)),
    __dirname: dirname(main),
    __filename: main,
    process: new Proxy(process, { get: (real, key) => ownProcess[key] ?? real[key] }),
    console: { ...console, error: (error) => seen.errors.push(error) },
  };
  compileFunction(readFileSync(main, 'utf8'), Object.keys(scope), { filename: main })(...Object.values(scope));
  await setImmediate();
  ready = true;
  becameReady.resolve();
  await setImmediate();

  return {
    app,
    seen,
    nativeTheme,
    exited: exited.promise,
    invoke: shell.invoke,
    fetch: (url: string, method = 'GET'): Promise<Response> => schemes.get(new URL(url).protocol)({ url, method }),
  };
}
