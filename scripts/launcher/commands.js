import { join } from 'node:path';
import { ALL_TARGETS, APP_TARGETS, ensureBuilt, HOST_TARGETS } from './build.js';
import { ensureBrowser, hostInUse, provideHost } from './check-host.js';
import { allStages, runStages } from './checks.js';
import { runNode, tool } from './children.js';
import { LaunchError, ROOT, say } from './project.js';

/** @returns {Promise<void>} */
async function ensureWindow() {
  say(`Running on ${await provideHost()}.`);
  if (hostInUse() === 'browser') await ensureBrowser();
}

/**
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<number>}
 */
const runTypeScript = (script, args) => runNode([tool('tsx'), script, ...args]);

/**
 * @param {string} command
 * @param {string[]} asked
 * @param {string[]} known
 * @returns {string[]} those asked for, or all
 */
function choose(command, asked, known) {
  if (asked.every((name) => known.includes(name))) return asked.length > 0 ? asked : known;
  throw new LaunchError(`Usage: npm run ${command} -- [${known.join('] [')}]`, 2);
}

/** @type {Record<string, (args: string[]) => Promise<number>>} */
export const COMMANDS = {
  async build(args) {
    await ensureBuilt(choose('build', args, ALL_TARGETS));
    return 0;
  },
  async dev(args) {
    await ensureBuilt(HOST_TARGETS);
    return runTypeScript('scripts/dev.ts', args);
  },
  async test(args) {
    const names = choose(
      'test',
      args,
      allStages().map(({ name }) => name),
    );
    const stages = allStages().filter(({ name }) => names.includes(name));
    if (names.includes('e2e')) await ensureWindow();
    if (stages.some(({ needsBuild }) => needsBuild)) await ensureBuilt(ALL_TARGETS);
    return runStages(stages, names.includes('e2e') ? `Summary (the specs ran on the ${hostInUse()} host)` : 'Summary');
  },
  async engine(args) {
    await ensureBuilt(['engine']);
    return runNode([join(ROOT, 'dist', 'engine.cjs'), ...args]);
  },
  format: (args) => runNode([tool('prettier'), '--write', '--log-level=warn', ...(args.length > 0 ? args : ['.'])]),
  lint: (args) => runNode([tool('eslint'), ...args]),
  types: (args) => runNode([tool('vue-tsc'), ...args]),
  unit: (args) => runNode([tool('vitest'), 'run', '--project', 'unit*', ...args]),
  async e2e(args) {
    await ensureWindow();
    await ensureBuilt(APP_TARGETS);
    return runNode([tool('@playwright/test', 'playwright'), 'test', ...args]);
  },
  async bench(args) {
    await ensureBuilt(ALL_TARGETS);
    return runTypeScript('bench/run.ts', args);
  },
  async soak(args) {
    await ensureBuilt(['browser', 'worker']);
    return runTypeScript('scripts/soak/main.ts', args);
  },
  async screenshots(args) {
    await ensureWindow();
    await ensureBuilt(APP_TARGETS);
    return runTypeScript('scripts/screenshots/main.ts', args);
  },
  async icons(args) {
    await ensureBrowser();
    return runTypeScript('scripts/icons/main.ts', args);
  },
  smoke: (args) => runTypeScript('scripts/smoke.ts', args),
  async dist(args) {
    await ensureBuilt(APP_TARGETS);
    return runNode([tool('electron-builder'), '--publish', 'never', ...args]);
  },
};
