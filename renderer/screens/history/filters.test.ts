import { expect, test } from 'vitest';
import { changed } from './filters';

test('choosing a game drops an opponent who does not play it, and keeps the rest', () => {
  const filter = { opponent: 'pip', outcome: 'win' } as const;
  expect(changed(filter, { kind: 'battle' })).toStrictEqual({ kind: 'battle', opponent: 'pip', outcome: 'win' });
  expect(changed(filter, { kind: 'yahtzee' })).toStrictEqual({ kind: 'yahtzee', outcome: 'win' });
  expect(changed(filter, { opponent: 'all', outcome: undefined })).toStrictEqual({});
});
