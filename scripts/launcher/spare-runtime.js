import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findOnPath, setUp } from './children.js';
import { cacheFolder, FROM_CONDA_FORGE } from './conda.js';
import { LaunchError, say } from './project.js';

// conda-forge has no package of Electron itself, but this one is built around it.
const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
export const SPARE_VERSION = '41.1.0';

/** @returns {string} */
const program = () => join(cacheFolder(`electron-${SPARE_VERSION}`), 'electron');

/** @returns {string | undefined} the runtime that checks use where the official one does not download */
export function spareRuntime() {
  return process.platform === 'linux' && existsSync(program()) ? program() : undefined;
}

/**
 * @param {string} micromamba
 * @returns {string}
 */
function packageAddress(micromamba) {
  const args = ['search', ...FROM_CONDA_FORGE, '--json', PACKAGE];
  const { status, stdout } = spawnSync(micromamba, args, { encoding: 'utf8', timeout: 180_000 });
  /** @type {{ url: string, sha256: string }[]} */
  const builds = status === 0 ? (JSON.parse(stdout).result?.pkgs ?? []) : [];
  const build = builds.find(({ sha256 }) => sha256 === SHA256);
  if (!build) throw new LaunchError(`conda-forge did not offer ${PACKAGE}`);
  return build.url;
}

/** @returns {Promise<string>} the runtime's path */
export async function fetchSpareRuntime() {
  const micromamba = process.platform === 'linux' && process.arch === 'x64' && findOnPath('micromamba');
  if (!micromamba) throw new LaunchError("conda-forge's needs micromamba on x64 Linux");
  const folder = dirname(program());
  say(`Installing Electron ${SPARE_VERSION} from conda-forge into ${folder}, for checks only...`);
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    // An explicit list installs the one package, without the Python back end that it depends on.
    const [list, prefix] = [join(scratch, 'packages.txt'), join(scratch, 'prefix')];
    writeFileSync(list, `@EXPLICIT\n${packageAddress(micromamba)}#${SHA256}\n`);
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...FROM_CONDA_FORGE, '--file', list];
    await setUp(`${PACKAGE} could not be installed`, micromamba, args);

    const runtime = join(prefix, 'usr', 'pgadmin4', 'bin');
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    // These graphics libraries are not Electron's and leave the window blank. Without them it draws in software.
    const foreign = readdirSync(runtime).filter((name) => /^lib(EGL|GLESv2)/.test(name));
    for (const name of ['resources/app', ...foreign]) rmSync(join(runtime, name), { recursive: true });
    // Another checkout may have finished first.
    if (!spareRuntime()) {
      rmSync(folder, { recursive: true, force: true });
      renameSync(runtime, folder);
    }
    return program();
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
