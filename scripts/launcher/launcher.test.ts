import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseFlags } from './flags.js';
import { ROOT } from './project.js';
import { fetchRuntime, installedRuntime } from './runtime.js';
import { dependenciesAreInstalled, fingerprint, isSupportedNode } from './setup.js';
import { runElectron } from './start.js';

function folderWith(files: Record<string, unknown>, folder = '') {
  if (!folder) {
    folder = mkdtempSync(join(tmpdir(), 'trilane-launcher-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
  }
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

const node = (args: string[], env = process.env) =>
  spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' });

describe('flags', () => {
  test('choose the host, the window and the data folder', () => {
    expect(parseFlags([], {}, '/')).toMatchObject({ host: 'either', open: true, dataDir: undefined });
    expect(parseFlags(['--browser'], { TRILANE_HOST: 'electron' }, '/').host).toBe('browser');
    expect(parseFlags([], { TRILANE_HOST: ' Browser ' }, '/').host).toBe('browser');
    expect(parseFlags(['--no-open'], {}, '/')).toMatchObject({ host: 'browser', open: false });
    expect(parseFlags(['--data-dir', 'my games'], {}, '/here').dataDir).toBe(resolve('/here/my games'));
    expect(parseFlags(['--data-dir=~/games'], {}, '/here').dataDir).toBe(join(homedir(), 'games'));
  });

  test.each([['--brwoser'], ['--data-dir'], ['--data-dir='], ['--data-dir', '--browser'], ['stray'], ['--browser=1']])(
    'refuse %s with the usage',
    (...args) => expect(() => parseFlags(args, {}, '/')).toThrow('Usage: trilane'),
  );

  test('refuse an unknown host', () => {
    expect(() => parseFlags([], { TRILANE_HOST: 'firefox' }, '/')).toThrow('"firefox"');
  });

  test('--help and --version answer on standard output, and a bad flag on standard error', () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(node(['scripts/trilane.js', '--version'])).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: '' });
    expect(node(['scripts/run.js', 'start', '-h']).stdout).toContain('--data-dir DIR');
    const bad = node(['scripts/trilane.js', '--nope']);
    expect(bad).toMatchObject({ status: 2, stdout: '' });
    expect(bad.stderr).toMatch(/--nope[^]*Usage: trilane/);
  });
});

