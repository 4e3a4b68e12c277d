import { VALUES } from '../cards';
import { BEST_TOTAL } from '../hand';

function placeValues(): number[] {
  let place = 1;
  return VALUES.map((value) => {
    const own = place;
    place *= Math.floor(BEST_TOTAL / value) + 1;
    return own;
  });
}

/**
 * Summed over the cards of a hand that is not bust, these give a number that tells which values it holds, in
 * whatever order they came. It stays below 2^25, so a Map keeps it as a small integer.
 */
export const KEY_STEPS: readonly number[] = placeValues();
