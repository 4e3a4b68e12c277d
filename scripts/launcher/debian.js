import { existsSync } from 'node:fs';
import { setUp } from './children.js';
import { say } from './project.js';

/** @returns {boolean} true for root on Debian and its kin, as in a container. The launcher never asks for a password. */
export function canInstallPackages() {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version');
}

/**
 * @param {string[]} packages each may name alternatives, as in `a | b`
 * @returns {Promise<void>}
 */
export async function installPackages(packages) {
  say(`Installing Debian's ${packages.join(', ')}...`);
  /** @type {import('node:child_process').SpawnOptions} */
  const options = { stdio: ['ignore', 'ignore', 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const failure = `apt-get could not install ${packages.join(', ')}`;
  await setUp(failure, 'apt-get', ['update', '-qq'], options);
  const quietly = ['-qq', '--yes', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120'];
  await setUp(failure, 'apt-get', ['satisfy', ...quietly, ...packages], options);
}
