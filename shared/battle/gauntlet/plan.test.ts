import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMove, startGame } from '../../core/game';
import { Random, seedFromText } from '../../core/random';
import { unwrap } from '../../core/result';
import { CHARM_IDS } from '../effects/charms';
import { TABLE_RULES } from '../effects/table-rules';
import { TALENT_IDS } from '../effects/talents';
import { dealsAt } from './deals';
import { ENCOUNTER_IDS, KIT_IDS, REWARD_KINDS, STOP_KINDS } from './limits';
import { runRules, runSetup } from './rules';
import { runSchemas } from './schemas';
import { plainRunMove } from './testing/runs';

const PLANS = Number(process.env.PLAN_ROUNDS ?? 30);
const WORDS = [CHARM_IDS, TABLE_RULES, TALENT_IDS, ENCOUNTER_IDS, REWARD_KINDS, STOP_KINDS];

/** Another value of its sort, most often one at the edge of what may be allowed. */
function changed(value, random) {
  if (typeof value === 'number') return random.pick([-999, -99, -1, 0, 0.5, 1, 2, 5, 8, 9, 20, 99, 999]);
  if (typeof value === 'string') return random.pick(WORDS.find((words) => words.includes(value)) ?? [value]);
  if (!Array.isArray(value)) return undefined;
  const length = random.pick([0, 1, 2, 3, 5, 8, 20, 200]);
  if (value.length === 0 || random.below(2) === 0) return random.shuffled(value).slice(0, length);
  const fresh = (item) => (typeof item === 'string' ? changed(item, random) : structuredClone(item));
  return Array.from({ length }, () => fresh(random.pick(value)));
}

/** It keeps each change that the schema takes. */
function forgedSetup(random) {
  const setup = JSON.parse(JSON.stringify(runSetup(1, random.pick(KIT_IDS))));
  for (let changes = 0; changes < 40; changes++) {
    let [holder, key] = [setup.plan, random.pick(Object.keys(setup.plan))];
    while (Object.keys(typeof holder[key] === 'object' ? (holder[key] ?? {}) : {}).length > 0 && random.below(4) > 0) {
      [holder, key] = [holder[key], random.pick(Object.keys(holder[key]))];
    }
    const before = holder[key];
    holder[key] = changed(before, random);
    if (!runSchemas.setup.safeParse(setup).success) holder[key] = before;
  }
  return runSchemas.setup.parse(setup);
}

test('any plan that the schema takes can be laid and played, and what is played can be read again', () => {
  function playOut(number) {
    const seed = seedFromText(`plan ${number}`);
    const random = new Random(seed);
    let { state, entry } = startGame(runRules, forgedSetup(random), seed);
    for (let side; (side = runRules.toMove(state.table)) && state.step < 600;) {
      for (const event of entry.events) runSchemas.event.parse(event);
      const view = runRules.view(state.table, side, false);
      // Rivals give up more often than not, so that the end of the road is reached.
      const concedes = side === 'them' && random.below(4) === 0;
      const winning = concedes && playMove(runRules, state, side, { type: 'concede' });
      const move = view.offer ? random.pick(dealsAt(view)) : plainRunMove(view, random);
      ({ state, entry } = unwrap(winning && winning.ok ? winning : playMove(runRules, state, side, move)));
    }
    for (const event of entry.events) runSchemas.event.parse(event);
    expect(runRules.summarize(state.table, []).tallies.runs).toBe(1);
  }
  return fc.assert(fc.property(fc.noBias(fc.nat()), playOut), { numRuns: PLANS, endOnFailure: true });
}, 600_000);

test('a plan is refused if a charm makes a hand larger than its deck', () => {
  const { plan, ...setup } = runSetup(1, 'grove');
  const takes = (change) => runSchemas.setup.safeParse({ ...setup, plan: { ...plan, ...change } }).success;
  const draft = plan.draft.slice(0, 1);
  const kit = { ...plan.kit, charm: 'press-gang' };
  expect([takes({ draft }), takes({ kit }), takes({ draft, kit })]).toEqual([true, true, false]);
  expect(takes({ tierSpread: [0, 0, 0, 0, 0] })).toBe(false);
});
