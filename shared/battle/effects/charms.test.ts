import { expect, test } from 'vitest';
import { contest } from '../rules/clash';
import { flatCard } from '../testing/staged';
import { CHARM_IDS, CHARMS } from './charms';
import { revealsAfterCoin, riggedCoin } from './opening';

const PLAIN = { lane: 'left', faceUp: false, called: false, blooded: false, standing: 3, fallen: 0, charms: [] };
const WINNER = { faceUp: true, blooded: true };

/** A clash of two flat cards, from the side that holds the charm. */
function clashWith(charm, { attacks = true, type = 'none', value = 5, own = {}, foe = {}, rules = [] }) {
  const holder = { party: { ...PLAIN, ...own, charms: [charm] }, card: { ...flatCard('own', value), type } };
  const other = { party: { ...PLAIN, ...foe }, card: flatCard('foe', 5) };
  const [attacker, defender] = attacks ? [holder, other] : [other, holder];
  const lanes = { from: attacker.party.lane, to: defender.party.lane };
  const met = contest(attacker.card, defender.card, lanes, {
    rules,
    attacker: attacker.party,
    defender: defender.party,
  });
  return { bonus: (attacks ? met.attack : met.defend) - value, chance: attacks ? met.chance : 1 - met.chance };
}

const DEFENDS = { attacks: false };
const BEHIND = { own: { fallen: 2 }, foe: { fallen: 1 } };

/** The bonus, a clash that gets it, and changes that each take it away. Saved runs depend on these. */
const BONUSES = {
  bellows: [1, { type: 'ember' }, { type: 'tide' }, DEFENDS],
  pearl: [1, { type: 'tide', ...BEHIND, ...DEFENDS }, { type: 'gale' }, { foe: { fallen: 2 } }],
  feather: [1, { type: 'gale', foe: { lane: 'center' } }, { type: 'dusk' }, { foe: {} }],
  rampart: [1, { type: 'stone', ...DEFENDS }, { type: 'grove' }, { attacks: true }],
  sapling: [1, { type: 'grove', own: WINNER }, { type: 'stone' }, { own: { faceUp: true } }],
  'new-moon': [2, { type: 'dusk' }, { type: 'ember' }, { own: { faceUp: true } }],
  cloak: [1, DEFENDS, { attacks: true }, { own: { faceUp: true } }],
  horn: [1, { own: { called: true } }, { own: {} }, { own: { called: true, ...WINNER } }],
  'hunters-mark': [1, { foe: { faceUp: true } }, { foe: {} }, { foe: WINNER }],
  banner: [1, { own: { faceUp: true } }, { own: {} }, { own: WINNER }],
  'first-blood': [3, DEFENDS, { own: { fallen: 1 } }, { foe: { fallen: 1 } }],
  dagger: [1, {}, DEFENDS, { foe: { faceUp: true } }],
  laurel: [2, { own: WINNER, ...DEFENDS }, { attacks: true }, { own: { faceUp: true } }],
  keystone: [1, { own: { lane: 'center' }, ...DEFENDS }, { attacks: true }, { own: {} }],
  lance: [1, {}, DEFENDS, { foe: { lane: 'center' } }],
  candle: [2, { own: { standing: 1, fallen: 4 } }, { own: { standing: 1, fallen: 3 } }],
  grudge: [1, BEHIND, DEFENDS, { foe: { fallen: 2 } }],
  sling: [1, { value: 4 }, DEFENDS, { value: 5 }],
};

test.each(CHARM_IDS.filter((id) => CHARMS[id].effect === 'value'))('%s gives its bonus just where it says', (charm) => {
  const [amount, given, ...changes] = BONUSES[charm];
  expect(clashWith(charm, given).bonus).toBe(amount);
  expect(clashWith(charm, { ...given, rules: ['reverse'] }).bonus).toBe(-amount);
  for (const change of changes) expect(clashWith(charm, { ...given, ...change }).bonus, JSON.stringify(change)).toBe(0);
});

test.each([
  ['scales', DEFENDS, 36],
  ['scales', {}, 15],
  ['loaded-die', {}, 21],
  ['loaded-die', DEFENDS, 26],
  ['horseshoe', { value: 4 }, 15],
  ['horseshoe', { value: 6, rules: ['reverse'] }, 15],
  ['horseshoe', { value: 3 }, 0],
  ['horseshoe', { value: 4, ...DEFENDS }, 0],
])('with %s, the clash %j is won %i times in 36', (charm, given, wins) => {
  expect(36 * clashWith(charm, given).chance).toBeCloseTo(wins, 9);
});

test.each([
  [['veil'], [], 'me', ['veil them left,center,right']],
  [['veil'], [], 'them', ['herald them left,center,right']],
  [['veil'], ['veil'], 'me', []],
  [['spyglass'], [], 'me', ['herald me left,center,right', 'spyglass them center and reserves']],
  [['spyglass', 'veil'], [], 'me', ['veil them left,center,right', 'spyglass them  and reserves']],
])('with %j against %j, and %s first, the coin turns up %j', (me, them, first, shown) => {
  const reveals = revealsAfterCoin({ rules: ['reserves', 'herald'], charms: { me, them } }, first);
  expect(
    reveals.map(({ source, side, lanes, reserves }) => `${source} ${side} ${lanes}${reserves ? ' and reserves' : ''}`),
  ).toEqual(shown);
});

test('a lucky coin falls to its holder, unless both hold one', () => {
  const coin = (me, them) => riggedCoin({ rules: [], charms: { me, them } })?.first;
  expect([coin([], ['lucky-coin']), coin(['lucky-coin'], ['lucky-coin'])]).toEqual(['them', undefined]);
});
