import { describe, expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { cardById } from '@shared/battle/content/catalog';
import { printed } from '@shared/battle/gauntlet/deck';
import { CHAMPIONS } from '@shared/battle/gauntlet/difficulty';
import { runRules, runSetup } from '@shared/battle/gauntlet/rules';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { framesOf } from '@shared/core/game';
import { LANGUAGES } from '@shared/locales';
import { kinOf } from '../road/kinship';
import { championSays } from '../road/words';
import { cardCues, charmCues, stopCues } from './cues';
import { choiceOf, NOTHING_PICKED, pickedAt, pickingFrom, withValue } from './picking';
import { presenter } from './presenter';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });

const cards = (...ids: string[]) => ids.map((id) => printed(cardById(id)));
const KIT = {
  deck: cards('cinder-imp', 'forge-hound', 'pebble-snail', 'moss-frog'),
  charms: ['bellows', 'veil'],
} as const;
const texts = (cues) => cues.map(({ text, apt }) => (apt ? `${text} *` : text));

test.each(LANGUAGES)('every moment of a run, and every champion, has its words in %s', async (language) => {
  await setLanguage(language);
  const scripts = [
    {
      outcomes: ['loss', 'tie', ...ALL_WINS],
      rewards: ['card', 'charm', 'honing', 'card', 'charm'],
    },
    { outcomes: ['loss', 'loss', 'loss'] },
  ] as const;
  const said = CHAMPIONS.flatMap(({ rivalId }) =>
    (['title', 'greeting', 'beaten', 'victorious'] as const).map((part) => championSays(rivalId, part)),
  );
  for (const script of scripts) {
    const events = scriptRun(script).flatMap(({ entry }) => entry.events);
    for (const frame of framesOf(runRules, runRules.lay(runSetup(1)), events, 'me', false)) {
      const words = presenter.describeEvent(frame);
      if (!['battle', 'rise'].includes(frame.event.type)) expect(words, frame.event.type).toBeTruthy();
      said.push(words ?? '', presenter.describeTable(frame.view), presenter.describeTurn(frame.view) ?? '');
    }
  }
  expect(said.filter((words) => /gauntlet\.|undefined|[{}|]/.test(words))).toEqual([]);
});

test('cues tie an offer to the deck and the charms', async () => {
  await setLanguage('en');
  expect(texts(cardCues(cardById('pyre-wyrm'), KIT))).toEqual(['Attacker', 'Suits Bellows *']);
  expect(texts(cardCues(cardById('crag-ram'), KIT))).toEqual(['Defender', 'Joins 1 Stone card *']);
  expect(texts(cardCues(cardById('old-fathom'), KIT))).toEqual(['Best in the right lane']);
  expect(texts(cardCues(cardById('nightshade-cobra'), KIT))).toEqual(['Peaks and gaps']);
  expect(texts(charmCues('banner', { ...KIT, charms: ['bellows', 'dagger'] }))[1]).toBe('Pairs with 2 charms *');
  expect(texts(charmCues('rampart', KIT))).toEqual(['Helps 1 of your 4 cards']);
  expect(texts(charmCues('horn', KIT))).toEqual(['Works with any card', 'Pairs with Veil *']);
  const against = (deck, ...rules) => texts(stopCues({ deck, rules, charms: [] } as never, { ...KIT, charms: [] }))[0];
  expect(against(KIT.deck)).toBe('Even: you win 50% of clashes');
  expect(against(cards('heartwood-oak'))).toMatch(/^Far behind: you win \d+% of clashes$/);
  expect(against(cards('heartwood-oak'), 'reverse')).toMatch(/^Far ahead: .* \*$/);
});

test('a new card lights up its type, a card to hone itself alone, and a charm its cards and partners', () => {
  expect(kinOf(cards('pyre-wyrm')[0], KIT)).toEqual(['cinder-imp', 'forge-hound', 'bellows']);
  expect(kinOf(KIT.deck[0], KIT)).toEqual(['cinder-imp', 'bellows']);
  expect(kinOf('rampart', KIT)).toEqual(['pebble-snail']);
  expect(kinOf('horn', KIT)).toEqual(['veil']);
});

describe('a reward half chosen', () => {
  const honing = { ...KIT, offer: { kind: 'honing', cards: cards('moss-frog', 'pyre-wyrm') } } as const;

  test('suggests the highest values under 9, and keeps the last two that are chosen', () => {
    const picking = pickedAt(honing, 1, NOTHING_PICKED);
    expect(choiceOf(honing, picking)).toEqual({ type: 'hone', card: 'pyre-wyrm', values: [0, 2] });
    expect(withValue(picking, 5)).toEqual([1, null, 2, 5]);
    expect(choiceOf(honing, withValue(picking, 0))).toBeNull();
  });

  test('waits for a card to drop from a deck that is full by the run’s own limit', () => {
    const offer = { kind: 'card', cards: cards('crag-ram') } as const;
    const full = { ...KIT, offer, limits: { deck: KIT.deck.length } };
    expect(choiceOf(full, [0, null])).toBeNull();
    expect(choiceOf(full, [0, 'cinder-imp'])).toEqual({ type: 'add', card: 'crag-ram', drop: 'cinder-imp' });
  });

  test('comes back without whatever does not fit the offer', () => {
    expect(pickingFrom([2, null], honing)).toBeNull();
    expect(pickingFrom([1, 'nobody', 1, 3, 3, 'x', 9], honing)).toEqual([1, null, 3]);
  });
});
