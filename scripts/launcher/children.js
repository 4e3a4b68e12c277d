import { spawn } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { constants as system } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { LaunchError, readJson, ROOT } from './project.js';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */
/** @typedef {import('node:child_process').ChildProcess} ChildProcess */

/** @type {NodeJS.Signals[]} */
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** @type {Set<ChildProcess>} */
const running = new Set();

/** @type {NodeJS.Signals | null} */
let interruption = null;

/**
 * @param {NodeJS.Signals} signal
 * @returns {number} the exit code that a shell reports for it
 */
const codeOf = (signal) => 128 + system.signals[signal];

/** @returns {void} */
export function forwardSignals() {
  for (const signal of FORWARDED_SIGNALS) {
    process.on(signal, () => {
      interruption = signal;
      if (running.size === 0) process.exit(codeOf(signal));
      for (const child of running) child.kill(signal);
    });
  }
}

/**
 * Once the launcher has been told to stop, the last child to end ends it too: no later step may start.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {{ child: ChildProcess, ended: Promise<number> }}
 */
export function start(command, args, options = {}) {
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  running.add(child);
  const ended = new Promise((resolve, reject) => {
    child.on('error', (error) => {
      running.delete(child);
      reject(new LaunchError(`Could not run ${command}: ${error.message}`));
    });
    child.on('close', (code, signal) => {
      running.delete(child);
      const exitCode = signal ? codeOf(signal) : (code ?? 1);
      if (!interruption) resolve(exitCode);
      else if (running.size === 0) process.exit(exitCode);
    });
  });
  return { child, ended };
}

/**
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>} the exit code
 */
export function runNode(args, options) {
  return start(process.execPath, args, options).ended;
}

/**
 * Runs a step of set-up, which may neither read the command's input nor write to its output.
 * @param {string} failure
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function setUp(failure, command, args, options) {
  const code = await start(command, args, { stdio: ['ignore', 2, 2], ...options }).ended;
  if (code !== 0) throw new LaunchError(failure);
}

/**
 * The script behind a package's command. The shims in node_modules/.bin would need a shell on Windows.
 * @param {string} packageName
 * @param {string} [command]
 * @returns {string}
 */
export function tool(packageName, command = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  /** @type {{ bin: string | Record<string, string> } | null} */
  const manifest = readJson(join(folder, 'package.json'));
  if (!manifest) throw new LaunchError(`${packageName} is not installed. Delete node_modules and try again.`);
  return join(folder, typeof manifest.bin === 'string' ? manifest.bin : manifest.bin[command]);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findOnPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

/** @returns {string} npm's own script, which runs on every system without a shell */
export function npmScript() {
  const beside = dirname(process.execPath);
  const script = [
    process.env.npm_execpath ?? '',
    join(beside, '../lib/node_modules/npm/bin/npm-cli.js'),
    join(beside, 'node_modules/npm/bin/npm-cli.js'),
    join(beside, '../share/nodejs/npm/bin/npm-cli.js'),
  ].find((path) => path.endsWith('npm-cli.js') && existsSync(path));
  if (!script) throw new LaunchError('npm was not found. Run this command through npm, as in "npm start".');
  return script;
}
