import { availableParallelism } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { start, tool } from './children.js';

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string[]} args for Node
 * @property {boolean} [needsBuild]
 * @property {RegExp} [tally] finds the line of its output that the summary quotes
 */

/** @typedef {{ name: string, passed: boolean, seconds: number, tally: string }} Verdict */

/** @returns {Stage[]} the longest first, so that the others run beside it */
export function allStages() {
  const vitest = [tool('vitest'), 'run', '--project'];
  const vitestTally = /^ *Tests +(.*)$/m;
  return [
    {
      name: 'e2e',
      needsBuild: true,
      args: [tool('@playwright/test', 'playwright'), 'test'],
      tally: /^ *(\d+ (?:failed|passed))/m,
    },
    { name: 'types', args: [tool('vue-tsc')] },
    { name: 'unit', args: [...vitest, 'unit*', '--reporter=dot'], tally: vitestTally },
    { name: 'package', needsBuild: true, args: [...vitest, 'package'], tally: vitestTally },
    { name: 'soak', needsBuild: true, args: [tool('tsx'), 'scripts/soak/main.ts', '--kills', '12', '--seed', '1'] },
    { name: 'lint', args: [tool('eslint'), '--max-warnings=0'] },
    { name: 'format', args: [tool('prettier'), '--check', '--log-level=warn', '.'] },
    { name: 'imports', args: [tool('dependency-cruiser', 'depcruise'), 'shared', 'electron', 'renderer'] },
    { name: 'unused', args: [tool('knip')] },
  ];
}

/**
 * A stage's output is held until it ends, so that two stages never mix their lines.
 * @param {Stage} stage
 * @returns {Promise<Verdict>}
 */
async function runStage({ name, args, tally }) {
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
    tally: tally?.exec(stripVTControlCharacters(output))?.[1] ?? '',
  };
}

/**
 * Runs every stage, even after one has failed, and ends with a summary.
 * @param {Stage[]} stages
 * @param {string} heading
 * @returns {Promise<number>} the exit code
 */
export async function runStages(stages, heading) {
  /** @type {Verdict[]} */
  const verdicts = [];
  const waiting = [...stages.entries()];
  const lanes = Array.from({ length: Math.max(2, Math.floor(availableParallelism() / 2)) }, async () => {
    for (let next = waiting.shift(); next; next = waiting.shift()) verdicts[next[0]] = await runStage(next[1]);
  });
  await Promise.all(lanes);

  console.log(`\n${heading}`);
  for (const { name, passed, seconds, tally } of verdicts) {
    console.log(
      `  ${passed ? 'ok    ' : 'FAILED'} ${name.padEnd(8)} ${String(seconds).padStart(4)} s  ${tally}`.trimEnd(),
    );
  }
  const failed = verdicts.filter(({ passed }) => !passed).map(({ name }) => name);
  console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'All checks passed.');
  return failed.length > 0 ? 1 : 0;
}
