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

/** A folder for what can be deleted at any time. It may not exist. */
export function cachePath(dataDir: string, name: string): string {
  const isDefault = relative(dataDir, defaultDataDir()) === '';
  // A folder that the player chose may have a `caches` of its own.
  return isDefault ? join(dirname(dataDir), 'caches', name) : join(dataDir, 'trilane-caches', name);
}

/**
 * Where a host's Chromium keeps all that can be deleted. It exists on return. Each data folder has its own, because
 * Electron's single-instance lock lives in it.
 */
export function cacheFolder(dataDir: string, host: 'electron' | 'browser'): string {
  const folder = cachePath(dataDir, host);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    // Chromium would fail there as if another copy were running, and no window would say why.
    return mkdtempSync(join(tmpdir(), 'trilane-'));
  }
}
