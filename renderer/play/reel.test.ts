import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watch } from 'vue';
import { announcements, forgetAnnouncements } from '@renderer/ui/announce';
import { REPLAY_PAGE_SIZE } from '@shared/core/limits';
import { Reel } from './reel';

const ANIMATION = 100;
const REST = 1300;
const told = () => announcements.value.map(({ text }) => Number(text));

/** Frames are their own indexes, with a half added when hidden cards are shown. */
function reelOf(frameCount: number) {
  const pageAt = (from: number, reveal: boolean) => ({
    from,
    frameCount,
    frames: Array.from(
      { length: Math.min(REPLAY_PAGE_SIZE, frameCount - from) },
      (_, at) => from + at + (reveal ? 0.5 : 0),
    ),
  });
  const fetch = vi.fn(async (from: number, reveal: boolean): Promise<ReturnType<typeof pageAt> | null> =>
    pageAt(from, reveal),
  );
  const narrator = { duration: () => ANIMATION, sound: () => undefined, describeEvent: String };
  return { reel: new Reel<number>(pageAt(0, false), narrator, fetch), fetch };
}

beforeEach(() => {
  vi.useFakeTimers();
  forgetAnnouncements();
});
afterEach(() => void vi.useRealTimers());

test('however fast the player seeks, the last place asked for is shown, from one page', async () => {
  const seeks = fc.array(fc.oneof(fc.integer({ min: -5, max: 700 }), fc.boolean()), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(seeks, async (asked) => {
      const { reel } = reelOf(650);
      await Promise.all(asked.map((each) => (typeof each === 'number' ? reel.goTo(each) : reel.reveal(each))));
      const index = Math.max(0, Math.min(asked.findLast((each) => typeof each === 'number') ?? 0, 649));
      expect(reel.frame.value).toBe(index + (asked.findLast((each) => typeof each === 'boolean') ? 0.5 : 0));
      expect(reel.past.value.length).toBeLessThanOrEqual(REPLAY_PAGE_SIZE);
    }),
  );
});

test('auto-play tells each frame once, across pages, stops at the end and then starts over', async () => {
  const { reel } = reelOf(REPLAY_PAGE_SIZE + 3);
  const heard: number[] = [];
  const stop = watch(announcements, () => heard.push(told().at(-1)!), { flush: 'sync' });
  await reel.toggle();
  await vi.runAllTimersAsync();
  stop();
  expect(heard).toEqual(Array.from({ length: REPLAY_PAGE_SIZE + 2 }, (_, at) => at + 1));
  expect(reel.playing.value).toBe(false);
  await reel.toggle();
  expect(reel.frame.value).toBe(0);
});

test('a frame is told only after its animation, and a step back is not animated', async () => {
  const { reel } = reelOf(5);
  await reel.goTo(1);
  expect([reel.animating.value, told()]).toEqual([true, []]);
  await vi.advanceTimersByTimeAsync(ANIMATION);
  await reel.goTo(0);
  expect([reel.animating.value, told()]).toEqual([false, [1, 0]]);
});

test.each([ANIMATION / 2, ANIMATION + REST / 2])('a pause after %i ms holds the frame', async (wait) => {
  const { reel } = reelOf(5);
  await reel.toggle();
  await vi.advanceTimersByTimeAsync(wait);
  await reel.toggle();
  await vi.runAllTimersAsync();
  expect([reel.frame.value, reel.animating.value]).toEqual([1, false]);
});

test('when a page cannot be had, the controls go back to what the board shows', async () => {
  const { reel, fetch } = reelOf(500);
  fetch.mockResolvedValue(null);
  await reel.goTo(400);
  await reel.reveal(true);
  expect([reel.cursor.value, reel.frame.value, reel.revealing.value]).toEqual([0, 0, false]);
});
