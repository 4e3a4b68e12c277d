import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

/** An installed package comes built, with its dependencies and without sources. */
export const IS_CHECKOUT = existsSync(join(ROOT, 'vite.config.ts'));

/** A failure that the message explains, so that no stack is printed. */
export class LaunchError extends Error {
  /**
   * @param {string} message
   * @param {number} [exitCode]
   */
  constructor(message, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/**
 * @param {unknown} error rethrown unless it is a `LaunchError`
 * @returns {string}
 */
export function reasonOf(error) {
  if (error instanceof LaunchError) return error.message;
  throw error;
}

/**
 * Standard output belongs to the command: the engine's replies, or the app's address.
 * @param {string} message
 * @returns {void}
 */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * @template T
 * @param {string} path
 * @returns {T | null} null if the file is missing or is not JSON
 */
export function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return null;
  }
}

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
