import { createHash } from 'node:crypto';
import { createReadStream, mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Page } from '@playwright/test';
import { ask } from '../e2e/support/autoplay';
import { prepare } from '../e2e/support/prepare';
import { remove } from '../electron/storage/files';
import { fillHistory } from './history/fill';
import { formatMs, printTable } from './report';
import { withApp } from './ui/pages';

const SIZES = [10_000, 100_000];

async function openDataScreen(page: Page): Promise<void> {
  page.setDefaultTimeout(0);
  await page.evaluate(() => void (location.hash = '/data'));
  await page.getByRole('button', { name: 'Export' }).waitFor();
}

/** Exports the current profile, and returns the milliseconds from the click to the saved file. */
function exportTo(dataDir: string, file: string): Promise<number> {
  return withApp(dataDir, async ({ page, download }) => {
    await openDataScreen(page);
    const start = performance.now();
    await download(() => page.getByRole('button', { name: 'Export' }).click(), file);
    return performance.now() - start;
  });
}

/** Leaves the imported profile as the current one. */
async function importFrom(dataDir: string, file: string): Promise<number> {
  await prepare(dataDir, (session) => session.ask('profile.rename', { profileId: 1, name: 'Resident' }));
  return withApp(dataDir, async ({ page }) => {
    await openDataScreen(page);
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose a file' }).click();
    const start = performance.now();
    await (await choosing).setFiles(file);
    await page
      .getByText(/Imported as|was not imported/)
      .first()
      .waitFor();
    const time = performance.now() - start;
    const imported = (await ask(page, 'profile.list', {})).find(({ name }) => name !== 'Resident');
    if (!imported) throw new Error(await page.getByRole('main').innerText());
    await ask(page, 'profile.switch', { profileId: imported.profileId });
    return time;
  });
}

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

const rows = [];
let baseline: number | undefined;
for (const size of SIZES) {
  const root = mkdtempSync(join(tmpdir(), 'trilane-transfer-'));
  const [from, to, file, again] = ['from', 'to', 'export.json', 'again.json'].map((name) => join(root, name));
  await fillHistory(from, size);
  const exporting = await exportTo(from, file);
  const importing = await importFrom(to, file);
  await exportTo(to, again);
  const same = (await digestOf(file)) === (await digestOf(again));
  if (!same) process.exitCode = 1;
  baseline ??= exporting + importing;
  const ratio = `${((exporting + importing) / baseline).toFixed(1)}x`;
  const megabytes = `${Math.round(statSync(file).size / 1e6)} MB`;
  rows.push([
    size.toLocaleString('en'),
    megabytes,
    formatMs(exporting),
    formatMs(importing),
    ratio,
    same ? 'yes' : 'NO',
  ]);
  remove(root);
}
printTable(['Games', 'File', 'Export', 'Import', 'Both, against the first row', 'Exports again byte for byte'], rows);
