import { beforeAll, expect, test } from 'vitest';
import { i18n } from '@renderer/i18n';
import { blackjackBrain } from '@shared/blackjack/brain/classic';
import { blackjackRules as rules } from '@shared/blackjack/classic/rules';
import { after, betweenHands, cards, hand } from '@shared/blackjack/testing/tables';
import en from '@shared/locales/en/blackjack.json';
import { describeAdvice } from './words';

beforeAll(() => i18n.global.setLocaleMessage('en', en));

const hintAt = (table) => describeAdvice(blackjackBrain.advise(rules.knowledge(table, 'me'))!);
/** The deck's last cards. The player gets the first and the third, and the dealer shows the second. */
const lastCards = (ranks: string) => after(betweenHands(cards(ranks)), ['deal']);

test.each([
  ['T 6 2 2', /^Hit: .* The count gives the dealer's hidden card away: it is worth 2\.$/],
  ['T T 6 5 A A', /hidden card away: it is worth 5\./],
  ['T T 6 4 5 5 4 3 5 T', /^Hit: .* The unseen cards are rich in twos to sixes, 6 of 7\./],
  ['T 2 2 T T K Q J 9 K', /^Stay: .* The unseen cards are .* On a fresh deck you would hit\.$/],
])('with %s left, the hint names the count', (ranks, words) => {
  expect(hintAt(lastCards(ranks))).toMatch(words);
});

test('on a fresh deck it does not', () => {
  expect(hintAt(hand('T 6 2 2'))).not.toMatch(/count|unseen/);
});
