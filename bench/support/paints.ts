import type { JSHandle, Page } from '@playwright/test';

type ElementTiming = PerformanceEntry & { readonly identifier: string; readonly element: Element };

/** Tells `hear` how long after `since` the frame that is being put together was rasterized and shown. */
function timePaints(hear: (ms: number) => void): (since: number) => void {
  new PerformanceObserver((entries) => {
    for (const { startTime, identifier, element } of entries.getEntries() as ElementTiming[]) {
      element.remove();
      hear(startTime - Number(identifier));
    }
  }).observe({ type: 'element' });
  return (since) => {
    // Element Timing tells of the frame that first holds this dot.
    const dot = document.documentElement.appendChild(document.createElement('div'));
    dot.setAttribute('elementtiming', String(since));
    // In a corner, it would stretch the area that is composited again.
    dot.style.cssText = 'position: fixed; top: 50%; left: 50%; pointer-events: none';
    dot.textContent = '.';
  };
}

const timerIn = (page: Page): Promise<JSHandle<typeof timePaints>> => page.evaluateHandle(`(${timePaints})`);

/**
 * Times each click or key up to the showing of the first frame in which the step has changed. The step changes only
 * when the host has answered, which is after its commit. Gives a function that waits for that many times, and reads them.
 */
export async function watchClicks(page: Page): Promise<(count: number) => Promise<number[]>> {
  const reader = await (
    await timerIn(page)
  ).evaluateHandle((timer) => {
    const found: number[] = [];
    let shown = Promise.withResolvers<void>();
    let clickedAt: number | null = null;
    const time = timer((ms) => found.push(ms) && shown.resolve());
    for (const type of ['click', 'keydown'])
      addEventListener(type, ({ timeStamp, isTrusted }) => isTrusted && (clickedAt = timeStamp), true);
    new MutationObserver(() => {
      if (clickedAt !== null) time(clickedAt);
      clickedAt = null;
    }).observe(document.body, { subtree: true, attributeFilter: ['data-step'] });
    return async (count: number) => {
      while (found.length < count) await (shown = Promise.withResolvers()).promise;
      return found;
    };
  });
  return (count) => reader.evaluate((read, wanted) => read(wanted), count);
}

/** A path to go to, or a click or a key. */
export type Step = string | (() => Promise<unknown>);

/** Gives a function that takes a step, and times the last paint before the page falls quiet. */
export async function watchScreens(page: Page): Promise<(step: Step, quietMs?: number) => Promise<number>> {
  const clock = await (
    await timerIn(page)
  ).evaluateHandle((timer) => {
    const LONGEST_MS = 5000;
    let [since, last, unpainted] = [0, 0, 0];
    const time = timer((ms) => void ([last, unpainted] = [ms, unpainted - 1]));
    const observer = new MutationObserver((changes) => {
      // What is said to a screen reader is paced, and nobody waits for it.
      if (changes.every(({ target }) => target.parentElement?.closest('aside:has(> [aria-live])'))) return;
      unpainted++;
      time(since);
    });
    observer.observe(document.body, { subtree: true, childList: true });
    observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    for (const type of ['mousedown', 'keydown']) addEventListener(type, (event) => (since = event.timeStamp), true);
    return {
      start(path: string | null): void {
        [since, last] = [performance.now(), 0];
        if (path) location.hash = path;
      },
      async stop(quietMs: number): Promise<number> {
        const isOver = (): boolean => last > 0 && unpainted === 0 && performance.now() > since + last + quietMs;
        while (!isOver() && performance.now() < since + LONGEST_MS) await new Promise((done) => setTimeout(done, 50));
        return last || Infinity;
      },
    };
  });
  return async (step, quietMs = 300) => {
    await clock.evaluate(({ start }, path) => start(path), typeof step === 'string' ? step : null);
    if (typeof step !== 'string') await step();
    return clock.evaluate(({ stop }, ms) => stop(ms), quietMs);
  };
}
