import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { npmScript } from '../../scripts/launcher/children.js';
import { ROOT } from '../../scripts/launcher/project.js';
import { SPARE_VERSION } from '../../scripts/launcher/runtime.js';
import { clearAway } from '../support/clear-away';
import { playOneMove } from '../support/one-move';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'trilane-command-')));
const installed = join(folder, 'node_modules', 'trilane');
let files: string[];

// The files that npm would pack are laid out as npm would install them, which needs no network.
beforeAll(() => {
  const args = [npmScript(), 'pack', '--dry-run', '--json', '--ignore-scripts', '--loglevel=error'];
  const [listing] = Object.values<any>(
    JSON.parse(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })),
  );
  files = listing.files.map(({ path }) => path);
  for (const file of files) cpSync(join(ROOT, file), join(installed, file));
  for (const part of ['package.json', 'lib', 'prebuilds']) {
    const path = join('node_modules', 'better-sqlite3', part);
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  chmodSync(folder, 0o755);
});
afterAll(() => clearAway(folder));

function trilane(args: string[], { env = {} } = {}) {
  const child = spawn(process.execPath, [join(installed, 'scripts/trilane.js'), ...args], {
    cwd: folder,
    env: {
      ...process.env,
      TRILANE_CACHE_DIR: join(folder, 'caches'),
      TRILANE_HOST: '',
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
      ...env,
    },
  });
  const output = { stdout: '', stderr: '' };
  child.stderr.on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const address = new Promise<string>((resolve) => {
    child.stdout.on('data', (text) => {
      const found = /http:\S+(?=\s)/.exec((output.stdout += text));
      if (found) resolve(found[0]);
    });
  });
  onTestFinished(async () => void (child.kill(), await ended));
  const failed = async () => Promise.reject(new Error(`It ended: ${(await ended).stderr}`));
  const ask = async (name, request) => {
    const base = await Promise.race([address, failed()]);
    return (await fetch(`${base}call/${name}`, { method: 'POST', body: JSON.stringify(request) })).json();
  };
  return { child, ended, address, ask };
}

function preloading(source: string) {
  const script = join(mkdtempSync(join(folder, 'preload-')), 'preload.cjs');
  chmodSync(dirname(script), 0o755);
  writeFileSync(script, source);
  return { NODE_OPTIONS: `--require ${JSON.stringify(script)}` };
}

test('the package holds the build and the launcher, and no sources or tests', () => {
  expect(files).toEqual(expect.arrayContaining(['dist/main.cjs', 'dist/preload.cjs', 'dist/renderer/index.html']));
  expect(files.filter((file) => /\.(ts|vue)$/.test(file))).toEqual([]);
});

test('trilane plays a move in a folder relative to where it was typed, shuts out a second launch, and quits', async () => {
  const first = trilane(['--no-open', '--data-dir', 'my games']);
  await playOneMove(first.ask);
  expect((await first.ask('app.status', {})).value.dataDir).toBe(join(folder, 'my games'));

  const second = await trilane(['--no-open', '--data-dir', 'my games']).ended;
  expect(second).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('already running') });

  expect(await first.ask('app.quit', {})).toEqual({ ok: true, value: null });
  expect(await first.ended).toMatchObject({ code: 0, stderr: '' });
});

test('trilane engine writes replies and nothing else', async () => {
  const { child, ended } = trilane(['engine']);
  child.stdin.end('{"op":"yahtzee.score","dice":[6,6,6,6,6],"used":[]}\n');
  const { code, stdout } = await ended;
  expect([code, JSON.parse(stdout).category]).toEqual([0, 'yahtzee']);
});

test.each(['linux', 'darwin', 'win32'])(
  'without Electron on %s it says why and runs the browser host, unless told not to',
  async (platform) => {
    // Only the launcher is told of another system. The host must go on loading this one's SQLite.
    const pretend = `if (/trilane\\.js$/.test(process.argv[1])) Object.defineProperty(process, 'platform', { value: '${platform}' });`;
    // Node fails as a browser, and with no PATH no other is opened.
    const env = { TRILANE_BROWSER: process.execPath, PATH: '', ...preloading(pretend) };
    const { ask, ended } = trilane(['--data-dir=fallback'], { env });
    expect((await ask('app.status', {})).value.host).toBe('browser');
    await ask('app.quit', {});
    expect((await ended).stderr).toMatch(/^Electron cannot be used \(.+\), so Trilane will run in a browser\.$/m);
    expect((await trilane([], { env: { ...env, TRILANE_HOST: 'electron' } }).ended).code).toBe(1);
  },
);

