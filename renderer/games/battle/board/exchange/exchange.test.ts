import { describe, expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { newCampaign, type Campaign } from '@shared/battle/campaign/campaign';
import { stakesSetup } from '@shared/battle/campaign/setups';
import { strengthOf } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { rivalById } from '@shared/battle/content/rivals';
import { durationOf } from '../common/timing';
import { sampleBattle } from '../testing/battles';
import { exchangeScene, giftIsNext, homeAside, ownedNow, prizesOf, talentsAreTaught } from './prizes';
import { climbAfter, comparePrize, describeExchangeEvent, describeGain } from './words';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await setLanguage('en');

const [CAPTIVE, ...OWNED] = FULL_DECK.map(({ id }) => id)
  .filter((id) => !rivalById('pip').deck.includes(id))
  .slice(0, 8);
const play = (campaign: Campaign, seed: string) => sampleBattle(campaign, stakesSetup(campaign, 'pip'), seed);
const resultOf = ({ frames }: ReturnType<typeof play>) => frames.at(-1)!.view;

const BATTLES = Array.from({ length: 180 }, (_, at) => {
  const pip = { wins: at % 2, ties: at % 3, captives: at % 5 < 2 ? [CAPTIVE] : [] };
  return play({ ...newCampaign(), owned: OWNED, rivals: { pip } }, `battle ${at}`);
});
const FRAMES = BATTLES.flatMap(({ frames }) => frames);
const offers = FRAMES.filter(({ event }) => event.type === 'offered');

test('all that is on offer is shown, strongest first', () => {
  expect(offers.length).toBeGreaterThan(2);
  for (const { view } of offers) {
    const cards = prizesOf(view).map(({ card }) => card);
    expect(cards.map(({ id }) => id).sort()).toEqual(view.exchange.offer.toSorted());
    expect(cards.map(strengthOf)).toEqual(cards.map(strengthOf).sort((a, b) => b - a));
  }
});

test.each([
  [
    [9, 9, 9],
    [9, 9, 9],
    'Stronger than every card in your deck. It would be your best on the left, in the center, and on the right.',
  ],
  [[1, 1, 9], [1, 1, 9], 'Stronger than 1 of the 2 cards in your deck. It would be your best on the left.'],
  [[3, 3, 3], [3, 3, 3], 'No stronger than any card in your deck.'],
])('beside a deck of threes and fives, %j and %j is: %s', (attack, defend, words) => {
  const even = (id: string, value: number) => ({ id, attack: [value, value, value], defend: [value, value, value] });
  const cards = {
    me: [even('a', 3), even('b', 5)],
    them: [{ id: 'prize', attack, defend }, even('c', 6), even('d', 7)],
  };
  const view = { setup: { cards, stakes: null, tableRules: [] }, exchange: { offer: ['prize'], freed: [] } };
  expect(comparePrize(prizesOf(view)[0], view)).toBe(words);
});

describe('a humble card with a good talent, beside cards of its strength and above', () => {
  const owned = ['hedge-sparrow', 'runaway-kite', 'shingle-crab', 'reef-lancer', 'russet-fox'];
  function wordsAfter(rivalId: string, wins: number, houseRules: boolean, isTaught = true) {
    talentsAreTaught.value = isTaught;
    const setup = stakesSetup({ ...newCampaign(), owned }, rivalId, houseRules);
    const scored = { before: { wins, ties: 0 }, opened: null };
    const prize = rivalId === 'pip' ? 'cellar-rat' : 'wick-sprite';
    const view = { setup, exchange: { offer: [prize], freed: [], scored } };
    return comparePrize(prizesOf(view)[0], view);
  }

  test.each([
    ['under Talents', 'bram', 0, true],
    ['in Classic, from a rival whose house has them', 'bram', 0, false],
    ['on a return to the first rival', 'pip', 2, false],
  ])('is not dismissed %s', (_, ...battle) => {
    expect(wordsAfter(...battle)).toMatch(/^Under Talents, it outplays/);
  });

  test.each([
    ['pip', 0],
    ['pip', 2],
    ['bram', 0],
  ])('is judged by its values alone until Talents is taught: %s, after %i wins', (rivalId, wins) => {
    expect(wordsAfter(rivalId, wins, false, false)).toMatch(/^No stronger than any card(?!.*Talents)/);
  });
});

test.each([
  [[0, 0], [0, 1], 'You earn half a star'],
  [[0, 1], [1, 1], 'You earn a star'],
  [[1, 1], [2, 1], 'That makes two stars'],
  [[2, 0], [3, 0], null],
])('from %j wins and ties to %j: %s', (from, to, words) => {
  const [before, after] = [from, to].map(([wins, ties]) => ({ wins, ties }));
  expect(describeGain({ before, after, opened: null, lossRun: 0 })).toBe(words);
});

test('a prize is compared with the captives that have just come home too', () => {
  const captive = FULL_DECK.findLast(({ tier }) => tier === 5)!;
  const campaign = { ...newCampaign(), owned: OWNED, rivals: { pip: { wins: 0, ties: 0, captives: [captive.id] } } };
  const frames = Array.from({ length: 10 }, (_, at) => play(campaign, `home ${at}`).frames).flat();
  const { view } = frames.find(({ event }) => event.type === 'offered')!;
  const deck = FULL_DECK.filter(({ id }) => id === captive.id || OWNED.includes(id)).map(strengthOf);
  for (const prize of prizesOf(view)) {
    expect(prize.below).toBe(deck.filter((strength) => strength > strengthOf(prize.card)).length);
    expect(comparePrize(prize, view)).not.toMatch(/every card|of the 7/);
  }
});

test('the table counts the collection as the campaign does', () => {
  for (const { frames, after } of BATTLES) expect(ownedNow(frames.at(-1)!.view).sort()).toEqual(after.owned.toSorted());
});

test('a gift that is promised for the next win comes with it', () => {
  const promised = BATTLES.filter((battle) => giftIsNext(resultOf(battle)));
  expect(promised.length).toBeGreaterThan(10);
  const wins = promised
    .map(({ after }, at) => resultOf(play(after, `next ${at}`)))
    .filter(({ outcome }) => outcome === 'win');
  expect(wins.length).toBeGreaterThan(0);
  for (const view of wins) expect([view.exchange.gift === null, giftIsNext(view)]).toEqual([false, false]);
});

test('each gain has its moment and its words, and what changes nothing has neither', () => {
  const moments = { prize: 'won', gift: 'gift', freed: 'home', captured: 'lost', offered: 'offer' };
  const met = new Set();
  for (const { event, view } of FRAMES) {
    if (event.type === 'scored') {
      expect(exchangeScene(view, event)).toBe(event.opened ? 'opened' : null);
      expect(durationOf(event) > 0).toBe(describeExchangeEvent(event, view) !== null);
    } else if (event.type in moments && event.card !== null)
      expect(exchangeScene(view, event)).toBe(moments[event.type]);
    met.add(exchangeScene(view, event));
  }
  expect(met).toEqual(new Set([null, 'opened', ...Object.values(moments)]));
});

test('only the battle that beats a rival is praised for it', () => {
  const scored = BATTLES.map(resultOf).filter(({ exchange }) => exchange.scored);
  const praised = scored.filter((view) => climbAfter(view, view.exchange.scored).goal === 'Well played');
  expect(new Set(praised.map(({ outcome }) => outcome))).toEqual(new Set(['win', 'tie']));
});

test('at rest, a tie keeps its field, several gains stand together, and captives are shown once', () => {
  const results = BATTLES.map(resultOf);
  expect(results.some(({ exchange }) => exchange.prize && exchange.gift)).toBe(true);
  for (const view of results) {
    const { prize, gift, freed } = view.exchange;
    const scene = exchangeScene(view, null);
    if (view.outcome === 'tie') expect(scene).toBeNull();
    if (prize && gift) expect(scene).toBe('spoils');
    if (freed.length > 0) expect(homeAside(view, null)).toEqual(scene === 'home' ? [] : freed);
  }
});
