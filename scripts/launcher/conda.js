import { homedir } from 'node:os';
import { join } from 'node:path';

export const FROM_CONDA_FORGE = ['--override-channels', '-c', 'conda-forge'];

/**
 * @param {string} name
 * @returns {string} where a program from conda-forge is kept, for all of this user's checkouts
 */
export function cacheFolder(name) {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'trilane', name);
  const windows = process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  const linux = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return join(process.platform === 'win32' ? windows : linux, 'trilane', name);
}
