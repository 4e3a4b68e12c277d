import { join } from 'node:path';
import { forwardSignals, runNode } from './children.js';
import { parseFlags, USAGE } from './flags.js';
import { IS_CHECKOUT, LaunchError, readJson, ROOT, say } from './project.js';
import { APP_TARGETS, ensureBuilt, ensureDependencies, isSupportedNode, relaunchOnNewerNode } from './setup.js';
import { startApp } from './start.js';

/** @typedef {{ command: string, args: string[], typedIn: string }} Invocation relative paths start from `typedIn` */

/**
 * @param {Invocation} invocation
 * @returns {Promise<number>} the exit code
 */
async function run({ command, args, typedIn }) {
  // Flags come first: nobody should wait for an install to be told of a typing mistake.
  const flags = command === 'start' || command === 'dev' ? parseFlags(args, process.env, typedIn) : null;
  if (flags?.help || flags?.version) {
    /** @type {{ version: string } | null} */
    const manifest = readJson(join(ROOT, 'package.json'));
    console.log(flags.help ? USAGE : manifest?.version);
    return 0;
  }

  if (!isSupportedNode(process.versions.node)) return relaunchOnNewerNode();
  // Editors built on Electron leave this set in their terminals, and Electron would then run as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  if (IS_CHECKOUT) await ensureDependencies();
  if (flags && command === 'start') {
    await ensureBuilt(APP_TARGETS);
    return startApp(flags);
  }
  if (command === 'engine') {
    await ensureBuilt(['engine']);
    return runNode([join(ROOT, 'dist', 'engine.cjs'), ...args]);
  }
  // The other commands belong to a checkout, which by now can run TypeScript.
  (await import('tsx/esm/api')).register();
  return (await import('../tasks/commands.ts')).runCommand(command, args);
}

/**
 * The way in for every npm script and for the `trilane` command. It runs before anything is installed
 * and on a Node too old for the app, so nothing in this folder may import a package at its top.
 * @param {Invocation} invocation
 */
export async function launch(invocation) {
  forwardSignals();
  try {
    process.exitCode = await run(invocation);
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error;
    say(error.message);
    process.exitCode = error.exitCode;
  }
}
