import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { Ajv } from 'ajv';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { reactive } from 'vue';
import { parse } from 'yaml';
import { call, onHostEvent } from '@renderer/api/client';
import { CALL_NAMES } from '@shared/contract/requests';
import { unwrap } from '@shared/core/result';
import { ROOT } from '../../scripts/launcher/project.js';
import { startBrowserHost } from '../support/browser-host';
import { playOneMove } from '../support/one-move';
import { runOnDouble } from './testing/electron-double';
import { pack } from './testing/pack';

const folder = mkdtempSync(join(tmpdir(), 'trilane-package-'));
let packed: Awaited<ReturnType<typeof pack>>;
beforeAll(async () => void (packed = await pack(folder)));
afterAll(() => {
  // Windows cannot delete the binary that this process has loaded.
  if (process.platform !== 'win32') rmSync(folder, { recursive: true });
});

const filesIn = (root: string) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();

describe('electron-builder.yml', () => {
  const config = parse(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8'));

  test("is valid by electron-builder's own schema, which does catch a mistake", () => {
    const schema = JSON.parse(readFileSync(join(ROOT, 'node_modules/app-builder-lib/scheme.json'), 'utf8'));
    const validate = new Ajv({ strict: false }).compile(schema);
    validate(config);
    expect(validate.errors).toBeNull();
    expect(validate({ ...config, nsis: { oneClik: false } })).toBe(false);
  });

  test("names an icon in each system's format, and keeps the player's data on uninstalling", () => {
    const magic = (system: string) => readFileSync(join(ROOT, config[system].icon)).toString('latin1', 0, 4);
    expect(['win', 'mac', 'linux'].map(magic)).toEqual(['\0\0\x01\0', 'icns', '\x89PNG']);
    expect(config.nsis.deleteAppDataOnUninstall).toBe(false);
  });
});

describe('the packed app.asar', () => {
  const binary = `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`;

  test('holds what the app loads and nothing else', () => {
    const loader = filesIn(join(ROOT, 'node_modules/better-sqlite3/lib')).filter((name) => !/-(x|arm)64/.test(name));
    const expected = [
      'LICENSE',
      'package.json',
      ...['main.cjs', 'preload.cjs', 'worker.cjs', 'main.licenses.txt', 'worker.licenses.txt'].map(
        (name) => `dist/${name}`,
      ),
      ...filesIn(join(ROOT, 'dist/renderer')).map((name) => `dist/renderer/${name}`),
      ...['LICENSE', 'package.json', ...loader.map((name) => `lib/${name}`)].map(
        (name) => `node_modules/better-sqlite3/${name}`,
      ),
      binary,
    ];
    expect(filesIn(packed.extracted)).toEqual(expected.sort());
    expect(expected.filter((name) => /\.(ts|vue|map)$/.test(name))).toEqual([]);
    expect(filesIn(`${packed.archive}.unpacked`)).toEqual([binary]);
  });

  test.each(['main', 'worker'])('%s needs no package but better-sqlite3, and nothing that opens a port', (name) => {
    const source = readFileSync(join(packed.extracted, `dist/${name}.cjs`), 'utf8');
    const needed = [...source.matchAll(/\brequire\("([^"]+)"\)/g)].map(([, module]) => module);
    expect(needed).toContain('node:worker_threads');
    expect(needed.filter((module) => !isBuiltin(module) && !['electron', 'better-sqlite3'].includes(module))).toEqual(
      [],
    );
    expect(needed.filter((module) => /^(node:)?(https?|http2|net|tls|dgram|dns)$/.test(module))).toEqual([]);
  });

  test('comes with the fuses set', async () => {
    expect(await getCurrentFuseWire(packed.program)).toMatchObject({
      [FuseV1Options.RunAsNode]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: FuseState.ENABLE,
      [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
    });
  });
});

describe('the packed main and preload, on a double of Electron', () => {
  const APP = 'trilane://app/';
  const newDataDir = () => mkdtempSync(join(folder, 'data-'));
  const itemsOf = (menu) => menu.flatMap(({ submenu }) => submenu);

  /** The renderer's own client then talks to this launch. */
  async function launch(dataDir = newDataDir(), options = {}) {
    const electron = await runOnDouble(packed.extracted, { argv: ['--no-sandbox', '--data-dir', dataDir], ...options });
    const quit = () => (electron.app.quit(), electron.exited);
    onTestFinished(async () => void (await quit()));
    expect(electron.seen.errors).toEqual([]);
    const [{ state, webContents }] = electron.seen.windows;
    vi.stubGlobal('window', {
      get trilane() {
        return state.page.trilane;
      },
    });
    return { ...electron, dataDir, state, webContents, quit };
  }

  test('play a move, quit when asked, and find the move at the next launch', async () => {
    const first = await launch();
    expect(unwrap(await call('app.status'))).toMatchObject({ host: 'electron', dataDir: first.dataDir, problem: null });
    const game = await playOneMove(call);
    unwrap(await call('app.quit'));
    expect(await first.exited).toBe(0);

    await launch(first.dataDir);
    expect(unwrap(await call('game.resume', { kind: game.kind, mode: game.mode }))).toEqual(game);
  });

  test("expose the contract's calls and the event channel, and nothing of Electron", async () => {
    const { state } = await launch();
    expect(Object.keys(state.page)).toEqual(['trilane']);
    expect(Object.keys(state.page.trilane)).toEqual(['calls', 'onEvent']);
    expect(Object.keys(state.page.trilane.calls)).toEqual(CALL_NAMES);
  });

  test("take a request that holds Vue's proxies only through the client", async () => {
    const { state } = await launch();
    const request = { endingsSeen: reactive(['ladder' as const]) };
    expect(() => state.page.trilane.calls['settings.update'](request)).toThrow('could not be cloned');
    expect(unwrap(await call('settings.update', request)).endingsSeen).toEqual(['ladder']);
  });

  test('answer no frame but the top one of the app', async () => {
    const { invoke } = await launch();
    const answers = async (frame) => (await invoke(frame, 'trilane:call', 'app.status', {})).ok;
    expect(await answers({ url: `${APP}#/history`, parent: null })).toBe(true);
    for (const url of ['https://other.example/', 'trilane://app.other/', `${APP}licenses.txt`, 'about:blank']) {
      expect(await answers({ url, parent: null })).toBe(false);
    }
    expect(await answers({ url: APP, parent: {} })).toBe(false);
    expect(await answers(null)).toBe(false);
  });

  test('serve every file of the renderer under the policy, and nothing beside it', async () => {
    const { fetch } = await launch();
    for (const file of ['', ...filesIn(join(packed.extracted, 'dist/renderer'))]) {
      const response = await fetch(APP + file);
      expect(response.status, file).toBe(200);
      expect(response.headers.get('content-security-policy')).toContain("script-src 'self';");
    }
    for (const path of [
      '../main.licenses.txt',
      '..%2fmain.licenses.txt',
      '..%5cmain.licenses.txt',
      '/main.licenses.txt',
    ]) {
      expect((await fetch(APP + path)).status, path).toBe(404);
    }
    expect((await fetch('trilane://other/index.html')).status).toBe(404);
    expect((await fetch(APP, 'POST')).status).toBe(404);
  });

  test('stream a download once', async () => {
    const { fetch, webContents, state } = await launch();
    const { profileId, name } = unwrap(await call('app.status')).player!.profile;
    const url = `${APP}download/${unwrap(await call('export.profile', { profileId })).token}`;
    expect(webContents.emit('will-navigate', { url })).toBe(false);
    expect(state.downloads).toEqual([url]);
    const response = await fetch(url);
    expect(response.headers.get('content-disposition')).toMatch(/^attachment; .*\.json$/);
    expect(JSON.stringify(await response.json())).toContain(JSON.stringify(name));
    expect((await fetch(url)).status).toBe(404);
  });

  test('deny navigation, new windows, web views, permissions and dictionaries', async () => {
    const { webContents, state, seen } = await launch();
    expect(webContents.emit('will-navigate', { url: 'https://other.example/' })).toBe(false);
    expect(webContents.emit('will-navigate', { url: `${APP}#/deck` })).toBe(true);
    expect(webContents.emit('will-attach-webview')).toBe(false);
    expect(state.openHandler({ url: APP })).toEqual({ action: 'deny' });
    for (const permission of ['media', 'geolocation', 'clipboard-read', 'openExternal']) {
      expect(seen.session.check(webContents, permission)).toBe(false);
      expect(await new Promise((answer) => seen.session.request(webContents, permission, answer))).toBe(false);
    }
    expect(seen.session).toMatchObject({ spellcheck: false, dictionaries: [] });
  });

  test('ask for a remembered window that fits a small screen', async () => {
    const { options } = (await launch()).state;
    expect(options).toMatchObject({ windowStatePersistence: true, width: 1280, minWidth: 1024, minHeight: 640 });
    expect(options.height).toBeLessThan(728);
  });

  test('reload a crashed renderer into the same game, go to the menu if it crashes again, and give up in the end', async () => {
    const { webContents, state, exited } = await launch();
    const game = await playOneMove(call);
    const crash = () => webContents.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 139 });
    const route = `${APP}#/play/yahtzee/practice`;
    state.url = route;
    crash();
    expect(unwrap(await call('game.resume', { kind: game.kind, mode: game.mode }))).toEqual(game);
    crash();
    expect(state.loads).toEqual([APP, route, APP]);
    for (let more = 0; more < 4; more++) crash();
    expect(await exited).toBe(1);
  });

  test('bring up the first window at a second launch, which opens none', async () => {
    const first = await launch();
    first.state.minimized = true;
    const second = await runOnDouble(packed.extracted, { argv: [`--data-dir=${first.dataDir}`] });
    expect(await second.exited).toBe(0);
    expect(second.seen.windows).toEqual([]);
    expect(first.state).toMatchObject({ minimized: false, shown: 1 });
  });

  test('keep the browser host out of their data folder, and are kept out of its', async () => {
    const { dataDir, quit } = await launch();
    await expect(startBrowserHost(dataDir)).rejects.toThrow(/code 1: Trilane is already running/);
    await quit();
    const browserHost = await startBrowserHost(dataDir);
    onTestFinished(() => browserHost.stop());
    await launch(dataDir);
    expect(unwrap(await call('app.status')).problem?.code).toBe('already-running');
  });

  test('open a window to say that the data folder cannot be used', async () => {
    const file = join(newDataDir(), 'file');
    writeFileSync(file, '');
    const { dataDir } = await launch(join(file, 'data'));
    expect(unwrap(await call('app.status'))).toMatchObject({ dataDir, player: null });
  });

  test.each(['linux', 'win32', 'darwin'])(
    'have a menu on %s that sends commands and has the usual roles',
    async (platform) => {
      const items = itemsOf((await launch(undefined, { platform })).seen.menu);
      const heard: unknown[] = [];
      const stop = onHostEvent((...args) => heard.push(args));
      const settings = items.find(({ accelerator }) => accelerator === 'CmdOrCtrl+,');
      settings.click();
      stop();
      settings.click();
      expect(heard).toEqual([[{ type: 'command', command: 'settings' }]]);
      const roles = items.map(({ role }) => role);
      expect(roles).toEqual(expect.arrayContaining(['copy', 'paste', 'zoomIn', 'zoomOut', 'togglefullscreen', 'quit']));
      expect(roles.includes('hide')).toBe(platform === 'darwin');
      expect(roles).not.toContain('toggleDevTools');
    },
  );

  test("put the menu in the system's language, then follow the settings", async () => {
    const { seen, nativeTheme } = await launch(undefined, { locale: 'es-419' });
    expect(seen.menu[0].label).toBe('Juego');
    await call('settings.update', { language: 'en', theme: 'light' });
    expect([seen.menu[0].label, nativeTheme.themeSource]).toEqual(['Game', 'light']);
  });
});
