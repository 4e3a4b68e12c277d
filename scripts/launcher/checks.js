import { availableParallelism } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { start, tool } from './children.js';

/**
 * @typedef {object} Check
 * @property {string} name
 * @property {string[]} args for Node
 * @property {boolean} [runsTheApp] so it needs a build and a host
 * @property {RegExp} [tally] finds the lines of its output that the summary quotes
 */

/** @typedef {{ name: string, passed: boolean, seconds: number, tally: string }} Verdict */

/** @returns {Check[]} the longest first, so that the others run beside it */
export function allChecks() {
  const vitest = [tool('vitest'), 'run', '--project'];
  const vitestTally = /^ *Tests +(.*)$/gm;
  return [
    {
      name: 'e2e',
      runsTheApp: true,
      args: [tool('@playwright/test', 'playwright'), 'test'],
      tally: /^ *(\d+ (?:failed|skipped|passed))/gm,
    },
    { name: 'types', args: [tool('vue-tsc')] },
    { name: 'unit', args: [...vitest, 'unit*', '--reporter=dot'], tally: vitestTally },
    { name: 'package', runsTheApp: true, args: [...vitest, 'package'], tally: vitestTally },
    { name: 'soak', runsTheApp: true, args: [tool('tsx'), 'scripts/soak/main.ts', '--kills', '12', '--seed', '1'] },
    { name: 'lint', args: [tool('eslint'), '--max-warnings=0'] },
    { name: 'format', args: [tool('prettier'), '--check', '--log-level=warn', '.'] },
    { name: 'imports', args: [tool('tsx'), 'scripts/imports.ts'] },
    { name: 'unused', args: [tool('knip')] },
  ];
}

/**
 * A check's output is held until it ends, so that two checks never mix their lines.
 * @param {Check} check
 * @returns {Promise<Verdict>}
 */
async function runCheck({ name, args, tally }) {
  const began = Date.now();
  console.log(`> ${name}`);
  const { child, ended } = start(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const passed = (await ended) === 0;
  console.log(`\n--- ${name}: ${passed ? 'passed' : 'FAILED'}\n${output.trimEnd()}`.trimEnd());
  return {
    name,
    passed,
    seconds: Math.round((Date.now() - began) / 1000),
    tally: tally ? Array.from(stripVTControlCharacters(output).matchAll(tally), ([, count]) => count).join(', ') : '',
  };
}

/**
 * Runs every check, even after one has failed, and ends with a summary.
 * @param {Check[]} checks
 * @param {string[]} notes the summary's last lines, before its verdict
 * @returns {Promise<number>} the exit code
 */
export async function runChecks(checks, notes) {
  /** @type {Verdict[]} */
  const verdicts = [];
  const waiting = [...checks.entries()];
  const runners = Array.from({ length: Math.max(2, Math.floor(availableParallelism() / 2)) }, async () => {
    for (let next = waiting.shift(); next; next = waiting.shift()) verdicts[next[0]] = await runCheck(next[1]);
  });
  await Promise.all(runners);

  console.log('\nSummary');
  for (const { name, passed, seconds, tally } of verdicts) {
    console.log(
      `  ${passed ? 'ok    ' : 'FAILED'} ${name.padEnd(8)} ${String(seconds).padStart(4)} s  ${tally}`.trimEnd(),
    );
  }
  for (const note of notes) console.log(note);
  const failed = verdicts.filter(({ passed }) => !passed).map(({ name }) => name);
  console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'All checks passed.');
  return failed.length > 0 ? 1 : 0;
}
