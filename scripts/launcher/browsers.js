import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { findOnPath, isProgram } from './children.js';
import { LaunchError } from './project.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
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
  if (!chosen) return COMMANDS.map(findOnPath).find((path) => path && !isSnap(path)) ?? usualPlaces().find(isProgram);
  const path = isProgram(chosen) ? chosen : findOnPath(chosen);
  if (!path) throw new LaunchError(`TRILANE_BROWSER names "${chosen}", which is not a program.`);
  return path;
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}
