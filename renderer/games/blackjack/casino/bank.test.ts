import { expect, test } from 'vitest';
import { expectedBanks } from './bank';

test('the expected bank takes each round at its expectation, and a refill at its size', () => {
  const trail = [
    { number: 7, net: 20, bank: 120, expected: 1 },
    { number: 8, net: -120, bank: 0, expected: -3 },
    { number: 9, net: 10, bank: 1010, expected: 0.5 },
  ];
  expect(expectedBanks(trail)).toEqual([101, 98, 1098.5]);
});
