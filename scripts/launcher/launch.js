import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { APP_TARGETS, ensureBuilt } from './build.js';
import { forwardSignals } from './children.js';
import { COMMANDS } from './commands.js';
import { ensureDependencies } from './dependencies.js';
import { parseFlags, USAGE } from './flags.js';
import { isSupportedNode, relaunchOnNewerNode } from './node-version.js';
import { IS_CHECKOUT, LaunchError, readJson, ROOT, say } from './project.js';
import { startApp } from './start.js';

const CHECKING = ['test', 'unit', 'e2e', 'lint', 'types', 'format'];
const ON_THROWAWAY_DATA = ['test', 'e2e', 'soak', 'bench', 'screenshots', 'smoke'];

/** @returns {void} each data folder would otherwise leave a folder in the system's cache */
function useThrowawayCache() {
  const folder = mkdtempSync(join(tmpdir(), 'trilane-caches-'));
  process.env.TRILANE_CACHE_DIR = folder;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {string} typedIn
 * @returns {Promise<number>}
 */
async function run(command, args, typedIn) {
  // Flags come first: nobody should wait for an install to be told of a typing mistake.
  const flags = command === 'start' || command === 'dev' ? parseFlags(args, process.env, typedIn) : null;
  if (flags?.help || flags?.version) {
    /** @type {{ version: string } | null} */
    const manifest = readJson(join(ROOT, 'package.json'));
    console.log(flags.help ? USAGE : manifest?.version);
    return 0;
  }
  if (!flags && !Object.hasOwn(COMMANDS, command)) throw new LaunchError(`There is no command "${command}".`, 2);

  if (!isSupportedNode(process.versions.node)) return relaunchOnNewerNode();
  // Editors built on Electron leave this set in their terminals, and Electron would then run as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  // Each check and each spec starts Node anew, and this spares them compiling the same code again.
  if (CHECKING.includes(command)) process.env.NODE_COMPILE_CACHE ??= join(ROOT, '.cache', 'compiled');
  if (ON_THROWAWAY_DATA.includes(command)) useThrowawayCache();
  if (IS_CHECKOUT) await ensureDependencies();
  if (!flags || command === 'dev') return COMMANDS[command](args);
  await ensureBuilt(APP_TARGETS);
  return startApp(flags);
}

/**
 * The way in for every npm script and for the `trilane` command. It runs before anything is installed
 * and on a Node too old for the app, so nothing in this folder may import a package.
 * @param {string} command
 * @param {string[]} args
 * @param {string} typedIn the folder that relative paths start from
 * @returns {Promise<void>}
 */
export async function launch(command, args, typedIn) {
  forwardSignals();
  try {
    process.exitCode = await run(command, args, typedIn);
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error;
    say(error.message);
    process.exitCode = error.exitCode;
  }
}
