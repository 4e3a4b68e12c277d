import { join } from 'node:path';
import { ensureBrowser, hasDisplay } from './browsers.js';
import { ALL_TARGETS, APP_TARGETS, ensureBuilt } from './build.js';
import { runNode, tool } from './children.js';
import { installedRuntime } from './electron-runtime.js';
import { chosenHost } from './flags.js';
import { ROOT } from './project.js';

/** @returns {Promise<void>} */
async function ensureWindow() {
  if (chosenHost(process.env) === 'browser' || !installedRuntime() || !hasDisplay()) await ensureBrowser();
}

/**
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<number>}
 */
const runTypeScript = (script, args) => runNode([tool('tsx'), script, ...args]);

/** @type {Record<string, (args: string[]) => Promise<number>>} */
export const COMMANDS = {
  async build(args) {
    await ensureBuilt(args.length > 0 ? args : ALL_TARGETS);
    return 0;
  },
  async engine(args) {
    await ensureBuilt(['engine']);
    return runNode([join(ROOT, 'dist', 'engine.cjs'), ...args]);
  },
  lint: (args) => runNode([tool('eslint'), ...args]),
  types: (args) => runNode([tool('vue-tsc'), ...args]),
  unit: (args) => runNode([tool('vitest'), 'run', ...args]),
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
  async dist(args) {
    await ensureBuilt(APP_TARGETS);
    return runNode([tool('electron-builder'), '--publish', 'never', ...args]);
  },
};
