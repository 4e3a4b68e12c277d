import { expect, test } from 'vitest';
import { movingAverage } from './accuracy';

test('the moving average starts with the values that it has', () => {
  expect(movingAverage([1, 3, 5, 10], 3)).toEqual([1, 2, 3, 6]);
});
