import { expect, test } from 'vitest';
import { closedCharms, FEAT_IDS, featsOf, openKits } from '@shared/battle/gauntlet/kits';
import { KIT_IDS } from '@shared/battle/gauntlet/limits';
import { Random, seedFromText } from '@shared/core/random';
import en from '@shared/locales/en/lobby.json';
import { featsLeft, firstDoneBy, openedBy } from './feats';

test('what the lobby shows as closed is what the rules keep closed', () => {
  const random = new Random(seedFromText('feats'));
  for (let round = 0; round < 50; round++) {
    const done = FEAT_IDS.filter(() => random.below(2));
    const { kits, charms } = openedBy(featsLeft({ feats: Object.fromEntries(done.map((id) => [id, 0])) }));
    expect(charms).toEqual(closedCharms(done));
    expect(KIT_IDS.filter((id) => !kits.includes(id))).toEqual(openKits(done));
  }
});

test('a run is credited only with the feats that it did first', () => {
  const run = { cleared: false, steps: 10, wins: 6, lives: 0, deck: [], charms: [], champions: 2 };
  expect(featsOf(run)).toContain('first-champion');
  const feats = { 'first-champion': 1, 'second-champion': 2, cleared: 2 };
  expect(firstDoneBy(run, 2, { feats })).toEqual(['second-champion']);
  expect(firstDoneBy(run, NaN, { feats })).toEqual([]);
});

test('every feat and kit has its words', () => {
  expect(Object.keys(en.gauntlet.feats).sort()).toEqual(FEAT_IDS.toSorted());
  expect(Object.keys(en.gauntlet.kits)).toEqual(KIT_IDS);
});
