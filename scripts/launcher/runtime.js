import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { start } from './children.js';
import { cacheFolder, LaunchError, readJson, say } from './project.js';

const STALL_MS = 30_000;
const PROGRESS_STEP_BYTES = 10_000_000;

/** @returns {string | undefined} */
function packageFolder() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** @returns {string | undefined} that of the official runtime, which is the one that players get */
export function runtimeVersion() {
  /** @type {{ version: string } | null} */
  const manifest = readJson(join(packageFolder() ?? '', 'package.json'));
  return manifest?.version;
}

/**
 * Looks without loading the package, which would download the runtime with no time limit.
 * @param {string} [folder] that of the `electron` package
 * @returns {string | undefined}
 */
export function installedRuntime(folder = packageFolder()) {
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined;
  const runtime = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8').trim());
  return existsSync(runtime) ? runtime : undefined;
}

export const SPARE_VERSION = '41.1.0';
export const SPARE_PROGRAM = join(cacheFolder(`electron-${SPARE_VERSION}`), 'electron');

/** @returns {string | undefined} the runtime that checks use where the official one does not download */
export const spareRuntime = () => (existsSync(SPARE_PROGRAM) ? SPARE_PROGRAM : undefined);

/**
 * @param {string} path
 * @returns {number} the size of all that is at or below it
 */
function bytesIn(path) {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return stats.size;
    return readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
  } catch {
    // The installer moves and removes files while they are counted.
    return 0;
  }
}

/**
 * Runs the package's installer for as long as bytes keep arriving or being unpacked, however slowly.
 * @param {string} [folder] that of the `electron` package
 * @param {number} [stallMs]
 * @returns {Promise<string>} the runtime's path
 */
export async function fetchRuntime(folder = packageFolder(), stallMs = STALL_MS) {
  if (!folder) throw new LaunchError('the electron package is not installed');
  // The installer downloads into the temporary folder. Giving it one of its own shows how far it has got.
  const scratch = mkdtempSync(join(tmpdir(), 'trilane-electron-'));
  const { child, ended } = start(process.execPath, [join(folder, 'install.js')], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch, ELECTRON_GET_NO_PROGRESS: '1' },
  });
  let complaint = '';
  child.stderr?.on('data', (text) => (complaint += text));

  let seen = { bytes: 0, at: Date.now() };
  let reported = 0;
  let stalled = false;
  const watch = setInterval(() => {
    const downloaded = bytesIn(scratch);
    if (downloaded >= reported + PROGRESS_STEP_BYTES) {
      reported = downloaded;
      say(`  ${Math.round(downloaded / 1e6)} MB`);
    }
    const bytes = downloaded + bytesIn(join(folder, 'dist'));
    if (bytes !== seen.bytes) seen = { bytes, at: Date.now() };
    else if (Date.now() - seen.at > stallMs) stalled ||= child.kill('SIGKILL');
  }, stallMs / 30);

  await ended.finally(() => {
    clearInterval(watch);
    // On Windows, some Nodes' rmSync crashes on a user name that is not ASCII.
    return rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  });
  const runtime = installedRuntime(folder);
  if (runtime) return runtime;
  if (stalled) throw new LaunchError('its download stalled');
  throw new LaunchError(`its download failed: ${/^\w*Error.*/m.exec(complaint)?.[0] ?? 'no reason given'}`);
}
