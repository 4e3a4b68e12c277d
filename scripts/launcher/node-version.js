import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { findOnPath, setUp, start } from './children.js';
import { cacheFolder, FROM_CONDA_FORGE } from './conda.js';
import { LaunchError, say } from './project.js';

/**
 * better-sqlite3 needs Node-API 10. On an older Node it does not fail: it crashes the process.
 * @param {string} version as in `process.versions.node`
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return major >= 24 || (major === 23 && minor >= 6) || (major === 22 && minor >= 14);
}

/** @returns {Promise<string>} the path of a Node 24, installed now if need be */
async function cachedNode() {
  const prefix = cacheFolder('node-24');
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  const finished = join(prefix, '.complete');
  if (existsSync(finished) && existsSync(node)) return node;

  const tooOld = `Trilane needs Node 22.14 or later, and this is Node ${process.versions.node}.`;
  const advice = 'Install Node 24 from https://nodejs.org and run the command again.';
  const micromamba = findOnPath('micromamba');
  if (!micromamba) throw new LaunchError(`${tooOld} ${advice}`);

  say(`${tooOld} Installing Node 24 from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(dirname(prefix), { recursive: true });
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...FROM_CONDA_FORGE];
  await setUp(`That failed. ${advice}`, micromamba, [...args, 'nodejs=24']);
  writeFileSync(finished, '');
  return node;
}

/** @returns {Promise<number>} the exit code of this same command under a newer Node */
export async function relaunchOnNewerNode() {
  const node = await cachedNode();
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH ?? ''}`;
  return start(node, process.argv.slice(1), { cwd: process.cwd() }).ended;
}