describe('set-up', () => {
  test('knows which versions of Node have Node-API 10', () => {
    const versions = ['18.20.0', '20.20.2', '22.13.1', '22.14.0', '23.5.0', '23.6.0', '24.0.0', '26.1.0'];
    expect(versions.filter(isSupportedNode)).toEqual(['22.14.0', '23.6.0', '24.0.0', '26.1.0']);
  });

  test('on an old Node with no micromamba, it stops and says what to install', () => {
    const empty = folderWith({ 'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '20.1.0' })" });
    const env = { PATH: empty, HOME: empty, LOCALAPPDATA: empty };
    const { status, stdout, stderr } = node(['--require', join(empty, 'old.cjs'), 'scripts/trilane.js'], env);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/this is Node 20\.1\.0\. Install Node 24/);
  });

  test('the launcher imports no package', () => {
    const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.js'));
    const sources = files.map((name) => readFileSync(join(import.meta.dirname, name), 'utf8')).join('\n');
    const imported = [...sources.matchAll(/ from '(.*)';/g)].map(([, name]) => name);
    expect(imported).toContain('node:fs');
    expect(imported.filter((name) => !/^(node:|\.\/)/.test(name))).toEqual([]);
  });

  test('installs again only when a needed package is missing or of another version', () => {
    const packages = {
      '': {},
      'node_modules/a': { version: '1' },
      'node_modules/mac': { version: '1', optional: true },
    };
    const root = folderWith({ 'package-lock.json': { packages }, 'node_modules/a/index.js': '' });
    const record = (installed) => folderWith({ 'node_modules/.package-lock.json': { packages: installed } }, root);
    expect(dependenciesAreInstalled(root)).toBe(false);
    expect(dependenciesAreInstalled(record({}))).toBe(false);
    expect(dependenciesAreInstalled(record({ 'node_modules/a': { version: '2' } }))).toBe(false);
    expect(dependenciesAreInstalled(record({ 'node_modules/a': { version: '1' } }))).toBe(true);
    rmSync(join(root, 'node_modules/a'), { recursive: true });
    expect(dependenciesAreInstalled(root)).toBe(false);
  });

  test('an edit makes only its own half stale, and a test neither', () => {
    const root = folderWith({ 'shared/a.ts': '' });
    const staleAfter = (file: string) => {
      const before = { main: fingerprint(root, 'main'), renderer: fingerprint(root, 'renderer') };
      folderWith({ [file]: 'edited' }, root);
      return Object.keys(before).filter((target) => before[target] !== fingerprint(root, target));
    };
    expect(staleAfter('electron/a.ts')).toEqual(['main']);
    expect(staleAfter('renderer/A.vue')).toEqual(['renderer']);
    expect(staleAfter('shared/a.ts')).toEqual(['main', 'renderer']);
    expect(staleAfter('shared/a.test.ts')).toEqual([]);
  });
});

describe('the Electron runtime, with doubles of its installer and its program', () => {
  test('is found once its installer has put it in place', async () => {
    const folder = folderWith({
      'path.txt': 'electron',
      'install.js': `const fs = require('fs'); fs.mkdirSync(__dirname + '/dist'); fs.writeFileSync(__dirname + '/dist/electron', '')`,
    });
    expect(installedRuntime(folder)).toBeUndefined();
    expect(await fetchRuntime(folder)).toBe(join(folder, 'dist', 'electron'));
  });

  test('a failed download gives its reason in one line', async () => {
    const folder = folderWith({ 'install.js': `console.error(new TypeError('fetch failed').stack); process.exit(1)` });
    await expect(fetchRuntime(folder)).rejects.toThrow(/^its download failed: TypeError: fetch failed$/);
  });

  test('a download that stalls is given up', async () => {
    const folder = folderWith({ 'install.js': 'setInterval(() => {}, 1000)' });
    await expect(fetchRuntime(folder, 150)).rejects.toThrow('its download stalled');
  });

  test('an abort before the window is a reason to use a browser; a failure after it is only an exit code', async () => {
    const abort = `console.error('noise\\n[1:FATAL:ozone] no display'); process.exit(5)`;
    await expect(runElectron(process.execPath, ['-e', abort])).rejects.toThrow(/start-up: .*no display$/);
    expect(await runElectron(process.execPath, ['-e', `console.log('Trilane is running.'); process.exit(5)`])).toBe(5);
  });

  function captureMessages() {
    const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    onTestFinished(() => write.mockRestore());
    return () => write.mock.calls.map(([text]) => text).join('');
  }

  test('a second launch says why it opens no window', async () => {
    const said = captureMessages();
    await runElectron(process.execPath, ['-e', `console.error('[1:ERROR:bus] noise\\nTrilane is already running.')`]);
    expect(said()).toBe('Trilane is already running.\n');
  });

  test('a refused sandbox is told with its remedy', async () => {
    const said = captureMessages();
    const abort = `console.error('[1:FATAL:host.cc] The SUID sandbox helper binary was found, but'); process.exit(5)`;
    await expect(runElectron(process.execPath, ['-e', abort])).rejects.toThrow('its sandbox was refused');
    expect(said()).toContain(`sudo chmod 4755 '${join(dirname(process.execPath), 'chrome-sandbox')}'`);
  });
});

describe('the host for checks', () => {
  /** In a copy of the launcher that has no electron package, no cache and no programs. */
  function provideHost(TRILANE_HOST: string) {
    const root = folderWith({ 'package.json': { type: 'module' } });
    cpSync(join(ROOT, 'scripts'), join(root, 'scripts'), { recursive: true });
    const module = JSON.stringify(pathToFileURL(join(root, 'scripts/tasks/host.ts')));
    const script = `import(${module}).then(async (it) => console.log(await it.provideHost(), it.leftOut()))`;
    return node(['--import', 'tsx', '-e', script], { PATH: root, XDG_CACHE_HOME: root, TRILANE_HOST });
  }

  test('with neither runtime it is the browser host, with both reasons and what is left out', () => {
    expect(provideHost('').stdout).toMatch(/NOT on Electron.*not installed; .*micromamba[^]*the packaged app/);
  });

  test('is never the browser host when Electron was asked for', () => {
    expect(provideHost('electron')).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot be used') });
  });
});
