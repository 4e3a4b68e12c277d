import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RIVALS } from '@shared/battle/content/rivals';
import { OUTCOMES } from '@shared/core/terms';
import { LANGUAGES } from '@shared/locales';
import en from '@shared/locales/en/lines.json';
import es from '@shared/locales/es/lines.json';
import { sampleBattles } from '../testing/battles';
import { lineOf } from './lines';

const VIEWS = sampleBattles(40).flatMap(({ frames }) => frames.map(({ view }) => view));
const standing = (view: (typeof VIEWS)[number]) => view.rows.them?.filter(({ destroyed }) => !destroyed).length;
/** Every moment at which a rival speaks, as if one battle could have all three results. */
const MOMENTS = [
  VIEWS.find(({ phase }) => phase === 'pick')!,
  VIEWS.find((view) => !view.outcome && standing(view) === 1)!,
  ...OUTCOMES.map((result) => VIEWS.find(({ outcome }) => outcome === result)!),
];

describe.each(LANGUAGES)('in %s', (language) => {
  const said = (view: (typeof VIEWS)[number], rivalId: string, meeting?: number) =>
    lineOf({ ...view, setup: { ...view.setup, rivalId, meeting } }, language);

  test('no line comes twice in any ten meetings, whatever their results, nor from two rivals', async () => {
    await fc.assert(
      fc.property(fc.nat(5000), (first) => {
        const meetings = Array.from({ length: 10 }, (_, later) => first + later);
        const lines = RIVALS.flatMap(({ id }) => meetings.flatMap((at) => MOMENTS.map((view) => said(view, id, at))));
        expect(new Set(lines.filter(Boolean)).size).toBe(RIVALS.length * 10 * MOMENTS.length);
      }),
      { numRuns: 20 },
    );
  });

  test('a battle from before meetings were counted has the first lines, and a stranger none', () => {
    expect(MOMENTS.map((view) => said(view, 'pip'))).toEqual(MOMENTS.map((view) => said(view, 'pip', 0)));
    expect(said(MOMENTS[0], 'stranger', 0)).toBeNull();
  });
});

test('every line is short enough for its bubble', () => {
  const lines = [en, es].flatMap((all) => Object.values(all).flatMap((script) => Object.values(script).flat()));
  expect(lines.filter(({ length }) => length > 56)).toEqual([]);
});
