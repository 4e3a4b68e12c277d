import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_DECK } from '../content/catalog';
import { CHARM_IDS } from '../effects/charms';
import { clashesWon } from './fit';

const party = fc.record({
  deck: fc.subarray([...FULL_DECK], { minLength: 1, maxLength: 4 }),
  charms: fc.subarray([...CHARM_IDS], { maxLength: 3 }),
});
const rules = fc.subarray(['long-reach', 'elements', 'reverse'] as const);

test('the two sides’ shares of the clashes add up to all of them, and a charm never lowers its holder’s', async () => {
  await fc.assert(
    fc.property(party, party, rules, (me, them, played) => {
      const share = clashesWon(me, them, played);
      expect(share + clashesWon(them, me, played)).toBeCloseTo(1);
      expect(share).toBeGreaterThanOrEqual(clashesWon({ ...me, charms: [] }, them, played) - 1e-9);
    }),
    { numRuns: 40, seed: 6 },
  );
});
