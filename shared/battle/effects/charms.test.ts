import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANES, strengthOf } from '../content/card';
import { cardById } from '../content/catalog';
import { dressed } from '../gauntlet/deck';
import { chanceOf, contestOf } from '../rules/clash';
import { opening, placedField } from '../rules/field';
import { Fight, startersUnder } from '../rules/fight';
import { play } from '../testing/shorthand';
import { flatCard } from '../testing/staged';
import { CHARM_IDS, CHARMS, RUN_CHARM_IDS } from './charms';
import { TABLE_RULES } from './table-rules';
import { TALENT_IDS } from './talents';

const WINNER = { faceUp: true, blooded: true };
const HAND = [...'abcde'].map((id) => flatCard(id, 5));
const fieldUnder = (terms) => placedField(terms, { me: HAND, them: HAND });

function posed(team, card, { lane = 'left', fallen = 0, ...stance }) {
  const unit = Object.assign(team.row[LANES.indexOf(lane)], stance);
  team.left -= fallen;
  unit.become(card);
  return unit;
}

/** A clash of two flat cards, from the side that holds the charm. */
function clashWith(
  charm,
  { attacks = true, type = 'none', value = 5, own = {}, foe = {}, rules = [], them = [], old },
) {
  const terms = { rules: ['reserves', ...rules], charms: { me: [charm], them }, oldCharms: old };
  const fight = Fight.on(fieldUnder(terms));
  const pair = [posed(fight.me, { ...flatCard('own', value), type }, own), posed(fight.them, flatCard('foe', 5), foe)];
  const met = contestOf(...(attacks ? pair : pair.toReversed()), terms);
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
  candle: [2, { own: { fallen: 4 } }, { own: { fallen: 3 } }],
  grudge: [1, BEHIND, DEFENDS, { foe: { fallen: 2 } }],
  sling: [1, { value: 4 }, DEFENDS, { value: 5 }],
  'war-drum': [1, {}, DEFENDS],
  briar: [1, DEFENDS, { attacks: true }],
  requiem: [-2, {}, DEFENDS],
  'falcon-hood': [6, { foe: { marks: -2 } }, { foe: { marks: 2 } }],
  'blood-pact': [2, DEFENDS],
};

test.each(Object.entries(BONUSES))('%s gives its bonus just where it says', (charm, [amount, given, ...changes]) => {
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
  ['horseshoe', { them: ['scales'] }, 15],
  // As saved runs of the second release have it.
  ['horseshoe', { them: ['scales'], old: true }, 0],
  ['wishbone', { value: 2 }, 21],
  ['wishbone', { value: 1 }, 0],
  ['jesters-cap', { value: 3 }, 21],
  ['horseshoe', { value: 3 }, 0],
  ['horseshoe', { value: 4, ...DEFENDS }, 0],
])('with %s, the clash %j is won %i times in 36', (charm, given, wins) => {
  expect(36 * clashWith(charm, given).chance).toBeCloseTo(wins, 9);
});

test.each([
  [['veil'], [], 'me', ['veil them left,center,right']],
  [['veil'], [], 'them', ['herald them left,center,right']],
  [['veil'], ['veil'], 'me', []],
  [['shroud'], [], 'me', []],
  [['veil'], ['shroud'], 'me', []],
  [[], ['black-veil'], 'them', ['black-veil me left,center,right']],
  [[], ['hawk-eye'], 'them', ['herald them left,center,right', 'hawk-eye me left,center,right and reserves']],
  [['spyglass'], [], 'me', ['herald me left,center,right', 'spyglass them center and reserves']],
  [['spyglass', 'veil'], [], 'me', ['veil them left,center,right', 'spyglass them  and reserves']],
])('with %j against %j, and %s first, the coin turns up %j', (me, them, first, shown) => {
  const reveals = opening(fieldUnder({ rules: ['reserves', 'herald'], charms: { me, them } }), first).events;
  expect(
    reveals.map(({ source, side, lanes, reserves }) => `${source} ${side} ${lanes}${reserves ? ' and reserves' : ''}`),
  ).toEqual(shown);
});

/** My charms, both sides' cards, the moves and what comes of them, in the shorthand of `play`. */
const MOMENTS = [
  [['trellis'], ['1', '5'], [], 'cc', { me: '?2 o ?2 | ? ?' }],
  [['conch'], [], ['5'], 'll rr 3l', { me: '?2 ? o | ?' }],
  [['tide-bell'], [], ['5'], 'll rr 3l', { me: '? ?2 o2 | ?' }],
  [['net'], [], ['5'], 'll rr 3l', { them: 'o-3 ? - | ? ?' }],
  [['urn'], [], ['5'], 'll', { me: '- ? ? | ?1 ?1' }],
  [['heirloom'], ['1', '5 growth'], ['9', '1'], 'cc lc', { me: '?2 - ?2 | ?2 ?2' }],
  [['heirloom'], [], ['5'], 'll', { me: '- ? ? | ? ?' }],
  [['gold-seam'], ['1 ebb'], ['5'], 'll', { me: '- ? ? | ? ? o5' }],
  [['bedrock'], ['5', '1', '1 shell'], ['1', '1', '5'], 'll rr', { me: 'o ? o | ? ?' }],
  [['sunstone'], ['1', '5 growth'], ['8', '1'], 'cc lc', { values: [8, 9] }],
  [['briar'], ['5', '5'], [], 'll cc', { them: '- - ?-2 | ? ?' }],
  [['briar'], ['5', '1 shell'], ['1', '5'], 'll cc', { them: '- o-2 ?-2 | ? ?' }],
  [['sickle'], ['1 blast blast'], ['5'], 'll', { them: '- ?-2 ?-2 | ? ?' }],
  // Each card that it reaps has its own say.
  [['sickle'], ['1 blast blast blast'], ['5', '1 blast'], 'll', { them: '- - - | ? ?', me: '- ?-1 ?-1 | ? ?' }],
  [['hemlock'], ['1 venom'], ['6'], 'll', { them: '- ? ? | ? ?' }],
  [['hemlock'], ['1 venom'], ['7'], 'll', { them: 'o ? ? | ? ?' }],
  [['hemlock'], [], ['2'], 'll', { them: 'o ? ? | ? ?' }],
  [['spurs'], ['5'], [], 'lc', { next: 'me' }],
  [['spurs'], ['5'], [], 'll', { next: 'them' }],
  [['totem'], ['5 blast venom blast'], [], 'll', { values: [6, 1] }],
  [['glass-blade'], ['5', '5'], [], 'll cc', { values: [1, 3] }],
  [['tower-shield'], ['5', '5'], [], 'll cc', { values: [1, 8] }],
  [['ankh'], [], ['9', '9', '9'], 'll cc rr', { me: '- - - | ? ?' }],
];

