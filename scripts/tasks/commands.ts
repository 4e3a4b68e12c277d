// The npm scripts of a checkout, other than start and engine.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { runNode, start, tool } from '../launcher/children.js';
import { chosenHost } from '../launcher/flags.js';
import { LaunchError, ROOT, say } from '../launcher/project.js';
import { ALL_TARGETS, APP_TARGETS, ensureBuilt, HOST_TARGETS } from '../launcher/setup.js';
import { ensureBrowser, hostInUse, leftOut, offerBrowser, provideHost } from './host';
import { builderSettings, gitOrigin } from './installers';

const TSX = tool('tsx');
const VITEST = [tool('vitest'), 'run', '--project'];
const PLAYWRIGHT = [tool('@playwright/test', 'playwright'), 'test'];

/** The longest come first, so that the others run beside them. */
const CHECKS: Record<string, string[]> = {
  e2e: PLAYWRIGHT,
  types: [tool('vue-tsc')],
  unit: [...VITEST, 'unit*', '--reporter=dot'],
  package: [...VITEST, 'package'],
  soak: [TSX, 'scripts/soak/main.ts', '--kills', '12', '--seed', '1'],
  lint: [tool('eslint'), '--max-warnings=0'],
  format: [tool('prettier'), '--check', '--log-level=warn', '.'],
  imports: [TSX, 'scripts/imports.ts'],
  unused: [tool('knip')],
};
const CHECKS_OF_THE_APP = ['e2e', 'package', 'soak'];
/** Vitest's and Playwright's counts of tests, which the summary quotes. */
const TALLY = /(?<=^ *Tests +)\S.*|(?<=^ *)\d+ (?:failed|skipped|passed)/gm;

/** A check's output is held until it ends, so that two checks never mix their lines. */
async function runCheck(name: string): Promise<{ name: string; passed: boolean; summary: string }> {
  const began = Date.now();
  console.log(`> ${name}`);
  const { child, ended } = start(process.execPath, CHECKS[name], { stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const passed = (await ended) === 0;
  console.log(`\n--- ${name}: ${passed ? 'passed' : 'FAILED'}\n${output.trimEnd()}`.trimEnd());
  const seconds = String(Math.round((Date.now() - began) / 1000)).padStart(4);
  const tally = stripVTControlCharacters(output).match(TALLY)?.join(', ') ?? '';
  return { name, passed, summary: `  ${passed ? 'ok    ' : 'FAILED'} ${name.padEnd(8)} ${seconds} s  ${tally}` };
}

/** Runs every check, even after one has failed, and ends with a summary that holds the notes. */
async function runChecks(names: string[], notes: string[]): Promise<number> {
  const verdicts: Awaited<ReturnType<typeof runCheck>>[] = [];
  // The runners share one iterator, so each takes the next check that is waiting.
  const waiting = names.entries();
  const runners = Array.from({ length: Math.max(2, Math.floor(availableParallelism() / 2)) }, async () => {
    for (const [at, name] of waiting) verdicts[at] = await runCheck(name);
  });
  await Promise.all(runners);
  console.log(['\nSummary', ...verdicts.map(({ summary }) => summary.trimEnd()), ...notes].join('\n'));
  const failed = verdicts.filter(({ passed }) => !passed).map(({ name }) => name);
  console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'All checks passed.');
  return failed.length > 0 ? 1 : 0;
}

/** Those asked for, or all. */
function choose(command: string, asked: string[], known: string[]): string[] {
  if (asked.every((name) => known.includes(name))) return known.filter((name) => !asked.length || asked.includes(name));
  throw new LaunchError(`Usage: npm run ${command} -- [${known.join('] [')}]`, 2);
}

/** Beside Electron, only the browser host's own specs need one. */
const provideBrowser = (): Promise<void> => (hostInUse() === 'browser' ? ensureBrowser() : offerBrowser());

async function provideApp(): Promise<void> {
  say(`Running on ${await provideHost()}.`);
  await ensureBuilt(APP_TARGETS);
}

const COMMANDS: Record<string, (args: string[]) => Promise<number>> = {
  build: (args) => ensureBuilt(choose('build', args, ALL_TARGETS)).then(() => 0),
  dev: (args) => ensureBuilt(HOST_TARGETS).then(() => runNode([TSX, 'scripts/dev.ts', ...args])),
  format: (args) => runNode([tool('prettier'), '--write', '--log-level=warn', ...(args.length > 0 ? args : ['.'])]),
  lint: (args) => runNode([tool('eslint'), ...args]),
  types: (args) => runNode([tool('vue-tsc'), ...args]),
  unit: (args) => runNode([...VITEST, 'unit*', ...args]),
  soak: (args) => provideApp().then(() => runNode([TSX, 'scripts/soak/main.ts', ...args])),
  smoke: (args) => runNode([TSX, 'scripts/smoke.ts', ...args]),
  icons: () => ensureBrowser().then(() => runNode([TSX, 'scripts/icons.ts'])),
  async test(args) {
    const names = choose('test', args, Object.keys(CHECKS));
    if (!names.some((name) => CHECKS_OF_THE_APP.includes(name))) return runChecks(names, []);
    const [host] = await Promise.all([provideHost(), ensureBuilt(ALL_TARGETS)]);
    if (names.includes('e2e')) await provideBrowser();
    return runChecks(names, [`The app ran on ${host}.`, ...leftOut()]);
  },
  async e2e(args) {
    await provideApp();
    await provideBrowser();
    return runNode([...PLAYWRIGHT, ...args]);
  },
  async screenshots() {
    await provideApp();
    if (hostInUse() === 'browser') await ensureBrowser();
    return runNode([TSX, 'scripts/screenshots.ts']);
  },
  async bench([name = '', ...args]) {
    const known = readdirSync(join(ROOT, 'bench')).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
    choose('bench', [name], known);
    if (['ui', 'history', 'transfer'].includes(name)) {
      if (chosenHost(process.env) === 'browser') throw new LaunchError('This benchmark measures Electron only.', 2);
      process.env.TRILANE_HOST = 'electron';
      await provideApp();
    } else await ensureBuilt(HOST_TARGETS);
    if (name === 'music' || (name === 'ui' && (args.length === 0 || args.includes('click')))) await ensureBrowser();
    return runNode([TSX, `bench/${name}.ts`, ...args]);
  },
  async dist(args) {
    const settings = builderSettings(process.env, gitOrigin(), args);
    await ensureBuilt(APP_TARGETS);
    return runNode([tool('electron-builder'), ...settings.args], { env: settings.env });
  },
};

export function runCommand(command: string, args: string[]): Promise<number> {
  if (!Object.hasOwn(COMMANDS, command)) throw new LaunchError(`There is no command "${command}".`, 2);
  // Each check and each spec starts Node anew, and this spares them compiling the same code again.
  if (command === 'test' || command in CHECKS) process.env.NODE_COMPILE_CACHE ??= join(ROOT, '.cache', 'compiled');
  if (command !== 'dev') {
    // Each throwaway data folder would otherwise leave a folder in the system's cache.
    const folder = (process.env.TRILANE_CACHE_DIR = mkdtempSync(join(tmpdir(), 'trilane-caches-')));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  }
  return COMMANDS[command](args);
}
