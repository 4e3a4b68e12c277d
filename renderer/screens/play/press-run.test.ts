import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PressRun } from './press-run';

function skippedBy(input: Parameters<PressRun['add']>[0]) {
  const run = new PressRun();
  run.add(input, 0);
  return run;
}

test('a run lasts for as long as its presses keep coming, and a pause ends it', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 20, max: 600 })), (gaps) => {
      const run = skippedBy('r');
      let now = 0;
      for (const gap of gaps) expect(run.absorbs('r', (now += gap))).toBe(true);
      expect([run.absorbs('r', now + 800), run.absorbs('r', now + 900)]).toEqual([false, false]);
    }),
  );
});

test('another key is meant, and so is what follows it', () => {
  const run = skippedBy('Enter');
  expect([run.absorbs('ArrowRight', 100), run.absorbs('Enter', 200)]).toEqual([false, false]);
});

test('clicks that wander are one run, and a click elsewhere is meant', () => {
  const run = skippedBy({ x: 0, y: 0 });
  expect([30, 60, 90, 300].map((x, at) => run.absorbs({ x, y: 0 }, 100 * at))).toEqual([true, true, true, false]);
});
