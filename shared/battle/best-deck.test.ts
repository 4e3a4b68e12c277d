import { expect, test } from 'vitest';
import { sparringWith } from './ai/lending';
import { bestDeck } from './best-deck';
import { newCampaign } from './campaign/campaign';
import { houseRulesOf } from './campaign/houses';
import { suggestDeck } from './campaign/suggest';
import { FULL_DECK, STARTER_CARDS } from './content/catalog';
import { rivalById } from './content/rivals';

const ALL = FULL_DECK.map(({ id }) => id);
const owning = (owned: readonly string[]) => ({ ...newCampaign(), owned });

test('without Talents it is the deck that values suggest', () => {
  for (const rules of [[], houseRulesOf('marla')]) {
    expect(bestDeck(owning(ALL), 'marla', rules)).toEqual(suggestDeck(owning(ALL), 'marla', rules));
  }
});

test('a collection with nothing to bench is its own deck', () => {
  expect(bestDeck(newCampaign(), 'bram', houseRulesOf('bram')).sort()).toEqual(STARTER_CARDS.toSorted());
});

test('it is ten owned cards, whatever their order in the collection', () => {
  const owned = ALL.filter((_, at) => at % 5 === 0);
  const deck = bestDeck(owning(owned), 'wren', houseRulesOf('wren'));
  expect(owned.filter((id) => deck.includes(id))).toHaveLength(10);
  expect(bestDeck(owning(owned.toReversed()), 'wren', houseRulesOf('wren'))).toEqual(deck);
});

test('under Talents it beats the deck that is blind to them', () => {
  const rules = houseRulesOf('isaude');
  const shareOf = sparringWith(rivalById('isaude').deck, rules);
  const blind = suggestDeck(
    owning(ALL),
    'isaude',
    rules.filter((rule) => rule !== 'talents'),
  );
  expect(shareOf(bestDeck(owning(ALL), 'isaude', rules), 3000)).toBeGreaterThan(shareOf(blind, 3000));
});
