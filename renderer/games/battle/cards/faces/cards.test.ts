import CARD_EMBLEMS from 'virtual:emblems/cards';
import { beforeAll, expect, test } from 'vitest';
import { i18n } from '@renderer/i18n';
import { LANES } from '@shared/battle/content/card';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import { directionsOf, inReach } from '@shared/battle/effects/table-rules';
import { grown, printed } from '@shared/battle/gauntlet/deck';
import en from '@shared/locales/en/cards.json';
import { paintBackdrop } from '../art/backdrop';
import { backdropOf, isUsable, printedCard, talentsOf } from './card-look';
import { spokenCard } from './card-text';

beforeAll(() => i18n.global.setLocaleMessage('en', en));

test('every card has its own emblem and its words, and no other emblem is bundled', () => {
  expect(Object.keys(CARD_EMBLEMS).sort()).toEqual(FULL_DECK.map(({ emblem }) => emblem).sort());
  expect(Object.keys(en.cards.cards).sort()).toEqual(FULL_DECK.map(({ id }) => id).sort());
});

test('every rival has its words', () => {
  expect(Object.keys(en.cards.rivals).sort()).toEqual(RIVALS.map(({ id }) => id).sort());
});

test('no two cards share a sky, and every path is made of numbers', () => {
  const backdrops = FULL_DECK.map(backdropOf);
  expect(new Set(backdrops.map(({ sky, layers: [halo] }) => sky + halo.d!)).size).toBe(FULL_DECK.length);
  expect(JSON.stringify(backdrops)).not.toMatch(/NaN|undefined|Infinity/);
});

test('a third and a fourth card of one type and tier would have skies of their own', () => {
  const skies = [0, 1, 2, 3].map((place) => String(paintBackdrop(FULL_DECK[0], place).sky));
  expect(new Set(skies).size).toBe(4);
});

test.each(LANES)('in the %s lane the dimmed values are just those that no clash can use', (lane) => {
  const foes = LANES.filter((other) => inReach(lane, other));
  const lit = new Set(LANES.filter((direction) => isUsable(direction, lane)));
  expect(lit).toEqual(new Set(foes.map((foe) => directionsOf(lane, foe).attack)));
  expect(lit).toEqual(new Set(foes.map((foe) => directionsOf(foe, lane).defend)));
});

test('a card from an old replay is drawn and spoken with the values that it had', () => {
  const old = { id: 'cinder-imp', type: 'tide', attack: [1, 2, 3], defend: [4, 5, 6] } as const;
  expect(printedCard(old)).toEqual({ ...cardById('cinder-imp'), ...old, talents: [] });
  expect(spokenCard(old)).toBe(
    'Cinder Imp, Tide, tier 1. Attack: left 1, center 2, right 3. Defend: left 4, center 5, right 6.',
  );
});

test('talents alike share a sign, and the spent ones have their own', () => {
  expect(talentsOf({ talents: ['frenzy', 'blast', 'frenzy', 'frenzy'], spent: ['frenzy', 'ankh'] })).toEqual([
    { talent: 'frenzy', spent: false, count: 2 },
    { talent: 'frenzy', spent: true, count: 1 },
    { talent: 'blast', spent: false, count: 1 },
  ]);
});

test('a run’s card is compared with the printed one, whatever changed it', () => {
  const card = grown(printed(cardById('cinder-imp')), 9, -1);
  expect(printedCard(card).changes!.slice(0, 3)).toEqual([9, 9, 9]);
  expect(printedCard(card).changes!.slice(3)).toContain(-1);
  expect(spokenCard({ ...grown(card, 0, 5), talents: ['blast', 'blast'] })).toMatch(/Raised: all values\. Blast ×2: /);
});
