import type { Page } from '@playwright/test';
import type { App } from 'vue';
import type { Router } from 'vue-router';
import { ask, playToEnd } from '../../e2e/support/autoplay';
import { prepare } from '../../e2e/support/prepare';
import { openGauntlet } from '../../electron/testing/runs';
import { withApp } from './app';
import { fillHistory } from './long-history';
import { brief, report, scaled, withFolder } from './measure';
import { watchScreens, type Step } from './paints';

/** The time that a player looks at the menu, in which the other screens are fetched. */
const GLANCE_MS = 2000;
/** Longer than the coach thinks about any of the actions. */
const THINKING_MS = 1000;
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
  for (const table of TABLES) await ask(page, 'game.start', { ...table, mode: 'practice', seed: 'bench' });
  const open = await watchScreens(page);
  const tables = TABLES.map(({ kind }) => `/play/${kind}/practice`);
  const times = new Map<string, number>();
  for (const path of [...(await plainPaths(page)), ...tables, ...(games > 0 ? ['/replay/1', '/review/1'] : []), '/']) {
    times.set(path, await open(path));
    const tabs = page.getByRole('tablist').first().getByRole('tab', { selected: false });
    for (const [id, name] of await tabs.evaluateAll((all) => all.map((tab) => [tab.id, tab.textContent.trim()])))
      times.set(`${path}, ${name}`, await open(() => page.locator(`[id="${id}"]`).click()));
  }
  return times;
}

/** What a player does apart from moves, each for the first time. */
async function timeActions(page: Page, games: number): Promise<Map<string, number>> {
  const take = await watchScreens(page);
  const times = new Map<string, number>();
  const key = (name: string) => (): Promise<void> => page.keyboard.press(name);
  const click = (name: string | RegExp, role: 'button' | 'link' | 'radio' | 'checkbox' = 'button'): Step => {
    return () => page.getByRole(role, { name }).first().click({ force: true });
  };
  async function at(path: string | null, steps: Record<string, Step>): Promise<void> {
    if (path) await take(path);
    for (const [name, step] of Object.entries(steps)) times.set(name, await take(step, THINKING_MS));
  }

  if (games > 0) await at('/deck', { 'Bench a card': click(/^Bench /), 'Suggest a deck': key('s') });
  await at('/album', { 'Turn the album': key('PageDown'), 'Look at a card': () => page.click('button .battle-card') });
  await at('/start/battle/duo', { 'Lend another deck': click('Lend another') });
  await at('/trainer', { 'Answer a drill': key('h') });
  await at('/start/blackjack', { 'Sit down at Blackjack': key('p') });
  await at('/start/yahtzee', { 'Start a dice game': key('p') });
  await at('/gauntlet', { 'Begin a run': key('b') });
  await at('/ladder', {
    'Start a battle': key('b'),
    'Ask for a hint': key('i'),
    'Take it': click('Show hint'),
    'Open the help': click('How to Play'),
  });
  await take(key('Escape'));
  await playToEnd(page, { kind: 'battle', mode: 'regular' });
  await page.waitForTimeout(GLANCE_MS);
  await at(null, { 'Review that battle': key('v'), 'See its next move': key('ArrowRight'), 'Replay it': key('y') });
  await at(null, { 'Step through it': key('ArrowRight'), 'Verify it': key('f') });
  if (games > 0) await at('/history', { 'Turn History': key('PageDown'), 'Filter it': click('Blackjack', 'radio') });
  await at('/settings', { 'Change the theme': click('Light', 'radio') });
  await at(null, { 'Change the language': click('Español', 'radio') });
  return times;
}

async function compare(title: string, time: typeof timeScreens, most?: number): Promise<void> {
  const timeWith = (games: number): Promise<Map<string, number>> =>
    withFolder(async (dataDir) => {
      await fillHistory(dataDir, games);
      await prepare(dataDir, () => openGauntlet(dataDir));
      return withApp(dataDir, ({ page }) => page.waitForTimeout(GLANCE_MS).then(() => time(page, games)));
    });
  const [fresh, full] = [await timeWith(0), await timeWith(scaled(10_000))];
  const figures = [...full].map(([name, value]) => {
    return { name, value, most, beside: fresh.has(name) ? brief(fresh.get(name)!) : '' };
  });
  report(`${title} at ${scaled(10_000)} games, beside a new profile, in ms`, figures);
}

export const screens = (): Promise<void> => compare('Opening a screen', timeScreens, 100);

export const actions = (): Promise<void> => compare('An action', timeActions);
