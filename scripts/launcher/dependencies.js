import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { npmScript, setUp } from './children.js';
import { readJson, ROOT, say } from './project.js';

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
