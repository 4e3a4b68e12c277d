import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setUp, tool } from './children.js';
import { IS_CHECKOUT, ROOT, say } from './project.js';

export const HOST_TARGETS = ['main', 'preload', 'worker', 'browser'];
export const APP_TARGETS = [...HOST_TARGETS, 'renderer'];
export const ALL_TARGETS = [...APP_TARGETS, 'engine'];

const COMMON_INPUTS = ['package.json', 'package-lock.json', 'vite.config.ts', 'scripts/build', 'shared'];
const STAMPS = join(ROOT, '.cache', 'built');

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
 * @param {string} target
 * @param {string} sources
 * @returns {boolean}
 */
function isCurrent(target, sources) {
  const output = join(ROOT, 'dist', target === 'renderer' ? 'renderer/index.html' : `${target}.cjs`);
  const stamp = join(STAMPS, target);
  return existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === sources;
}

/**
 * Builds those of the targets whose sources have changed.
 * @param {string[]} targets
 * @returns {Promise<boolean>} whether anything was built
 */
export async function ensureBuilt(targets) {
  if (!IS_CHECKOUT) return false;
  const stale = targets
    .map((target) => ({ target, sources: fingerprint(ROOT, target) }))
    .filter(({ target, sources }) => !isCurrent(target, sources));
  if (stale.length === 0) return false;

  const names = stale.map(({ target }) => target);
  say(`Building ${names.join(', ')}...`);
  for (const name of names) rmSync(join(STAMPS, name), { force: true });
  await setUp('The build failed.', process.execPath, [tool('tsx'), 'scripts/build/main.ts', ...names], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  mkdirSync(STAMPS, { recursive: true });
  for (const { target, sources } of stale) writeFileSync(join(STAMPS, target), sources);
  return true;
}
