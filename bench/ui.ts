// The built app beside an empty page on the same runtime: Electron, and for clicks the browser host too.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { ask, gameIn, performMove, playToEnd, sitDown, tableAtRest } from '../e2e/support/autoplay';
import { enterPrivateDisplay } from '../e2e/support/display';
import { prepare } from '../e2e/support/prepare';
import type { RunningApp } from '../e2e/support/running-app';
import { plainMove } from '../electron/testing/autoplay';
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

const CLICKS = scaled(100);
const EMPTY = {
  electron: fileURLToPath(new URL('support/empty-app.cjs', import.meta.url)),
  browser: new URL('support/empty.html', import.meta.url).href,
};
const GAMES = [
  { kind: 'battle', rivalId: 'pip', level: 'normal' },
  { kind: 'blackjack' },
  { kind: 'yahtzee', level: 'normal' },
] as const;
/** In times the empty page's. */
const CLICK_TARGETS = [
  { percent: 50, most: 3 },
  { percent: 95, most: 5 },
];

type ElementTiming = PerformanceEntry & { readonly identifier: string; readonly element: Element };

/**
 * Times each click up to the showing of the first frame in which the step has changed. The step changes only when the
 * host has answered, which is after its commit. Gives a function that waits for that many times, and reads them.
 */
async function watchClicks(page: Page): Promise<(count: number) => Promise<number[]>> {
  const reader = await page.evaluateHandle(() => {
    const found: number[] = [];
    let shown = Promise.withResolvers<void>();
    let clickedAt: number | null = null;
    addEventListener('click', ({ timeStamp, isTrusted }) => isTrusted && (clickedAt = timeStamp), true);
    new MutationObserver(() => {
      if (clickedAt === null) return;
      const since = clickedAt;
      clickedAt = null;
      // Element Timing tells when the frame that first holds this dot has been rasterized and shown.
      const dot = document.body.appendChild(document.createElement('div'));
      dot.setAttribute('elementtiming', String(since));
      // In a corner, it would stretch the area that is composited again.
      dot.style.cssText = 'position: fixed; top: 50%; left: 50%; pointer-events: none';
      dot.textContent = '.';
    }).observe(document.body, { subtree: true, attributeFilter: ['data-step'] });
    new PerformanceObserver((entries) => {
      for (const { startTime, identifier, element } of entries.getEntries() as ElementTiming[]) {
        found.push(startTime - Number(identifier));
        element.remove();
        shown.resolve();
      }
    }).observe({ type: 'element' });
    return async (count: number) => {
      while (found.length < count) await (shown = Promise.withResolvers()).promise;
      return found;
    };
  });
  return (count) => reader.evaluate((read, wanted) => read(wanted), count);
}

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

function timeGames(page: Page, request: (typeof GAMES)[number]): Promise<number[]> {
  return timeClicks(page, async (round, see) => {
    const slot = await sitDown(page, { ...request, mode: 'practice', seed: `bench ${round}` });
    for (let game; (game = await gameIn(page, slot));) {
      await performMove(page, game.view, plainMove(game.view));
      await see();
      await tableAtRest(page).waitFor();
    }
  });
}

async function click(): Promise<void> {
  const figures: Figure[] = [];
  for (const host of ['electron', 'browser'] as const) {
    const empty = await withFolder((dataDir) => withApp(dataDir, ({ page }) => timeEmptyPage(page), host, EMPTY[host]));
    for (const request of GAMES) {
      const app = await withFolder(async (dataDir) => {
        await prepare(dataDir, undefined, { muted: false });
        return withApp(dataDir, ({ page }) => timeGames(page, request), host);
      });
      for (const { percent, most } of CLICK_TARGETS) {
        const [ours, theirs] = [app, empty].map((times) => percentile(times, percent));
        const beside = `${brief(ours)} ms against ${brief(theirs)}`;
        figures.push({ name: `${host}, ${request.kind}, percentile ${percent}`, value: ours / theirs, most, beside });
      }
    }
  }
  report("From a click to its painted result, in times the empty page's", figures);
}

async function launch(): Promise<void> {
  const [app, empty] = await withFolder((root) =>
    timeLaunches(scaled(7), [
      { dataDir: join(root, 'data') },
      { dataDir: join(root, 'empty'), entry: EMPTY.electron, control: 'button' },
    ]),
  );
  const beside = `${brief(app / empty)} times the empty page's ${brief(empty)}`;
  report('From launch to a usable menu, in ms', [{ name: 'Median', value: app, most: 1000, beside }]);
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
  for (const [request, games] of [[GAMES[0], scaled(4)] as const, [GAMES[2], 2] as const]) {
    // Side by side, since both mostly wait for timers.
    const [ours, theirs] = await Promise.all([timeWaiting(request, games), timeWaiting(request, games, baseline)]);
    const beside = `${brief(ours)} s a game against ${brief(theirs)}`;
    const figure = { name: request.kind, value: ours / theirs, most: 0.5, beside };
    report("The time that the player cannot act, in times the baseline's", [figure]);
  }
}

await runParts({ launch, click, waiting }, ['launch', 'click']);
