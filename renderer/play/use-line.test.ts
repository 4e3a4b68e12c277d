import { afterEach, expect, test, vi } from 'vitest';
import { effectScope, nextTick, shallowRef } from 'vue';
import { useLine } from './use-line';

afterEach(() => vi.useRealTimers());

const framesFrom = (start: number) =>
  [0, 1].map((step) => ({ event: { type: `move ${start + step}` }, before: start + step, view: start + step + 1 }));

test('a line starts before its first move, tells each move after its animation, and starts afresh when it changes', async () => {
  vi.useFakeTimers();
  const frames = shallowRef(framesFrom(0));
  const narrator = { duration: () => 100, sound: () => undefined, describeEvent: ({ event }: any) => event.type };
  const scope = effectScope();
  const line = scope.run(() => useLine(() => frames.value, narrator))!;
  expect(line.board.value).toEqual({ view: 0, before: 0, event: null, busy: false });

  line.next();
  expect([line.board.value, line.caption.value]).toEqual([{ ...frames.value[0], busy: true }, '']);
  await vi.advanceTimersByTimeAsync(100);
  expect([line.board.value?.before, line.caption.value]).toEqual([1, 'move 0']);

  line.play();
  await vi.runAllTimersAsync();
  expect([line.at.value, line.board.value?.view, line.caption.value]).toEqual([2, 2, 'move 1']);

  frames.value = framesFrom(5);
  await nextTick();
  expect([line.at.value, line.board.value?.view]).toEqual([0, 5]);
  frames.value = [];
  expect(line.board.value).toBeNull();
  scope.stop();
});