test.each(MOMENTS)('with %j, %j against %j and the moves %s', (charms, mine, theirs, moves, expected) => {
  expect(play(mine, theirs, moves, [], charms)).toMatchObject(expected);
});

test('an ankh saves the last card, and only once', () => {
  const fight = Fight.on(fieldUnder({ rules: ['reserves'], charms: { me: ['ankh'], them: [] } }));
  Object.assign(fight.me, { left: 1, reserve: [] });
  const fates = [0, 1].map(() => {
    fight.mover = fight.me;
    fight.make(0, false);
    return [fight.me.row[0].destroyed, fight.me.row[0].marks];
  });
  expect(fates).toEqual([
    [false, 2],
    [true, 2],
  ]);
});

test.each([
  [['echo'], 'cinder-imp', 'blast blast'],
  [['war-drum', 'echo'], 'cinder-imp', 'blast blast frenzy'],
  [['wildfire', 'spurs'], 'cinder-imp', 'blast swoop growth'],
  [['wildfire', 'lantern'], 'cinder-imp', 'blast scout'],
  [['tinderbox', 'powder-keg'], 'pebble-snail', 'shell blast blast'],
  [['driftwood', 'shroud'], 'bold-acorn', 'growth ambush ebb'],
  [['nettle', 'requiem'], 'moss-frog', 'growth venom monument'],
  [['nettle'], 'thicket-boar', 'growth'],
  [['nettle', 'echo'], 'gloam-bat', 'venom'],
  [
    ['sceptre', 'first-flame', 'hothouse', 'bedrock', 'press-gang'],
    'gloam-bat',
    'venom surge shell growth inferno monument',
  ],
])('in whatever order %j are held, %s fights with %s', (charms, id, talents) => {
  for (const held of [charms, charms.toReversed()])
    expect(dressed({ deck: [cardById(id)], charms: held, coins: 0 })[0].talents.join(' ')).toBe(talents);
});

test('coins and a shared type are lent as values', () => {
  const deck = ['bold-acorn', 'bramble-hog', 'moss-frog', 'russet-fox', 'gloam-bat'].map(cardById);
  const gains = (charms, coins) =>
    dressed({ deck, charms, coins }).map((card, at) => (strengthOf(card) - strengthOf(deck[at])) / 6);
  expect(gains(['coat-of-arms'], 149)).toEqual([1, 1, 1, 1, 0]);
  expect(gains(['coat-of-arms', 'dragon-scale'], 149)).toEqual([3, 3, 3, 3, 2]);
});

test('at most a third of the charms that a run offers are a plain bonus', () => {
  const plain = RUN_CHARM_IDS.filter((id) => CHARMS[id].every((effect) => effect.on === 'value' || effect.values));
  expect(3 * plain.length).toBeLessThanOrEqual(RUN_CHARM_IDS.length);
});

test('a lucky coin falls to its holder, unless both hold one', () => {
  const coin = (me, them) => startersUnder({ rules: [], charms: { me, them } });
  expect([coin([], ['lucky-coin']), coin(['lucky-coin'], ['lucky-coin'])]).toEqual([['them'], ['me', 'them']]);
});

test('a bonus never lowers the chance of winning a clash', async () => {
  const side = fc.record({
    charms: fc.subarray(CHARM_IDS, { maxLength: 4 }),
    // These are the ones that change how a clash is decided, so they must meet often.
    verdicts: fc.subarray(['scales', 'horseshoe', 'loaded-die']),
    talents: fc.subarray(TALENT_IDS, { maxLength: 3 }),
    value: fc.integer({ min: 3, max: 7 }),
    stance: fc.record({
      lane: fc.constantFrom(...LANES),
      faceUp: fc.boolean(),
      blooded: fc.boolean(),
      fallen: fc.nat(4),
    }),
  });
  const property = fc.property(fc.subarray(TABLE_RULES), side, side, (rules, mine, theirs) => {
    const sides = [mine, theirs];
    const [me, them] = sides.map(({ charms, verdicts }) => [...new Set([...charms, ...verdicts])]);
    const terms = { rules, charms: { me, them } };
    const fight = Fight.on(fieldUnder(terms));
    const [own, foe] = sides.map(({ value, talents, stance }, at) =>
      posed(at ? fight.them : fight.me, { ...flatCard('card', value), talents }, stance),
    );
    for (const won of [() => chanceOf(own, foe, terms), () => 1 - chanceOf(foe, own, terms)]) {
      const chances = Array.from({ length: 25 }, (_, at) => ((own.marks = at - 12), won()));
      expect(chances).toEqual(chances.toSorted((a, b) => a - b));
    }
  });
  await fc.assert(property, { numRuns: 1000 });
});
