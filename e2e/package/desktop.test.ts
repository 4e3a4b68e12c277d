import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { extractAll } from '@electron/asar';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hostInUse } from '../../scripts/tasks/host';
import { tool } from '../../scripts/launcher/children.js';
import { ROOT } from '../../scripts/launcher/project.js';
import { clearAway } from '../support/clear-away';
import { electronProgram, electronSwitches } from '../support/electron-host';
import { unpackedApp } from './layout';
import { playPackagedApp } from './play';

const folder = mkdtempSync(join(tmpdir(), 'trilane package (1) '));
afterAll(() => clearAway(folder));

const { program, resources } = unpackedApp(folder);
const archive = join(resources, 'app.asar');
const extracted = join(folder, 'extracted');

const filesIn = (root: string) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();

/** Packs around the runtime that the specs use, so that nothing is downloaded. */
async function pack() {
  const runtime = resolve(dirname(electronProgram()), process.platform === 'darwin' ? '../../..' : '.');
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, '');
  const settings = [`-c.electronDist=${runtime}`, `-c.electronVersion=${version}`, `-c.directories.output=${folder}`];
  const args = [tool('electron-builder'), '--dir', `--${process.arch}`, '--publish=never', ...settings];
  const env = { ...process.env, CSC_IDENTITY_AUTO_DISCOVERY: 'false' };
  await promisify(execFile)(process.execPath, args, { cwd: ROOT, env });
  extractAll(archive, extracted);
}

describe.runIf(hostInUse() === 'electron')('the packaged app', { timeout: 480_000 }, () => {
  beforeAll(pack, 480_000);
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
    expect(filesIn(extracted)).toEqual(expected.sort());
    expect(expected.filter((name) => /\.(ts|vue|map)$/.test(name))).toEqual([]);
    expect(filesIn(`${archive}.unpacked`)).toEqual([binary]);
  });

  test.each(['main', 'worker'])('%s needs no package but better-sqlite3, and nothing that opens a port', (name) => {
    const source = readFileSync(join(extracted, `dist/${name}.cjs`), 'utf8');
    const needed = [...source.matchAll(/\brequire\("([^"]+)"\)/g)].map(([, module]) => module);
    expect(needed).toContain('node:worker_threads');
    expect(needed.filter((module) => !isBuiltin(module) && !['electron', 'better-sqlite3'].includes(module))).toEqual(
      [],
    );
    expect(needed.filter((module) => /^(node:)?(https?|http2|net|tls|dgram|dns)$/.test(module))).toEqual([]);
  });

  test('comes with the fuses set', async () => {
    expect(await getCurrentFuseWire(program)).toMatchObject({
      [FuseV1Options.RunAsNode]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: FuseState.ENABLE,
      [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
    });
  });

  test('is played, backed up, restarted and exported from', async () => {
    console.log((await playPackagedApp(program, electronSwitches())).join(', '));
  });
});
