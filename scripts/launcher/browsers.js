import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath, isProgram, setUp } from './children.js';
import { LaunchError, say } from './project.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const HEADLESS_SHELL = 'chromium-headless-shell';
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

/** @returns {string | undefined} an installed Chromium, Chrome or Edge */
export function findBrowser() {
  const chosen = process.env.TRILANE_BROWSER;
  if (!chosen) return COMMANDS.map(findOnPath).find(Boolean) ?? usualPlaces().find(isProgram);
  const path = isProgram(chosen) ? chosen : findOnPath(chosen);
  if (!path) throw new LaunchError(`TRILANE_BROWSER names "${chosen}", which is not a program.`);
  return path;
}

/** @returns {string | undefined} for work without a window. The headless shell takes half the processor time. */
export function findHeadlessBrowser() {
  return (process.env.TRILANE_BROWSER ? undefined : findOnPath(HEADLESS_SHELL)) ?? findBrowser();
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** @returns {Promise<void>} */
export async function ensureBrowser() {
  if (findHeadlessBrowser()) return;
  const advice = 'Install Chromium, Chrome or Edge, or give the path of one in TRILANE_BROWSER.';
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    throw new LaunchError(`This command needs a browser and found none. ${advice}`);
  }
  say("Installing Debian's Chromium, without its windows...");
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const failure = `chromium could not be installed. ${advice}`;
  await setUp(failure, 'apt-get', ['update', '-qq'], options);
  await setUp(failure, 'apt-get', ['install', '-qq', '--yes', '--no-install-recommends', HEADLESS_SHELL], options);
}
