import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';

function appDataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** The same for both hosts. */
export function defaultDataDir(): string {
  return join(appDataFolder(), 'Trilane', 'data');
}

/**
 * Where a host's Chromium keeps all that can be deleted. It exists on return. Each data folder has its own, because
 * Electron's single-instance lock lives in it.
 */
export function cacheFolder(dataDir: string, host: 'electron' | 'browser'): string {
  const isDefault = relative(dataDir, defaultDataDir()) === '';
  // A folder that the player chose may have a `caches` of its own.
  const folder = isDefault ? join(dirname(dataDir), 'caches', host) : join(dataDir, 'trilane-caches', host);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    // Chromium would fail there as if another copy were running, and no window would say why.
    return mkdtempSync(join(tmpdir(), 'trilane-'));
  }
}
