import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { LaunchError } from './project.js';

export const USAGE = `Usage: trilane [options]        (in a checkout: npm start -- [options])
       trilane engine           (in a checkout: npm run -s engine)

Options:
  --browser        Run in an installed Chromium, Chrome or Edge instead of Electron
  --no-open        Open no window: only print the address (implies --browser)
  --data-dir DIR   Keep saved games in DIR
  -h, --help       Show this message
  -v, --version    Show the version

Environment:
  TRILANE_HOST     "browser" is the same as --browser; "electron" never falls back to a browser
  TRILANE_BROWSER  The browser to use`;

/**
 * @typedef {object} Flags
 * @property {'browser' | 'electron' | 'either'} host
 * @property {boolean} open
 * @property {string | undefined} dataDir absolute
 * @property {boolean} help
 * @property {boolean} version
 */

/**
 * @param {string} problem
 * @returns {LaunchError}
 */
const misuse = (problem) => new LaunchError(`${problem}\n\n${USAGE}`, 2);

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {Flags['host']}
 */
export function chosenHost(env) {
  const host = (env.TRILANE_HOST ?? '').trim().toLowerCase();
  if (host === 'browser' || host === 'electron') return host;
  if (host === '') return 'either';
  throw misuse(`TRILANE_HOST must be "browser" or "electron", not "${env.TRILANE_HOST}".`);
}

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @param {string} typedIn the folder in which the command was typed
 * @returns {Flags}
 */
export function parseFlags(args, env, typedIn) {
  let values;
  try {
    ({ values } = parseArgs({
      args,
      options: {
        browser: { type: 'boolean', default: false },
        'no-open': { type: 'boolean', default: false },
        'data-dir': { type: 'string' },
        help: { type: 'boolean', short: 'h', default: false },
        version: { type: 'boolean', short: 'v', default: false },
      },
    }));
  } catch (error) {
    throw misuse(/** @type {Error} */ (error).message);
  }
  const folder = values['data-dir'];
  if (folder?.trim() === '') throw misuse('--data-dir needs a folder.');
  return {
    host: values.browser || values['no-open'] ? 'browser' : chosenHost(env),
    open: !values['no-open'],
    // No shell expands the tilde of --data-dir=~/games.
    dataDir: folder && resolve(typedIn, folder.replace(/^~(?=$|[\\/])/, homedir)),
    help: Boolean(values.help),
    version: Boolean(values.version),
  };
}
