import { expect, test } from 'vitest';
import { RequestError } from '../operation';
import { operations } from './ops';

const score = operations['yahtzee.score'];
const advise = operations['yahtzee.advise'];
const position = {
  dice: [4, 4, 6, 6, 3],
  rerolls: 2,
  turnsLeft: 2,
  used: ['pair', 'three', 'mess'],
  theirUsed: ['pair', 'three', 'yahtzee', 'mess'],
  lead: -19,
};

test('yahtzee.score scores a roll, whatever the case of the categories', () => {
  expect(score({ dice: [6, 6, 4, 6, 4], used: [' Three '] })).toEqual({ category: 'mess', points: 26 });
  expect(score({ dice: [1, 2, 3, 4, 6], used: ['mess'] })).toEqual({ category: null, points: 0 });
});

test("yahtzee.advise gives master's keep and its share", () => {
  expect(advise(position)).toEqual({ keep: [6, 6], share: expect.closeTo(0.16825755, 6) });
});

test.each([
  ['dice', [1, 2, 3, 4]],
  ['dice', [1, 2, 3, 4, 7]],
  ['rerolls', 0],
  ['turnsLeft', 11],
  ['used', ['pair', 'pair']],
  ['theirUsed', ['straight']],
  ['lead', 0.5],
])('yahtzee.advise names the field when %s is %j', (field, value) => {
  const ask = () => advise({ ...position, [field]: value });
  expect(ask).toThrow(RequestError);
  expect(ask).toThrow(field);
});
