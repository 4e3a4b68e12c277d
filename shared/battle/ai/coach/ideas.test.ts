import { expect, test } from 'vitest';
import { knowledge } from '../../rules/view';
import { underRules } from '../../rules/table';
import { afterAttacks, flatCard, PRACTICE, staged } from '../../testing/staged';
import { explain } from './ideas';

test('a reason names no card that a called Scout has yet to turn up', () => {
  const cardsOf = (side, values) => values.map((value, at) => flatCard(side + at, value));
  const me = cardsOf('m', [1, 1, 2, 1, 3]).with(3, { ...flatCard('scout', 9), talents: ['scout'] });
  const them = cardsOf('t', [2, 2, 1, 1, 1]);
  const setup = { ...underRules(PRACTICE, ['talents']), cards: { me, them } };
  // My left lane is emptied, and the card across from it stays face down.
  const table = afterAttacks(staged(me, them, 'me', setup), ['left', 'center'], ['right', 'right']);
  const choices = [
    { move: { type: 'call', card: 'scout', lane: 'left' }, share: 0.9 },
    { move: { type: 'call', card: 'm4', lane: 'left' }, share: 0.5 },
  ];
  const rows = [them[0], them[3], them[4]].map((guess) => ({ cards: [guess, them[1], them[2]], chance: 1 / 3 }));
  expect(explain(knowledge(table, 'me'), choices, rows).idea).toEqual({ name: 'compare' });
});
