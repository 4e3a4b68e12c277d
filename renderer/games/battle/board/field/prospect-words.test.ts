import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { newCampaign } from '@shared/battle/campaign/campaign';
import { stakesSetup } from '@shared/battle/campaign/setups';
import type { Lane, Triple } from '@shared/battle/content/card';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { legalMoves, mapTriple } from '@shared/battle/rules/field';
import { prospectsOf } from '@shared/battle/rules/prospects';
import { fieldOf, setupOf, underRules } from '@shared/battle/rules/table';
import { view } from '@shared/battle/rules/view';
import { playAtRandom } from '@shared/battle/testing/random-play';
import { afterAttacks, flatCard, staged } from '@shared/battle/testing/staged';
import type { Side } from '@shared/core/terms';
import { describeClash } from '../common/words';
import { describeTurn } from '../narration';
import { describeProspect, describeSequels, plightOf } from './prospect-words';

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

/** What is said of every move that the player could have made in a battle against Bram. */
function sequelsIn(rules: TableRule[], seed: string): string {
  return playAtRandom(underRules(stakesSetup(newCampaign(), 'bram'), rules), seed)
    .states.map(({ table }) => ({ table, shown: view(table, 'me', false) }))
    .filter(({ shown }) => shown.turn === 'me')
    .flatMap(({ table, shown }) => legalMoves(fieldOf(table), 'me').map((move) => describeSequels(shown, move)))
    .join('\n');
}

test('a move that loses the battle says so, though a hidden talent might change it', () => {
  expect(sequelsIn(['reserves', 'talents', 'showdown'], 't7')).toContain(
    'hidden talents permitting, you lose the battle.',
  );
});

test('the replies include a call that the rival may make', () => {
  expect(sequelsIn(['reserves'], 't0')).toContain('After the call, Bram Ironside may call a reserve, or attack: ');
});

test('each reply is told with its fate, where that is known', () => {
  const told = describeSequels(seen([5, 1, 5], 'me'), { type: 'attack', from: 'center', to: 'center' });
  expect(told).toContain('left to left, an unknown value against 5;');
  const later = seen([5, 1, 3], 'them', ['center', 'center']);
  expect(describeSequels(later, { type: 'attack', from: 'left', to: 'center' })).toMatch(
    /If yours loses.*center to right, 5 against 3, and wins;/,
  );
});
