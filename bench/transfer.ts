// Exports a long history from the Your data screen, imports it into an empty folder, and exports it again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ask } from '../e2e/support/autoplay';
import { withApp } from './support/app';
import { fillHistory } from './support/long-history';
import { brief, report, scaled, timeOf, withFolder } from './support/measure';

async function openDataScreen(page: Page): Promise<void> {
  page.setDefaultTimeout(0);
  await page.evaluate(() => void (location.hash = '/data'));
  await page.getByRole('button', { name: 'Export' }).waitFor();
}

function timeExport(dataDir: string, file: string): Promise<number> {
  return withApp(dataDir, async ({ page, download }) => {
    await openDataScreen(page);
    return timeOf(() => download(() => page.getByRole('button', { name: 'Export' }).click(), file));
  });
}

/** Into a new folder, whose current profile it then is. */
function timeImport(dataDir: string, file: string): Promise<number> {
  return withApp(dataDir, async ({ page }) => {
    await ask(page, 'profile.rename', { profileId: 1, name: 'Resident' });
    await openDataScreen(page);
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose a file' }).click();
    await (await choosing).setFiles(file);
    // It looks in every frame, where a locator's waiting would add up to half a second.
    const time = await timeOf(() => page.waitForFunction(() => document.querySelector('.outcome')));
    await ask(page, 'profile.switch', { profileId: 2 });
    return time;
  });
}

function roundTrip(games: number): Promise<{ ms: number; beside: string }> {
  return withFolder(async (root) => {
    const [from, to, file, again] = ['from', 'to', 'export.json', 'again.json'].map((name) => join(root, name));
    await fillHistory(from, games);
    const [exporting, importing] = [await timeExport(from, file), await timeImport(to, file)];
    await timeExport(to, again);
    const bytes = readFileSync(file);
    if (!bytes.equals(readFileSync(again))) throw new Error(`${games} games do not export again byte for byte`);
    const beside = `${brief(bytes.length / 1e6)} MB, ${brief(exporting)} out and ${brief(importing)} in`;
    return { ms: exporting + importing, beside };
  });
}

const games = scaled(10_000);
const [short, long] = [await roundTrip(games), await roundTrip(10 * games)];
report('Export and import together, in ms', [
  { name: `${games} games`, value: short.ms, beside: short.beside },
  { name: `${10 * games} games`, value: long.ms, most: 12 * short.ms, beside: long.beside },
]);
