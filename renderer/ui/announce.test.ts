import { afterEach, expect, test, vi } from 'vitest';
import { effectScope } from 'vue';
import { announce, forgetAnnouncements, guide, usePassages } from './announce';

afterEach(() => vi.useRealTimers());

test('lines that come together share a passage, which never changes once it is told', async () => {
  vi.useFakeTimers();
  const passages = effectScope().run(usePassages)!;
  const told = () => passages.value.map(({ lines }) => lines.map(({ text }) => text));

  announce('mine');
  await vi.advanceTimersByTimeAsync(50);
  announce('theirs');
  guide('your turn');
  await vi.advanceTimersByTimeAsync(1000);
  announce('theirs');
  await vi.advanceTimersByTimeAsync(1000);
  expect(told()).toEqual([['mine', 'theirs', 'your turn'], ['theirs']]);

  announce('left behind');
  forgetAnnouncements();
  await vi.advanceTimersByTimeAsync(1000);
  expect(told()).toEqual([]);
});
