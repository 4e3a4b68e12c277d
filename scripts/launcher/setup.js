// What a command may need first: a newer Node, the packages, and a build.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { findOnPath, npmScript, setUp, start, tool } from './children.js';
import { cacheFolder, IS_CHECKOUT, LaunchError, readJson, ROOT, say } from './project.js';

export const CONDA_FORGE = ['--override-channels', '-c', 'conda-forge'];

/**
 * better-sqlite3 needs Node-API 10. On an older Node it does not fail: it crashes the process.
 * @param {string} version as in `process.versions.node`
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return major >= 24 || (major === 23 && minor >= 6) || (major === 22 && minor >= 14);
}

/** @returns {Promise<number>} the exit code of this same command under a Node 24, installed now if need be */
export async function relaunchOnNewerNode() {
  const prefix = cacheFolder('node-24');
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  const finished = join(prefix, '.complete');
  if (!existsSync(finished) || !existsSync(node)) {
    const tooOld = `Trilane needs Node 22.14 or later, and this is Node ${process.versions.node}.`;
    const advice = 'Install Node 24 from https://nodejs.org and run the command again.';
    const micromamba = findOnPath('micromamba');
    if (!micromamba) throw new LaunchError(`${tooOld} ${advice}`);

    say(`${tooOld} Installing Node 24 from conda-forge into ${prefix}`);
    await rm(prefix, { recursive: true, force: true });
    mkdirSync(dirname(prefix), { recursive: true });
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...CONDA_FORGE];
    await setUp(`That failed. ${advice}`, micromamba, [...args, 'nodejs=24']);
    writeFileSync(finished, '');
  }
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH ?? ''}`;
  return start(node, process.argv.slice(1), { cwd: process.cwd() }).ended;
}

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lock */

/**
 * Compares the lock file with npm's own record of what it installed.
 * @param {string} root
 * @returns {boolean}
 */
export function dependenciesAreInstalled(root) {
  /** @type {Lock | null} */
  const wanted = readJson(join(root, 'package-lock.json'));
  /** @type {Lock | null} */
  const installed = readJson(join(root, 'node_modules', '.package-lock.json'));
  if (!wanted || !installed) return false;
  return Object.entries(wanted.packages).every(([path, { version, optional }]) => {
    const found = installed.packages[path];
    if (!found) return path === '' || optional === true;
    return found.version === version && existsSync(join(root, path));
  });
}

/** @returns {Promise<void>} */
export async function ensureDependencies() {
  if (dependenciesAreInstalled(ROOT)) return;
  say('Installing dependencies...');
  await setUp('The dependencies could not be installed. Check the connection and try again.', process.execPath, [
    npmScript(),
    'ci',
    // Every native module comes prebuilt; an install script would only ask for Python and a compiler.
    '--ignore-scripts',
    '--include=dev',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    // An outer "npm install --global" or "npm pack --dry-run" hands its settings down in the environment.
    '--global=false',
    '--location=project',
    '--dry-run=false',
    '--prefix',
    '.',
  ]);
}

export const HOST_TARGETS = ['main', 'preload', 'worker', 'browser'];
export const APP_TARGETS = [...HOST_TARGETS, 'renderer'];
export const ALL_TARGETS = [...APP_TARGETS, 'engine'];

const COMMON_INPUTS = ['package.json', 'package-lock.json', 'vite.config.ts', 'scripts/build', 'shared'];
const STAMPS = join(ROOT, '.cache', 'built.json');

/**
 * @param {string} path
 * @returns {string[]} a line for each source file at or below the path
 */
function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => name !== 'testing' && !name.endsWith('.test.ts'))
    .flatMap((name) => describeFiles(join(path, name)));
}

/**
 * @param {string} root
 * @param {string} target
 * @returns {string} changes whenever a source of the target is edited, added or removed
 */
export function fingerprint(root, target) {
  const inputs = [...COMMON_INPUTS, target === 'renderer' ? 'renderer' : 'electron'];
  const files = inputs.flatMap((input) => describeFiles(join(root, input)));
  return createHash('sha256').update(files.join('\n')).digest('hex');
}

/**
 * Builds those of the targets whose sources have changed.
 * @param {string[]} targets
 * @returns {Promise<boolean>} whether anything was built
 */
export async function ensureBuilt(targets) {
  if (!IS_CHECKOUT) return false;
  /** @type {Record<string, string>} the fingerprint from which each target was last built */
  const built = readJson(STAMPS) ?? {};
  const wanted = Object.fromEntries(targets.map((target) => [target, fingerprint(ROOT, target)]));
  const stale = targets.filter((target) => {
    const output = join(ROOT, 'dist', target === 'renderer' ? 'renderer/index.html' : `${target}.cjs`);
    return built[target] !== wanted[target] || !existsSync(output);
  });
  if (stale.length === 0) return false;

  say(`Building ${stale.join(', ')}...`);
  // A build that fails may leave half an output.
  await rm(STAMPS, { force: true });
  const env = { ...process.env, NODE_ENV: 'production' };
  await setUp('The build failed.', process.execPath, [tool('tsx'), 'scripts/build/main.ts', ...stale], { env });
  mkdirSync(dirname(STAMPS), { recursive: true });
  writeFileSync(STAMPS, JSON.stringify({ ...built, ...wanted }));
  return true;
}