describe.runIf(process.platform === 'linux')('on a Linux desktop, with doubles of its programs', () => {
  const WRITES_DOWN = 'echo "$@" > "$0.log"';

  /** A folder for PATH, whose xdg-open writes down its arguments. */
  function desktopWith(programs: Record<string, string>) {
    const bin = mkdtempSync(join(folder, 'bin-'));
    for (const [name, script] of Object.entries({ 'xdg-open': WRITES_DOWN, ...programs })) {
      writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    }
    const opened = (program = 'xdg-open') => readFileSync(join(bin, `${program}.log`), 'utf8');
    return { env: { PATH: bin, DISPLAY: 'unused', TRILANE_BROWSER: '' }, opened };
  }

  test.each([
    ['no Chromium', {}],
    ['only a snap', { 'chromium-browser': '# /snap/bin/chromium' }],
    ['a Chromium that fails', { chromium: 'exit 21' }],
  ])('with %s, the default browser opens', async (_what, programs) => {
    const { env, opened } = desktopWith(programs);
    const { address } = trilane(['--browser', '--data-dir=default-browser'], { env });
    await expect.poll(() => opened(), { timeout: 60_000 }).toMatch(/^file:.*\n/);
    expect(readFileSync(new URL(opened()), 'utf8')).toContain(await address);
  });

  test.each(['chromium', 'xdg-open'])('%s gets the key in a private file, which goes at the end', async (program) => {
    const { env, opened } = desktopWith({ [program]: WRITES_DOWN });
    const { address, ask, ended } = trilane(['--browser', '--data-dir=key'], { env });
    await expect.poll(() => opened(program), { timeout: 60_000 }).toMatch(/\n/);
    expect(opened(program)).not.toContain(new URL(await address).pathname.slice(1, -1));
    const file = fileURLToPath(/file:\S+/.exec(opened(program))![0]);
    expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
    await ask('app.quit', {});
    await ended;
    expect(existsSync(file)).toBe(false);
  });

  test.each([[[]], [['--data-dir=chosen']]])("with %j, caches are in the system's cache folder", async (args) => {
    const { env, opened } = desktopWith({ chromium: WRITES_DOWN });
    const HOME = mkdtempSync(join(folder, 'home-'));
    const unset = { XDG_CONFIG_HOME: '', XDG_CACHE_HOME: '', TRILANE_CACHE_DIR: '' };
    trilane(['--browser', ...args], { env: { ...env, ...unset, HOME } });
    await expect
      .poll(() => opened('chromium'), { timeout: 60_000 })
      .toContain(`--user-data-dir=${HOME}/.cache/trilane/`);
  });

  test("the installed command never takes the checks' runtime", async () => {
    const cache = mkdtempSync(join(folder, 'cache-'));
    const spare = join(cache, 'trilane', `electron-${SPARE_VERSION}`);
    mkdirSync(spare, { recursive: true });
    writeFileSync(join(spare, 'electron'), '#!/bin/sh\necho Trilane is running.\n', { mode: 0o755 });
    const env = { XDG_CACHE_HOME: cache, DISPLAY: 'unused', TRILANE_HOST: 'electron' };
    expect(await trilane([], { env }).ended).toMatchObject({ code: 1, stdout: '' });
  });
});

describe.skipIf(process.platform === 'win32')('on a system with signals and file modes', () => {
  test('a signal to the launcher closes the host', async () => {
    const { child, ask, ended } = trilane(['--no-open', '--data-dir=signal']);
    await ask('app.status', {});
    child.kill('SIGTERM');
    expect((await ended).code).toBe(0);
    await expect(ask('app.status', {})).rejects.toThrow();
  });

  test.each([
    ['is the browser itself', ''],
    ['was handed to a browser already running', '&'],
  ])('closing a window that %s ends the host, and not before', async (_how, background) => {
    // A double of a browser: its page connects, makes a call and leaves.
    const browser = join(mkdtempSync(join(folder, 'browser-')), 'browser');
    const page = `
      import { readFileSync } from 'node:fs';
      const [address] = /http:[^"]+/.exec(readFileSync(new URL(process.argv[2].replace('--app=', '')), 'utf8'));
      await fetch(address + 'events');
      console.log((await (await fetch(address + 'call/app.status', { method: 'POST', body: '{}' })).json()).ok);
      process.exit(0);`;
    writeFileSync(`${browser}.mjs`, page);
    writeFileSync(browser, `#!/bin/sh\n"$PAGE_NODE" "$0.mjs" "$1" > "$0.log" ${background}\n`, { mode: 0o755 });
    const env = { TRILANE_BROWSER: browser, DISPLAY: 'unused', PAGE_NODE: process.execPath, FORCE_COLOR: '0' };
    expect((await trilane(['--browser', '--data-dir=window'], { env }).ended).code).toBe(0);
    expect(readFileSync(`${browser}.log`, 'utf8')).toBe('true\n');
  });

  test('a data folder that cannot be written is named', async () => {
    const dataDir = join(folder, 'read-only');
    mkdirSync(dataDir, { mode: 0o555 });
    // Root may write anywhere, so it steps down. It does so late, since its Node may lie in its own home.
    const env = preloading(
      `if (process.getuid() === 0 && /browser\\.cjs$/.test(process.argv[1])) process.setuid(65534);`,
    );
    const TRILANE_CACHE_DIR = mkdtempSync(join(folder, 'cache-'));
    chmodSync(TRILANE_CACHE_DIR, 0o777);
    const { code, stdout, stderr } = await trilane(['--no-open', '--data-dir', dataDir], {
      env: { ...env, TRILANE_CACHE_DIR },
    }).ended;
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toContain(`${dataDir} cannot be written`);
    expect(readdirSync(dataDir)).toEqual([]);
  });
});
