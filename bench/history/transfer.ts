import type { Page } from '@playwright/test';
import { ask } from '../../e2e/support/autoplay';
import { withApp } from '../ui/pages';

async function openDataScreen(page: Page): Promise<void> {
  page.setDefaultTimeout(0);
  await page.evaluate(() => void (location.hash = '/data'));
  await page.getByRole('button', { name: 'Export' }).waitFor();
}

/** Exports the current profile, and returns the milliseconds from the click to the saved file. */
export function exportTo(dataDir: string, file: string): Promise<number> {
  return withApp(dataDir, async ({ page, download }) => {
    await openDataScreen(page);
    const start = performance.now();
    await download(() => page.getByRole('button', { name: 'Export' }).click(), file);
    return performance.now() - start;
  });
}

/** Runs in the page, since Playwright's own waiting would add up to half a second. */
function untilOutcome(): Promise<number> {
  let start = 0;
  document.addEventListener('change', () => (start = performance.now()), { capture: true });
  return new Promise((resolve) => {
    const observer = new MutationObserver(
      () => document.querySelector('.outcome') && resolve(performance.now() - start),
    );
    observer.observe(document.body, { subtree: true, childList: true });
  });
}

/** Into a new folder, whose current profile it then is. `entry` is the checkout to run, if not this one. */
export function importFrom(dataDir: string, file: string, entry?: string): Promise<number> {
  async function timeImport(page: Page): Promise<number> {
    await ask(page, 'profile.rename', { profileId: 1, name: 'Resident' });
    await openDataScreen(page);
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose a file' }).click();
    const timing = page.evaluate(untilOutcome);
    await (await choosing).setFiles(file);
    const time = await timing;
    if ((await page.locator('.outcome.refused, .outcome li').count()) > 0) {
      throw new Error(await page.locator('.outcome').innerText());
    }
    await ask(page, 'profile.switch', { profileId: 2 });
    return time;
  }
  return withApp(dataDir, ({ page }) => timeImport(page), { entry });
}
