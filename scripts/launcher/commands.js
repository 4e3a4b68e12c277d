import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_TARGETS, APP_TARGETS, ensureBuilt, HOST_TARGETS } from './build.js';
import { ensureBrowser, hostInUse, leftOut, offerBrowser, provideHost } from './check-host.js';
import { allChecks, runChecks } from './checks.js';
import { runNode, tool } from './children.js';
import { chosenHost } from './flags.js';
import { builderSettings, gitOrigin } from './installers.js';
import { LaunchError, ROOT, say } from './project.js';

const BENCHMARKS_ON_ELECTRON = ['ui', 'history', 'transfer'];

/** @returns {Promise<void>} */
const announceHost = async () => say(`Running on ${await provideHost()}.`);

/** @returns {Promise<unknown>} beside Electron, only the browser host's own specs need one */
const provideBrowser = () => (hostInUse() === 'browser' ? ensureBrowser() : offerBrowser());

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
    const known = allChecks().map(({ name }) => name);
    const names = choose('test', args, known);
    const checks = allChecks().filter(({ name }) => names.includes(name));
    if (!checks.some(({ runsTheApp }) => runsTheApp)) return runChecks(checks, []);
    const [host] = await Promise.all([
      provideHost().then(async (description) => {
        if (names.includes('e2e')) await provideBrowser();
        return description;
      }),
      ensureBuilt(ALL_TARGETS),
    ]);
    return runChecks(checks, [`The app ran on ${host}.`, ...leftOut()]);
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
    await announceHost();
    await provideBrowser();
    await ensureBuilt(APP_TARGETS);
    return runNode([tool('@playwright/test', 'playwright'), 'test', ...args]);
  },
  async bench([name = '', ...args]) {
    const known = readdirSync(join(ROOT, 'bench')).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
    choose('bench', [name], known);
    if (BENCHMARKS_ON_ELECTRON.includes(name)) {
      if (chosenHost(process.env) === 'browser') throw new LaunchError('This benchmark measures Electron only.', 2);
      process.env.TRILANE_HOST = 'electron';
      await announceHost();
    }
    if (name === 'ui' && (args.length === 0 || args.includes('click'))) await ensureBrowser();
    await ensureBuilt(ALL_TARGETS);
    return runTypeScript(`bench/${name}.ts`, args);
  },
  async soak(args) {
    await announceHost();
    await ensureBuilt(APP_TARGETS);
    return runTypeScript('scripts/soak/main.ts', args);
  },
  async screenshots(args) {
    await announceHost();
    if (hostInUse() === 'browser') await ensureBrowser();
    await ensureBuilt(APP_TARGETS);
    return runTypeScript('scripts/screenshots/main.ts', args);
  },
  async icons(args) {
    await ensureBrowser();
    return runTypeScript('scripts/icons/main.ts', args);
  },
  smoke: (args) => runTypeScript('scripts/smoke.ts', args),
  async dist(args) {
    const settings = builderSettings(process.env, gitOrigin(), args);
    await ensureBuilt(APP_TARGETS);
    return runNode([tool('electron-builder'), ...settings.args], { env: settings.env });
  },
};
