import { expect, test } from 'vitest';
import { latestRules } from '../../core/definition';
import { playMove, startGame, type GameState } from '../../core/game';
import { seedFromText } from '../../core/random';
import { unwrap } from '../../core/result';
import { firstBattleSetup } from '../campaign/setups';
import { STARTER_CARDS } from '../content/catalog';
import { firstBattle } from '../definition';
import { mapTriple } from '../rules/field';
import type { BattleMove } from '../rules/model';
import { battleRules, type BattleGame } from '../rules/rules';
import { lineupsOf } from './first-battle';

type State = GameState<BattleGame>;

const { rules } = latestRules(firstBattle);
const dealt = (seed = 'one', setup = firstBattleSetup()) => startGame(rules, setup, seedFromText(seed)).state;
const viewOf = (state: State) => rules.view(state.table, 'me', false);
const after = (state: State, move: BattleMove) => unwrap(playMove(rules, state, 'me', move)).state;
const refusalOf = (state: State, move: BattleMove) => {
  const played = playMove(rules, state, 'me', move);
  return played.ok ? null : played.refusal.code;
};

function endingsFrom(state: State): State[] {
  if (state.table.outcome) return [state];
  const { attacks } = viewOf(state);
  expect(attacks.length).toBeGreaterThan(0);
  return attacks.flatMap(({ from, to }) => endingsFrom(after(state, { type: 'attack', from, to })));
}

test('the deal is the same for every seed, and is five of the starter cards', () => {
  expect(dealt('one').table.hands).toEqual(dealt('two').table.hands);
  expect(STARTER_CARDS).toEqual(expect.arrayContaining(viewOf(dealt()).hand.map(({ id }) => id)));
});

test('every lineup and every attack tell the same story, without dice, and end in a win', () => {
  const lineups = lineupsOf(viewOf(dealt()).hand);
  expect(lineups).toHaveLength(60);
  for (const cards of lineups) {
    const placed = after(dealt(), { type: 'place', lineup: mapTriple(cards, ({ id }) => id) });
    const endings = endingsFrom(placed).map(({ table }) => table);
    for (const { outcome, phase, clashes } of endings) {
      expect([outcome, phase]).toEqual(['win', 'over']);
      expect(clashes.map(({ by, winner, dice }) => [by, winner, dice])).toEqual([
        ['them', 'attacker', null],
        ['me', 'attacker', null],
        ['them', 'defender', null],
        ['me', 'attacker', null],
      ]);
      expect(clashes[1].defender).toBe(clashes[0].attacker);
    }
  }
});

test('what would spoil the story is refused, and it can be skipped to a win at any point', () => {
  const placed = after(dealt(), { type: 'place', lineup: ['hedge-sparrow', 'cinder-imp', 'shingle-crab'] });
  const { attacks, heldBack } = viewOf(placed);
  expect(heldBack!.length).toBeGreaterThan(0);
  for (const { from, to } of heldBack!) expect(refusalOf(placed, { type: 'attack', from, to })).toBe('illegal-move');
  const struck = after(placed, { type: 'attack', from: attacks[0].from, to: attacks[0].to });
  for (const state of [dealt(), placed, struck]) {
    expect(refusalOf(state, { type: 'concede' })).toBe('illegal-move');
    const skipped = after(state, { type: 'skip' });
    expect(rules.outcome(skipped.table, 'me')).toBe('win');
    expect(refusalOf(skipped, { type: 'skip' })).toBe('game-over');
  }
});

test('no other battle can be skipped', () => {
  const { state } = startGame(battleRules, { ...firstBattleSetup(), variant: 'classic' }, seedFromText('one'));
  expect(playMove(battleRules, state, 'me', { type: 'skip' }).refusal.code).toBe('illegal-move');
});

test('an imported setup whose cards do not fit the story still comes to an end', () => {
  const setup = firstBattleSetup();
  const them = setup.cards.them.map((card) => ({ ...card, attack: [9, 9, 9], defend: [9, 9, 9] }) as const);
  const state = dealt('one', { ...setup, cards: { ...setup.cards, them } });
  expect(after(state, { type: 'skip' }).table.phase).toBe('over');
});
