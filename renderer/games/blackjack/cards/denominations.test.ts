import { expect, test } from 'vitest';
import { chipsFor } from './denominations';

test.each([false, true])('the chips that are drawn add up to the amount (change: %s)', (withChange) => {
  for (let amount = 0; amount <= 4000; amount += 5) {
    expect(chipsFor(amount, withChange).reduce((sum, chip) => sum + chip, 0)).toBe(amount);
  }
});
