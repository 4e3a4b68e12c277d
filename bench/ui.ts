// The built app beside an empty page on the same runtime: Electron, and for clicks the browser host too.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type { RunMove } from '@shared/battle/gauntlet/model';
import { ask, performMove, playToEnd, sitDown, tableAtRest } from '../e2e/support/autoplay';
import { enterPrivateDisplay } from '../e2e/support/display';
import type { Host } from '../e2e/support/fixture';
import { pressMove } from '../e2e/support/gauntlet';
import { prepare } from '../e2e/support/prepare';
import type { RunningApp } from '../e2e/support/running-app';
import { plainMove } from '../electron/testing/autoplay';
import { openGauntlet } from '../electron/testing/runs';
import { timeLaunches, withApp } from './support/app';
import {
  baselineFolder,
  brief,
  percentile,
  range,
  report,
  runParts,
  scaled,
  withFolder,
  type Figure,
} from './support/measure';
import { watchClicks } from './support/paints';
import { actions, screens } from './support/screens';

const CLICKS = scaled(80);
const EMPTY = {
  electron: fileURLToPath(new URL('support/empty-app.cjs', import.meta.url)),
  browser: new URL('support/empty.html', import.meta.url).href,
};
const GAMES = [
  { kind: 'battle', rivalId: 'pip', level: 'normal' },
  { kind: 'blackjack' },
  { kind: 'yahtzee', level: 'normal' },
  { kind: 'blackjack', variant: 'casino', decks: 6 },
  { kind: 'gauntlet', rank: 1, kit: 'grove' },
] as const;
/** In times the empty page's. */
const CLICK_TARGETS = [
  { percent: 50, most: 1.5 },
  { percent: 95, most: 5 },
];

/** Like a player, `act` sees each result before it does anything else: the driver's own queries would be timed too. */
async function timeClicks(
  page: Page,
  act: (round: number, see: () => Promise<unknown>) => Promise<unknown>,
): Promise<number[]> {
  const read = await watchClicks(page);
  let times: number[] = [];
  for (let round = 0; times.length < CLICKS; round++)
    await act(round, async () => (times = await read(times.length + 1)));
  return times;
}

function timeEmptyPage(page: Page): Promise<number[]> {
  return timeClicks(page, (_, see) => page.locator('button').click().then(see));
}

/** By what was clicked: a run's choices are told from its battles. */
async function timeGames(page: Page, request: (typeof GAMES)[number]): Promise<Partial<Record<string, number[]>>> {
  const names: string[] = [];
  const times = await timeClicks(page, async (round, see) => {
    const slot = await sitDown(page, { ...request, mode: 'practice', seed: `bench ${round}` });
    for (
      let game;
      (game = await ask(page, 'game.resume', { kind: slot.kind, mode: slot.mode, variant: slot.variant }));
    ) {
      const { view } = game;
      const move = plainMove(view);
      if ('road' in view) names.push(['place', 'attack', 'call'].includes(move.type) ? 'run: battles' : 'run: choices');
      else names.push('variant' in request ? request.variant : request.kind);
      await ('road' in view ? pressMove(page, view, move as RunMove) : performMove(page, view, move));
      await see();
      await tableAtRest(page).waitFor();
    }
  });
  return Object.groupBy(times, (_, at) => names[at]);
}

async function click(host: Host): Promise<void> {
  const figures: Figure[] = [];
  const empty = await withFolder((dataDir) => withApp(dataDir, ({ page }) => timeEmptyPage(page), host, EMPTY[host]));
  for (const request of GAMES) {
    const groups = await withFolder(async (dataDir) => {
      await prepare(dataDir, () => openGauntlet(dataDir), { muted: false });
      return withApp(dataDir, ({ page }) => timeGames(page, request), host);
    });
    for (const [name, app = []] of Object.entries(groups)) {
      for (const { percent, most } of CLICK_TARGETS) {
        const [ours, theirs] = [app, empty].map((times) => percentile(times, percent));
        const beside = `${brief(ours)} ms against ${brief(theirs)}`;
        figures.push({ name: `${name}, percentile ${percent}`, value: ours / theirs, most, beside });
      }
    }
  }
  report(`From a click to its painted result on the ${host} host, in times the empty page's`, figures);
}

async function launch(): Promise<void> {
  const [app, empty] = await withFolder((root) =>
    timeLaunches(scaled(15), [
      { dataDir: join(root, 'data') },
      { dataDir: join(root, 'empty'), entry: EMPTY.electron, control: 'button' },
    ]),
  );
  const figure = { name: 'Median', value: app / empty, most: 1.5, beside: `${brief(app)} ms against ${brief(empty)}` };
  report("From launch to a usable menu, in times the empty page's", [figure]);
}

/** The mean seconds of a game for which its table is busy, at the default speed. `entry` is another build. */
function timeWaiting(request: (typeof GAMES)[number], games: number, entry?: string): Promise<number> {
  async function play({ page }: RunningApp): Promise<number> {
    await ask(page, 'settings.update', { tutorialDone: true, muted: true });
    await page.reload();
    const waited = await page.evaluateHandle(() => {
      const clock = { ms: 0, last: 0, wasBusy: false };
      new MutationObserver(() => {
        if (clock.wasBusy) clock.ms += performance.now() - clock.last;
        clock.last = performance.now();
        clock.wasBusy = document.querySelector('[data-busy="true"]') !== null;
      }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-busy'] });
      return clock;
    });
    for (const game of range(games))
      await playToEnd(page, await sitDown(page, { ...request, mode: 'practice', seed: `bench ${game}` }));
    return (await waited.evaluate(({ ms }) => ms)) / 1000 / games;
  }
  return withFolder((dataDir) => withApp(dataDir, play, 'electron', entry));
}

async function waiting(): Promise<void> {
  const baseline = baselineFolder();
  await enterPrivateDisplay();
  for (const [request, games] of [[GAMES[0], 3] as const, [GAMES[2], 1] as const]) {
    // Side by side, since both mostly wait for timers.
    const [ours, theirs] = await Promise.all([timeWaiting(request, games), timeWaiting(request, games, baseline)]);
    const beside = `${brief(ours)} s a game against ${brief(theirs)}`;
    const figure = { name: request.kind, value: ours / theirs, most: 0.5, beside };
    report("The time that the player cannot act, in times the baseline's", [figure]);
  }
}

const usual = { launch, click: () => click('electron'), screens, actions };
await runParts({ ...usual, browser: () => click('browser'), waiting }, Object.keys(usual));
