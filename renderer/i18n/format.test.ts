import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatName, formatPercent } from '.';

test.each([
  [0.999902, 1, '>99.9%'],
  [0.995, 0, '>99%'],
  [0.9949, 0, '99%'],
  [0.004, 0, '<1%'],
  [0.005, 0, '1%'],
  [1 / 7776 ** 2, 2, '<0.01%'],
  [1, 1, '100.0%'],
  [0.7 + 0.2 + 0.1, 0, '100%'],
  [1 - (0.7 + 0.2 + 0.1), 0, '0%'],
  [-1e-16, 1, '0.0%'],
])('the chance %d, to %d places, reads %s', (chance, digits, text) => {
  expect(formatPercent(chance, digits)).toBe(text);
});

test('no chance between the ends reads as either of them', async () => {
  const gaps = fc.oneof(fc.double({ min: 1e-11, max: 0.5, noNaN: true }), fc.constantFrom(0.005, 0.0005, 0.00005));
  await fc.assert(
    fc.asyncProperty(gaps, fc.nat(2), async (gap, digits) => {
      for (const chance of [gap, 1 - gap]) expect(formatPercent(chance, digits)).not.toMatch(/^(0|100)(\.0+)?%/);
    }),
  );
});

test.each([
  ['Zoë', 'Zoë'],
  ['Dan דן', '\u2068Dan דן\u2069'],
  ['\u2069لاعب', '\u2068لاعب\u2069'],
  ['Eve\u202E', 'Eve'],
  ['\u2800', 'Player'],
])('the name %j cannot disturb the words around it', (name, shown) => {
  expect(formatName(name)).toBe(shown);
});
