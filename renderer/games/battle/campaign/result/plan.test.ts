import { describe, expect, test } from 'vitest';
import { deckOf, giftId, newCampaign, type Campaign } from '@shared/battle/campaign/campaign';
import { byStrength } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { rivalById, RIVALS } from '@shared/battle/content/rivals';
import { CHAPTERS, LESSONS } from '@shared/battle/lessons/lessons';
import { sampleBattles } from '../../board/testing/battles';
import { chapterFor, helpAgainst, rivalAfter, stakeAgainst } from './plan';

const PIP = rivalById('pip');
const STRONGEST_FIRST = FULL_DECK.toSorted(byStrength).map(({ id }) => id);
const OTHERS = STRONGEST_FIRST.filter((id) => !PIP.deck.includes(id));
const WEAK = OTHERS.slice(-7);
const GIVEN = { [giftId('pip')]: null };

function campaignWith(pip: object, change: Partial<Campaign> = {}): Campaign {
  return { ...newCampaign(), owned: WEAK, rivals: { pip: { wins: 0, ties: 0, captives: [], ...pip } }, ...change };
}

describe('after a battle', () => {
  test.each([
    ['a captive comes first', { wins: 1, captives: [OTHERS[0]] }, {}, { kind: 'captive', card: OTHERS[0] }, null],
    ['the next rung is closed', { wins: 1 }, {}, { kind: 'open', rivalId: 'marla' }, null],
    ['it was open already', { wins: 1 }, { opened: ['marla'] }, { kind: 'beat', rivalId: 'pip' }, null],
    ['the gift is one win away', { wins: 1, ties: 2 }, {}, { kind: 'gift', card: PIP.signature }, null],
    ['only cards are left', { wins: 2 }, { paid: GIVEN }, { kind: 'cards', count: PIP.deck.length }, 'marla'],
    ['nothing is left', { wins: 2 }, { paid: GIVEN, owned: PIP.deck }, null, 'marla'],
  ])('%s', (_, pip, change, stake, other) => {
    const campaign = campaignWith(pip, change);
    expect([stakeAgainst(campaign, 'pip'), rivalAfter(campaign, 'pip', null)]).toEqual([stake, other]);
  });

  test('a rival who has just opened comes before a gift', () => {
    expect(rivalAfter(campaignWith({ wins: 1, ties: 2 }), 'pip', 'marla')).toBe('marla');
  });

  test('once the ladder is done, a rival is played until its cards are won, and then nobody is pressed', () => {
    const rivals = Object.fromEntries(RIVALS.map(({ id }) => [id, { wins: 2, ties: 0, captives: [] }]));
    expect(rivalAfter({ ...newCampaign(), owned: WEAK, rivals }, 'isaude', null)).toBeNull();
    expect(rivalAfter({ ...newCampaign(), owned: STRONGEST_FIRST, rivals }, 'pip', null)).toBeNull();
  });
});

describe('help', () => {
  const kindsFor = (campaign: Campaign, best = deckOf(campaign)) =>
    [2, 3, 4, 5, 6, 7].map((lossRun) => helpAgainst({ ...campaign, lossRun }, 'marla', best)?.kind ?? null);

  test('begins with the third loss, and takes each kind that applies in turn', () => {
    const kinds = kindsFor(campaignWith({ wins: 1, ties: 2 }), WEAK.slice(1));
    expect(kinds).toEqual([null, 'lesson', 'deck', 'gift', 'practice', 'lesson']);
  });

  test('sorts a crowded deck before it teaches', () => {
    const kinds = kindsFor(campaignWith({}, { owned: OTHERS.slice(-13) }), WEAK);
    expect(kinds.slice(1, 3)).toEqual(['deck', 'lesson']);
  });

  test('leads to the first unsolved lesson of the chapter that fits the loss', () => {
    const views = sampleBattles(40).map(({ frames }) => frames.at(-1)!.view);
    expect(views.map(chapterFor)).toEqual(expect.arrayContaining(['counting', 'forcing']));
    const [solved, lesson] = CHAPTERS.find(({ id }) => id === 'forcing')!.lessons;
    const campaign = campaignWith({}, { lossRun: 3, lessons: [solved.id] });
    expect(helpAgainst(campaign, 'bram', WEAK, false, 'forcing')).toEqual({ kind: 'lesson', lesson });
  });

  test('names the strongest card below that would improve the deck', () => {
    const best = STRONGEST_FIRST.find((id) => PIP.deck.includes(id));
    const campaign = campaignWith({ wins: 2 }, { paid: GIVEN, lossRun: 4 });
    expect(helpAgainst(campaign, 'marla', WEAK)).toEqual({ kind: 'card', rivalId: 'pip', card: best });
  });

  test('offers nothing that would not help', () => {
    const done = { paid: GIVEN, owned: STRONGEST_FIRST.slice(0, 10), lessons: LESSONS.map(({ id }) => id) };
    expect(new Set(kindsFor(campaignWith({ wins: 2 }, done)))).toEqual(new Set([null, 'practice']));
  });
});
