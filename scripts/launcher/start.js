// Starts the app on Electron, or failing that in a browser.
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findOnPath, isProgram, runNode, start } from './children.js';
import { IS_CHECKOUT, LaunchError, reasonOf, ROOT, say } from './project.js';
import { fetchRuntime, installedRuntime, runtimeVersion, SPARE_VERSION, spareRuntime } from './runtime.js';

/** @typedef {import('./flags.js').Flags} Flags */

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** @returns {string[]} */
function usualPlaces() {
  if (process.platform === 'darwin') return MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  if (process.platform !== 'win32') return [];
  const folders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []);
  return WINDOWS_PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
}

/**
 * A snap may not write its profile in the cache folder. Ubuntu's is a link to `snap`, or a short script that runs it.
 * @param {string} program
 * @returns {boolean}
 */
function isSnap(program) {
  if (basename(realpathSync(program)) === 'snap') return true;
  return statSync(program).size < 10_000 && readFileSync(program, 'utf8').includes('/snap/bin/');
}

/** @returns {string | undefined} an installed Chromium, Chrome or Edge */
export function findBrowser() {
  const chosen = process.env.TRILANE_BROWSER;
  if (!chosen) return BROWSERS.map(findOnPath).find((path) => path && !isSnap(path)) ?? usualPlaces().find(isProgram);
  const path = isProgram(chosen) ? chosen : findOnPath(chosen);
  if (!path) throw new LaunchError(`TRILANE_BROWSER names "${chosen}", which is not a program.`);
  return path;
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** @returns {string[]} Electron refuses to start as root with its sandbox on */
export const rootSwitches = () => (process.getuid?.() === 0 ? ['--no-sandbox'] : []);

/** @returns {Promise<string>} */
export async function obtainRuntime() {
  if (!hasDisplay()) throw new LaunchError('there is no display');
  const installed = installedRuntime();
  if (installed) return installed;
  say('Downloading the Electron runtime (--browser does without it)...');
  return fetchRuntime().catch((error) => {
    // The spare is too old to give to players, so it is never fetched here: it serves those who have run the checks.
    const spare = IS_CHECKOUT && spareRuntime();
    if (!spare) throw error;
    say(`Using the checks' Electron ${SPARE_VERSION} in place of ${runtimeVersion()} (${reasonOf(error)}).`);
    return spare;
  });
}

/**
 * Rethrows unless the browser may stand in.
 * @param {unknown} error why Electron cannot be used
 * @param {Flags['host']} host
 * @returns {void}
 */
export function fallBack(error, host) {
  const problem = `Electron cannot be used (${reasonOf(error)})`;
  if (host === 'electron') throw new LaunchError(`${problem}.`);
  say(`${problem}, so Trilane will run in a browser.`);
}

/**
 * @param {string} runtime
 * @param {string[]} args
 * @returns {Promise<number>} the exit code; rejects if Electron failed before it showed a window
 */
export async function runElectron(runtime, args) {
  const { child, ended } = start(runtime, args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, TRILANE_ANNOUNCE: '1' },
  });
  let shown = false;
  let complaints = '';
  child.stdout?.on('data', (text) => {
    shown ||= String(text).includes('Trilane is running');
    process.stdout.write(text);
  });
  child.stderr?.on('data', (text) => (shown ? process.stderr.write(text) : (complaints += text)));
  const code = await ended;
  if (shown) return code;
  const lines = complaints.trim().split(/\r?\n/);
  if (code === 0) {
    // A second launch says why it opens no window. The other lines are Chromium's.
    lines.filter((line) => line.startsWith('Trilane')).forEach(say);
    return code;
  }
  if (/SUID sandbox helper|No usable sandbox/.test(complaints)) {
    const helper = `'${join(dirname(runtime), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
    say("This system restricts Electron's sandbox, as Ubuntu 24.04 does. To allow it, run this once:");
    say(`  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`);
    throw new LaunchError('its sandbox was refused');
  }
  const reason = lines.find((line) => /FATAL|error while loading/.test(line)) ?? lines[0];
  throw new LaunchError(`it stopped at start-up: ${reason || `exit code ${code}`}`);
}

/**
 * @param {Flags} flags
 * @returns {Promise<number>}
 */
export async function startApp(flags) {
  const dataArgs = flags.dataDir ? [`--data-dir=${flags.dataDir}`] : [];
  if (flags.host !== 'browser') {
    try {
      return await runElectron(await obtainRuntime(), [ROOT, ...dataArgs, ...rootSwitches()]);
    } catch (error) {
      fallBack(error, flags.host);
    }
  }
  const opens = flags.open && hasDisplay();
  const browser = opens && findBrowser();
  const windowArgs = browser ? [`--open-with=${browser}`] : opens ? ['--open'] : [];
  return runNode([join(ROOT, 'dist', 'browser.cjs'), ...dataArgs, ...windowArgs]);
}
