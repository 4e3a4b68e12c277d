import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';

function appDataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** The same for both hosts. */
export function defaultDataDir(): string {
  return join(appDataFolder(), 'Trilane', 'data');
}

/** One spelling for each folder, whether or not it has been made yet. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/**
 * A private folder for all that can be deleted. It exists on return. Each data folder has its own, because Electron's
 * single-instance lock lives in it.
 */
export function cacheFolder(dataDir: string): string {
  const name = createHash('sha256').update(realPath(dataDir)).digest('hex').slice(0, 16);
  const folder = join(process.env.TRILANE_CACHE_DIR || envPaths('trilane', { suffix: '' }).cache, name);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    // Chromium would fail there as if another copy were running, and no window would say why.
    return mkdtempSync(join(tmpdir(), 'trilane-'));
  }
}

export function chooseDataDir(argv: string[]): string {
  // Not strict, since Chromium's switches arrive here too.
  const { values } = parseArgs({ args: argv, strict: false, options: { 'data-dir': { type: 'string' } } });
  const given = values['data-dir'];
  return typeof given === 'string' && given ? resolve(given) : defaultDataDir();
}
