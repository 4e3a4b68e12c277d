import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { enterPrivateDisplay } from '../../e2e/support/display';
import { electronProgram, electronSwitches } from '../../e2e/support/electron-host';
import { ROOT } from '../../scripts/launcher/project.js';
import { formatMs, percentile } from '../report';
import { EMPTY_APP, withApp, withFolder, type Measure, type Row } from './pages';

const LAUNCHES = 7;
const TIMER = fileURLToPath(new URL('time-launch.cjs', import.meta.url));

/** Milliseconds from the start of the process. */
interface Launch {
  readonly window: number;
  readonly usable: number;
}

/** With no debugger attached, which would slow the start. */
export async function timeLaunch(dataDir: string, entry = ROOT, control = 'a[href="#/ladder"]'): Promise<Launch> {
  await enterPrivateDisplay();
  const args = ['-r', TIMER, entry, `--data-dir=${dataDir}`, ...electronSwitches()];
  const env = { ...process.env, AWAITED: control };
  const start = Date.now();
  const { stdout } = await promisify(execFile)(electronProgram(), args, { env, timeout: 120_000 });
  const { window, usable }: Launch = JSON.parse(stdout);
  return { window: window - start, usable: usable - start };
}

export const launchToMenu: Measure = () =>
  withFolder(async (folder) => {
    const app: Launch[] = [];
    const empty: Launch[] = [];
    for (let launch = 0; launch < LAUNCHES; launch++) {
      app.push(await timeLaunch(join(folder, 'data')));
      empty.push(await timeLaunch(join(folder, 'empty'), EMPTY_APP, 'button'));
    }
    const row = (name: string, part: (launch: Launch) => number, target = ''): Row => {
      const [ours, theirs] = [app, empty].map((launches) => formatMs(percentile(launches.map(part), 50)));
      return [name, ours, theirs, target];
    };
    return [
      row(`Launch to a usable menu, median of ${LAUNCHES}`, ({ usable }) => usable, '1 s'),
      row('- Electron starts and makes the window', ({ window }) => window),
      row('- the page loads and paints', ({ window, usable }) => usable - window),
    ];
  });

export const menuScripts: Measure = async () => {
  const scripts = new Set<string>();
  await withFolder((dataDir) =>
    withApp(dataDir, async ({ page }) => {
      page.on('request', (request) => {
        if (request.resourceType() === 'script') scripts.add(new URL(request.url()).pathname);
      });
      await page.reload();
      await page.locator('[data-card]').first().waitFor();
      // Long enough for anything that the menu fetches ahead of need.
      await page.waitForTimeout(2000);
    }),
  );
  const sizes = [...scripts].map((path) => gzipSync(readFileSync(join(ROOT, 'dist', 'renderer', path))).length);
  const total = `${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB`;
  return [['Scripts loaded for the menu, its art included, gzipped', total, '', '250 kB']];
};
