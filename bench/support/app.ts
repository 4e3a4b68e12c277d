import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { enterPrivateDisplay } from '../../e2e/support/display';
import { electronProgram, electronSwitches, launchInElectron } from '../../e2e/support/electron-host';
import type { Host } from '../../e2e/support/fixture';
import { launchInBrowser } from '../../e2e/support/launch';
import type { RunningApp } from '../../e2e/support/running-app';
import { ROOT } from '../../scripts/launcher/project.js';
import { percentile } from './measure';

const TIMER = fileURLToPath(new URL('time-launch.cjs', import.meta.url));

/** `entry` is what to run in place of the app. */
export async function withApp<Value>(
  dataDir: string,
  use: (app: RunningApp) => Promise<Value>,
  host: Host = 'electron',
  entry?: string,
): Promise<Value> {
  const app = await (host === 'electron' ? launchInElectron : launchInBrowser)(dataDir, { entry });
  try {
    if (host === 'browser' && entry) await app.page.goto(entry);
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await app.page.evaluate('void (globalThis.__name = (value) => value)');
    await app.page.locator('button').first().waitFor();
    return await use(app);
  } finally {
    await app.close();
  }
}

interface Launch {
  readonly dataDir: string;
  readonly entry?: string;
  /** It is usable once this is painted. */
  readonly control?: string;
}

/**
 * The median milliseconds of each, from the start of the process. No debugger is attached, which would slow it.
 * They take turns, so that a busy moment of the computer falls on all alike.
 */
export async function timeLaunches(rounds: number, launches: readonly Launch[]): Promise<number[]> {
  await enterPrivateDisplay();
  const times = launches.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, { dataDir, entry = ROOT, control = '#app a' }] of launches.entries()) {
      const args = ['-r', TIMER, entry, `--data-dir=${dataDir}`, ...electronSwitches()];
      const options = { env: { ...process.env, AWAITED: control }, timeout: 120_000 };
      const start = Date.now();
      const { stdout } = await promisify(execFile)(electronProgram(), args, options);
      times[at].push(Number(stdout) - start);
    }
  }
  return times.map((each) => percentile(each, 50));
}
