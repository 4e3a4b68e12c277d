import { spawnSync } from 'node:child_process';
import { findHeadlessBrowser, hasDisplay, HEADLESS_SHELL } from './browsers.js';
import { findOnPath } from './children.js';
import { canInstallPackages, installPackages } from './debian.js';
import { fetchRuntime, installedRuntime, runtimeVersion } from './electron-runtime.js';
import { chosenHost } from './flags.js';
import { LaunchError, reasonOf, say } from './project.js';
import { fetchSpareRuntime, SPARE_VERSION, spareRuntime } from './spare-runtime.js';

const DISPLAY_PROGRAMS = ['Xvfb', 'openbox', 'xdotool'];
const DISPLAY_PACKAGES = DISPLAY_PROGRAMS.map((name) => name.toLowerCase());
const LIBRARY_PACKAGES = ['libgtk-3-0t64 | libgtk-3-0', 'libasound2t64 | libasound2', 'libnss3', 'libgbm1'];

/** @returns {string | undefined} the Electron program for checks, benchmarks and screenshots */
export const checkRuntime = () => installedRuntime() ?? spareRuntime();

/** @returns {boolean} whether a check can have a display of its own, and send real keys to it */
export const canMakeDisplay = () => process.platform === 'linux' && DISPLAY_PROGRAMS.every(findOnPath);

/** @returns {'electron' | 'browser'} what `provideHost` chose, or else what is at hand */
export function hostInUse() {
  const chosen = chosenHost(process.env);
  if (chosen !== 'either') return chosen;
  return checkRuntime() && (hasDisplay() || canMakeDisplay()) ? 'electron' : 'browser';
}

/**
 * @param {string} runtime
 * @returns {string[]}
 */
function missingLibraries(runtime) {
  if (process.platform !== 'linux') return [];
  return spawnSync('ldd', [runtime], { encoding: 'utf8' }).stdout?.match(/\S+(?= => not found)/g) ?? [];
}

/** @returns {Promise<string>} the official runtime if it downloads, and otherwise the spare */
async function obtainCheckRuntime() {
  try {
    return installedRuntime() ?? (await fetchRuntime());
  } catch (official) {
    const why = reasonOf(official);
    return (
      spareRuntime() ??
      fetchSpareRuntime().catch((spare) => Promise.reject(new LaunchError(`${why}; ${reasonOf(spare)}`)))
    );
  }
}

/** @returns {Promise<string>} the runtime, described for the summary */
async function provideElectron() {
  const runtime = await obtainCheckRuntime();
  const packages = [
    ...(missingLibraries(runtime).length > 0 ? LIBRARY_PACKAGES : []),
    ...(canMakeDisplay() ? [] : DISPLAY_PACKAGES),
  ];
  if (packages.length > 0 && canInstallPackages()) await installPackages(packages);
  const missing = missingLibraries(runtime);
  if (missing.length > 0) throw new LaunchError(`it lacks ${missing.join(', ')}`);
  if (!hasDisplay() && !canMakeDisplay()) {
    throw new LaunchError(`there is no display: install ${DISPLAY_PACKAGES.join(', ')}`);
  }
  if (runtime !== spareRuntime()) return `Electron ${runtimeVersion()}`;
  return `Electron ${SPARE_VERSION} from conda-forge, since ${runtimeVersion()} did not download`;
}

/** @returns {Promise<boolean>} whether there is a browser now */
export async function offerBrowser() {
  if (!findHeadlessBrowser() && canInstallPackages()) {
    await installPackages([HEADLESS_SHELL]).catch((error) => say(reasonOf(error)));
  }
  return Boolean(findHeadlessBrowser());
}

/** @returns {Promise<void>} */
export async function ensureBrowser() {
  if (await offerBrowser()) return;
  const advice = 'Install Chromium, Chrome or Edge, or give the path of one in TRILANE_BROWSER.';
  throw new LaunchError(`This command needs a browser and found none. ${advice}`);
}

/**
 * Gets Electron ready, or failing that the browser host, and tells this process's children which it is.
 * @returns {Promise<string>} ends the sentence "The app ran on"
 */
export async function provideHost() {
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

/** @returns {string[]} a sentence for each kind of check that this computer cannot run */
export function leftOut() {
  if (hostInUse() === 'browser') return ["Left out: the desktop's own specs and the packaged app."];
  const notes = [];
  if (!findHeadlessBrowser()) notes.push("Left out, for want of a Chromium: the browser host's own specs.");
  if (!canMakeDisplay()) {
    notes.push(`Left out, for want of Linux with ${DISPLAY_PROGRAMS.join(', ')}: real keys and the window's place.`);
  }
  return notes;
}
