import { expect, test } from 'vitest';
import { branchesOf, legalMoves } from '@shared/battle/rules/field';
import { prospectsOf } from '@shared/battle/rules/prospects';
import { fieldOf } from '@shared/battle/rules/table';
import { view as viewOf } from '@shared/battle/rules/view';
import { EQUAL_LINEUPS, RULE_SAMPLES, sampleTable } from './samples';

test('the lesson on dice has equal values in every lane', () => {
  const across = viewOf(sampleTable(...EQUAL_LINEUPS), 'me', false).attacks.filter(({ from, to }) => from === to);
  expect(across.map(({ attack, defend }) => attack === defend)).toEqual([true, true, true]);
});

test('each table of How to Play has a move that shows its rule', () => {
  const seen = (topic: keyof typeof RULE_SAMPLES) => viewOf(RULE_SAMPLES[topic], 'me', false);
  const sources = (topic: keyof typeof RULE_SAMPLES) =>
    seen(topic).attacks.flatMap(({ working }) =>
      [...(working?.attack ?? []), ...(working?.defend ?? [])].map(({ source }) => source),
    );
  expect(seen('reserves').calls).toHaveLength(2);
  expect(sources('long-reach')).toContain('long-reach');
  expect(sources('elements')).toContain('elements');
  expect(new Set(sources('charms'))).toEqual(new Set(['bellows', 'feather', 'keystone']));
  expect(prospectsOf(seen('reverse')).some(({ attack, defend, fate }) => attack < defend! && fate === 'win')).toBe(
    true,
  );
});

test('the moves that the pages on Talents and Showdown suggest set their rule off', () => {
  const fired = (topic: keyof typeof RULE_SAMPLES) => {
    const field = fieldOf(RULE_SAMPLES[topic]);
    return legalMoves(field, 'me')
      .flatMap((move) => branchesOf(field, 'me', move))
      .map(({ events }) => events.flatMap((event) => (event.type === 'fired' ? event.source : [])));
  };
  expect(fired('talents')).toEqual(expect.arrayContaining([['shell', 'frenzy'], ['surge'], ['scout']]));
  expect(fired('showdown')).toEqual([['showdown']]);
});
