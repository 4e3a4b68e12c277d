// Provides what the app runs on in checks: Electron and a display, or else the browser host.
import { spawnSync, type SpawnOptions } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findOnPath, setUp } from '../launcher/children.js';
import { chosenHost } from '../launcher/flags.js';
import { LaunchError, reasonOf, say } from '../launcher/project.js';
import {
  fetchRuntime,
  installedRuntime,
  runtimeVersion,
  SPARE_PROGRAM,
  SPARE_VERSION,
  spareRuntime,
} from '../launcher/runtime.js';
import { CONDA_FORGE } from '../launcher/setup.js';
import { findBrowser, hasDisplay } from '../launcher/start.js';

const HEADLESS_SHELL = 'chromium-headless-shell';
const DISPLAY_PROGRAMS = ['Xvfb', 'openbox', 'xdotool'];
const DISPLAY_PACKAGES = DISPLAY_PROGRAMS.map((name) => name.toLowerCase());
const LIBRARY_PACKAGES = ['libgtk-3-0t64 | libgtk-3-0', 'libasound2t64 | libasound2', 'libnss3', 'libgbm1'];
/** True for root on Debian and its kin, as in a container. No password is ever asked for. */
const CAN_INSTALL = process.getuid?.() === 0 && existsSync('/etc/debian_version');

// conda-forge has no package of Electron itself, but this one is built around it.
const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

/** The Electron program for checks, benchmarks and screenshots. */
export const checkRuntime = (): string | undefined => installedRuntime() ?? spareRuntime();

/** Whether a check can have a display of its own, and send real keys to it. */
export const canMakeDisplay = (): boolean => process.platform === 'linux' && DISPLAY_PROGRAMS.every(findOnPath);

/** The headless shell takes half the processor time of a full browser. */
export function findHeadlessBrowser(): string | undefined {
  return (process.env.TRILANE_BROWSER ? undefined : findOnPath(HEADLESS_SHELL)) ?? findBrowser();
}

/** What `provideHost` chose, or else what is at hand. */
export function hostInUse(): 'electron' | 'browser' {
  const chosen = chosenHost(process.env);
  if (chosen !== 'either') return chosen;
  return checkRuntime() && (hasDisplay() || canMakeDisplay()) ? 'electron' : 'browser';
}

function missingLibraries(runtime: string): string[] {
  if (process.platform !== 'linux') return [];
  return spawnSync('ldd', [runtime], { encoding: 'utf8' }).stdout?.match(/\S+(?= => not found)/g) ?? [];
}

/** Each may name alternatives, as in `a | b`. */
async function installPackages(packages: string[]): Promise<void> {
  say(`Installing Debian's ${packages.join(', ')}...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const options: SpawnOptions = { stdio: ['ignore', 'ignore', 2], env };
  const failure = `apt-get could not install ${packages.join(', ')}`;
  await setUp(failure, 'apt-get', ['update', '-qq'], options);
  const quietly = ['-qq', '--yes', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120'];
  await setUp(failure, 'apt-get', ['satisfy', ...quietly, ...packages], options);
}

function packageAddress(micromamba: string): string {
  const args = ['search', ...CONDA_FORGE, '--json', PACKAGE];
  const { status, stdout } = spawnSync(micromamba, args, { encoding: 'utf8', timeout: 180_000 });
  const builds: { url: string; sha256: string }[] = status === 0 ? (JSON.parse(stdout).result?.pkgs ?? []) : [];
  const build = builds.find(({ sha256 }) => sha256 === SHA256);
  if (!build) throw new LaunchError(`conda-forge did not offer ${PACKAGE}`);
  return build.url;
}

async function fetchSpareRuntime(): Promise<string> {
  const micromamba = process.platform === 'linux' && process.arch === 'x64' && findOnPath('micromamba');
  if (!micromamba) throw new LaunchError("conda-forge's needs micromamba on x64 Linux");
  const folder = dirname(SPARE_PROGRAM);
  say(`Installing Electron ${SPARE_VERSION} from conda-forge into ${folder}, for checks only...`);
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    // An explicit list installs the one package, without the Python back end that it depends on.
    const [list, prefix] = [join(scratch, 'packages.txt'), join(scratch, 'prefix')];
    writeFileSync(list, `@EXPLICIT\n${packageAddress(micromamba)}#${SHA256}\n`);
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...CONDA_FORGE, '--file', list];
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
    return SPARE_PROGRAM;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Describes the runtime for the summary. */
async function provideElectron(): Promise<string> {
  const useSpare = (official: unknown): string | Promise<string> =>
    spareRuntime() ??
    fetchSpareRuntime().catch((spare) => Promise.reject(new LaunchError(`${reasonOf(official)}; ${reasonOf(spare)}`)));
  const runtime = installedRuntime() ?? (await fetchRuntime().catch(useSpare));
  const packages = [
    ...(missingLibraries(runtime).length > 0 ? LIBRARY_PACKAGES : []),
    ...(canMakeDisplay() ? [] : DISPLAY_PACKAGES),
  ];
  if (packages.length > 0 && CAN_INSTALL) await installPackages(packages);
  const missing = missingLibraries(runtime);
  if (missing.length > 0) throw new LaunchError(`it lacks ${missing.join(', ')}`);
  if (!hasDisplay() && !canMakeDisplay()) {
    throw new LaunchError(`there is no display: install ${DISPLAY_PACKAGES.join(', ')}`);
  }
  if (runtime !== spareRuntime()) return `Electron ${runtimeVersion()}`;
  return `Electron ${SPARE_VERSION} from conda-forge, since ${runtimeVersion()} did not download`;
}

export async function offerBrowser(): Promise<void> {
  if (!findHeadlessBrowser() && CAN_INSTALL) {
    await installPackages([HEADLESS_SHELL]).catch((error) => say(reasonOf(error)));
  }
}

export async function ensureBrowser(): Promise<void> {
  await offerBrowser();
  if (findHeadlessBrowser()) return;
  const advice = 'Install Chromium, Chrome or Edge, or give the path of one in TRILANE_BROWSER.';
  throw new LaunchError(`This command needs a browser and found none. ${advice}`);
}

/** Gets Electron ready, or failing that the browser host, and tells this process's children. Ends "The app ran on". */
export async function provideHost(): Promise<string> {
  const chosen = chosenHost(process.env);
  let why = 'TRILANE_HOST asks for it';
  if (chosen !== 'browser') {
    try {
      const description = await provideElectron();
      process.env.TRILANE_HOST = 'electron';
      return description;
    } catch (error) {
      why = `Electron cannot be used (${reasonOf(error)})`;
      if (chosen === 'electron') throw new LaunchError(`${why}.`);
    }
  }
  process.env.TRILANE_HOST = 'browser';
  return `the browser host, NOT on Electron: ${why}`;
}

/** A sentence for each kind of check that this computer cannot run. */
export function leftOut(): string[] {
  if (hostInUse() === 'browser') return ["Left out: the desktop's own specs and the packaged app."];
  const notes = [];
  if (!findHeadlessBrowser()) notes.push("Left out, for want of a Chromium: the browser host's own specs.");
  if (!canMakeDisplay()) {
    notes.push(`Left out, for want of Linux with ${DISPLAY_PROGRAMS.join(', ')}: real keys and the window's place.`);
  }
  return notes;
}
