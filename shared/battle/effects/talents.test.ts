import { expect, test } from 'vitest';
import { FULL_DECK } from '../content/catalog';
import { battleSchemas } from '../rules/schemas';
import { evolve, underRules } from '../rules/table';
import { play } from '../testing/shorthand';
import { flatCard, PRACTICE, staged } from '../testing/staged';
import { TALENT_IDS } from './talents';

/** Saved battles depend on these. */
const CASES = {
  frenzy: [
    [['5 frenzy'], [], 'll', { next: 'me' }],
    [['5 frenzy'], [], 'll lc', { next: 'them' }],
    [['5 frenzy frenzy'], [], 'll lc', { next: 'me' }],
    [['1', '5 frenzy'], ['2'], 'll lc', { next: 'me', them: '- ? ? | ? ?' }],
  ],
  blast: [
    [['1 blast'], ['5'], 'll', { them: 'o-1 ?-1 ?-1 | ? ?' }],
    [['5 blast'], ['4 venom'], 'll', { me: '- ? ? | ? ?', them: '- ?-1 ?-1 | ? ?' }],
  ],
  inferno: [[['1', '5 inferno'], [], 'cc', { them: '?-2 - ?-2 | ? ?' }]],
  ebb: [
    [['2 ebb'], ['5 growth'], 'll', { me: '- ? ? | ? ? o1', them: 'o2 ? ? | ? ?' }],
    [['2 ebb', '9'], ['5', '1', '1'], 'll cc 0l rc ll', { me: '- o ? | ? ?' }],
  ],
  surge: [[['1', '1', '9', '1 surge'], ['5'], 'll rr 3l', { me: 'o ? o | ?', next: 'me' }]],
  undertow: [[['1', '5 undertow'], ['1', '9 scout'], '', { me: '? o ? | ? ?', them: '? - ? | ? ? o' }]],
  swoop: [
    [['5 swoop'], [], 'lr', { values: [6, 1] }],
    [['5 swoop'], [], 'll', { values: [5, 1] }],
    [['5 swoop'], [], 'lr', { values: [6, 1] }, ['long-reach']],
  ],
  scout: [[['5 scout'], [], '', { me: 'o ? ? | ? ?', them: 'o-1 ? ? | ? ?' }]],
  tailwind: [[['5 tailwind'], [], '', { me: 'o ? ? | ?1 ?1' }]],
  taunt: [
    [[], ['5 taunt'], '', { them: 'o ? ? | ? ?', attacks: 'll cl rc rr' }],
    [[], ['5 taunt'], 'll', { values: [1, 6] }],
  ],
  shell: [
    [['9 frenzy'], ['5 shell'], 'll', { them: 'o-2 ? ? | ? ?', next: 'me' }],
    [['9 frenzy'], ['5 shell'], 'll ll', { them: '- ? ? | ? ?', values: [9, 3] }],
  ],
  monument: [[['1', '5 monument'], ['4'], 'll lc', { values: [4, 6] }]],
  growth: [
    [['5 growth'], [], 'll cl', { me: 'o4 ? ? | ? ?', values: [1, 7] }],
    [['1 growth'], ['5', '5'], 'll cl', { values: [5, -1] }, ['reverse']],
  ],
  shelter: [
    [[], ['1 shelter', '1', '1 shelter'], 'cc', { values: [1, 7] }],
    [[], ['1 shelter'], 'll', { values: [1, 1] }],
  ],
  renewal: [[['1', '5 renewal'], ['4'], 'll lc', { me: 'o o ? | ? ?' }]],
  ambush: [
    [['5 ambush'], [], 'll', { values: [7, 1] }],
    [['5 ambush'], [], 'll cl', { values: [1, 5] }],
  ],
  venom: [
    [['5 growth'], ['3 venom'], 'll', { me: '- ? ? | ? ?' }],
    [['5'], ['2 venom'], 'll', { me: 'o ? ? | ? ?' }],
  ],
  gloom: [[['1', '5'], ['1', '1 gloom'], 'cl', { values: [3, 1] }]],
};

test.each(TALENT_IDS)('%s does what it says', (talent) => {
  for (const [mine, theirs, moves, expected, rules] of CASES[talent]) {
    expect(play(mine, theirs, moves, rules), moves).toMatchObject(expected);
  }
});

test('both sides lose their last card at once in a tie', () => {
  const venoms = Array(5).fill('5 venom');
  expect(play(venoms, venoms, 'll cc rr 3l 3l ll 4l 4l ll')).toMatchObject({ outcome: 'tie' });
});

test('Showdown brings the last two cards to the center, and the turn goes on', () => {
  const mine = ['9', '5 venom', '1', '5 venom', '5 venom'];
  const theirs = ['1', '6', '8', '6', '6'];
  const moves = 'll cc rr 3c 3c cc 4c 4c cc';
  expect(play(mine, theirs, moves)).toMatchObject({ outcome: 'tie' });
  expect(play(mine, theirs, moves, ['showdown'])).toMatchObject({ me: '- o - | ', them: '- o - | ', next: 'them' });
});

test('each type has two common talents, and its best card one of its own', () => {
  for (const cards of Map.groupBy(FULL_DECK, ({ type }) => type).values()) {
    const holders = [...Map.groupBy(cards, ({ talents }) => talents.join()).values()];
    expect(holders.filter(({ length }) => length === 1).map(([{ tier }]) => tier)).toEqual([5]);
    expect(holders).toHaveLength(3);
  }
  expect(new Set(FULL_DECK.flatMap(({ talents }) => talents))).toEqual(new Set(TALENT_IDS));
});

const SOURCE = { type: 'fired', source: 'ebb', side: 'me', spot: 1 };
const fired = (...changes) => ({ ...SOURCE, changes: changes.map(([verb, spot]) => ({ verb, side: 'me', spot })) });
const RECALL = fired(['recall', 0]);
const PLACED = { type: 'placed', side: 'me', lineup: ['m0', 'm1', 'm2'] };
const CLASH = { type: 'clash', by: 'me', from: 'left', to: 'left', winner: 'attacker' };

test.each([
  ['an effect that its card lacks', [{ ...fired(['mark', 0]), source: 'blast' }]],
  ['an effect that is spent twice', Array(2).fill({ ...fired(['mark', 0]), once: true })],
  ['an empty lane that is raised', [RECALL, fired(['raise', 0])]],
  ['an empty lane that is turned up', [RECALL, { type: 'revealed', side: 'me', lanes: ['left'] }]],
  ['an empty lane that fights', [RECALL, CLASH]],
  ['a reserve that is destroyed', [fired(['destroy', 3])]],
  ['a card that moves onto another', [fired(['center', 0])]],
  ['a reserve that outgrows the hand', Array(4).fill([PLACED, RECALL]).flat()],
])('a record is refused for %s', (_, events) => {
  const [mine, theirs] = ['m', 't'].map((side) =>
    [0, 1, 2, 3, 4].map((at) => ({ ...flatCard(side + at, 1), talents: ['ebb'] })),
  );
  const table = staged(mine, theirs, 'me', underRules(PRACTICE, ['talents']));
  const last = events.slice(0, -1).reduce(evolve, table);
  expect(() => evolve(last, events.at(-1))).toThrow(RangeError);
});

test('a record is refused for an effect that does nothing', () => {
  expect([RECALL, fired()].map((event) => battleSchemas.event.safeParse(event).success)).toEqual([true, false]);
});
