import type { Page } from '@playwright/test';
import type { App } from 'vue';
import type { Router } from 'vue-router';
import { ask } from '../../e2e/support/autoplay';
import { prepare } from '../../e2e/support/prepare';
import { openGauntlet } from '../../electron/testing/runs';
import { withApp } from './app';
import { fillHistory } from './long-history';
import { brief, report, scaled, withFolder } from './measure';
import { watchScreens } from './paints';

/** The time that a player looks at the menu, in which the other screens are fetched. */
const GLANCE_MS = 2000;
const TABLES = [
  { kind: 'battle', rivalId: 'pip', level: 'normal' },
  { kind: 'blackjack' },
  { kind: 'yahtzee', level: 'normal' },
  { kind: 'gauntlet', rank: 1, kit: 'grove' },
] as const;

/** Every route that needs no parameter, from the app's own router. */
function plainPaths(page: Page): Promise<string[]> {
  return page.locator('#app').evaluate((root: Element & { __vue_app__?: App }) => {
    const routes = (root.__vue_app__!.config.globalProperties.$router as Router).getRoutes();
    const paths = routes.filter(({ redirect }) => !redirect).map(({ path }) => path.replace(/\/:[^/]*\?$/, ''));
    return paths.filter((path) => path !== '/' && !path.includes(':'));
  });
}

/** Each screen's first opening, which is its slowest, and then each of its tabs. */
async function timeScreens(page: Page, games: number): Promise<Map<string, number>> {
  await page.waitForTimeout(GLANCE_MS);
  for (const table of TABLES) await ask(page, 'game.start', { ...table, mode: 'practice', seed: 'bench' });
  const open = await watchScreens(page);
  const tables = TABLES.map(({ kind }) => `/play/${kind}/practice`);
  const times = new Map<string, number>();
  for (const path of [...(await plainPaths(page)), ...tables, ...(games > 0 ? ['/replay/1', '/review/1'] : []), '/']) {
    times.set(path, await open(path));
    const tabs = page.getByRole('tablist').first().getByRole('tab', { selected: false });
    for (const [id, name] of await tabs.evaluateAll((all) => all.map((tab) => [tab.id, tab.textContent.trim()])))
      times.set(`${path}, ${name}`, await open(`[id="${id}"]`));
  }
  return times;
}

export async function screens(): Promise<void> {
  const timeWith = (games: number): Promise<Map<string, number>> =>
    withFolder(async (dataDir) => {
      await fillHistory(dataDir, games);
      await prepare(dataDir, () => openGauntlet(dataDir));
      return withApp(dataDir, ({ page }) => timeScreens(page, games));
    });
  const [fresh, full] = [await timeWith(0), await timeWith(scaled(10_000))];
  const figures = [...full].map(([name, value]) => {
    return { name, value, most: 100, beside: fresh.has(name) ? brief(fresh.get(name)!) : '' };
  });
  report(`Opening a screen at ${scaled(10_000)} games, beside a new profile, in ms`, figures);
}
