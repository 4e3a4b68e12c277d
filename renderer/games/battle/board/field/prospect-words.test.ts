import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import type { Lane, Triple } from '@shared/battle/content/card';
import { mapTriple } from '@shared/battle/rules/field';
import { prospectsOf } from '@shared/battle/rules/prospects';
import { setupOf } from '@shared/battle/rules/table';
import { view } from '@shared/battle/rules/view';
import { afterAttacks, flatCard, staged } from '@shared/battle/testing/staged';
import type { Side } from '@shared/core/terms';
import { describeClash } from '../common/words';
import { describeTurn } from '../narration';
import { describeProspect, plightOf } from './prospect-words';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await setLanguage('en');

const card = (id: string, value: number) => ({ ...flatCard(id, value), type: 'ember' as const });
const THEIRS = [card('gloam-bat', 4), card('cellar-rat', 5), card('russet-fox', 6)] as const;
const DECK = [...THEIRS, card('moss-frog', 2), card('moon-jelly', 8)];
const MINE = { left: 'bold-acorn', center: 'cinder-imp', right: 'shingle-crab' };

function seen(values: Triple<number>, first: Side, ...attacks: [Lane, Lane][]) {
  const mine = mapTriple(values, (value, lane) => card(MINE[lane], value));
  const table = staged(mine, THEIRS, first, setupOf('pip', 'easy', { me: mine, them: DECK }));
  return view(afterAttacks(table, ...attacks), 'me', false);
}

test('an attack on a face-down card is told with every card that it could be', () => {
  const table = seen([9, 5, 1], 'me');
  const told = prospectsOf(table).map((prospect) => describeProspect(prospect, table));
  expect(told[2]).toBe(
    'Attack it: your 5 against a hidden value. Of the 5 cards that it could be, you beat 2, tie with 1 and lose to 2. ' +
      'Lower shields: Moss Frog 2 and Gloam Bat 4. Equal shields: Cellar Rat 5. Higher shields: Russet Fox 6 and Moon Jelly 8.',
  );
  expect(told[0]).toContain('A sure win, whichever card it is.');
  expect(told[6]).toContain('A sure loss, whichever card it is.');
});

test('a turn with no choice, or no hope, says that there is no passing', () => {
  expect(plightOf(seen([9, 5, 1], 'me'))).toBeNull();
  expect(describeTurn(seen([1, 1, 1], 'me'))).toContain('Every attack is sure to lose, and there is no passing.');
  const cornered = seen([1, 1, 7], 'them', ['left', 'left'], ['right', 'center'], ['left', 'center']);
  expect(plightOf(cornered)).toBe('forced');
});

test('the rival’s forced attack is named before and after', () => {
  const opening: [Lane, Lane][] = [
    ['left', 'left'],
    ['left', 'center'],
    ['right', 'center'],
  ];
  expect(plightOf(seen([1, 1, 7], 'me', ...opening))).toBe('theyForced');
  const after = seen([1, 1, 7], 'me', ...opening, ['right', 'right']);
  expect(after.clashes.map((clash) => describeClash(clash, after).startsWith('A forced attack.'))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});
