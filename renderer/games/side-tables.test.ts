import { beforeAll, expect, test } from 'vitest';
import { i18n } from '@renderer/i18n';
import { casinoRules } from '@shared/blackjack/casino/rules';
import { blackjackRules } from '@shared/blackjack/classic/rules';
import { after, decide, stacked } from '@shared/blackjack/testing/casino';
import { hand, randomOf } from '@shared/blackjack/testing/tables';
import { framesOf } from '@shared/core/game';
import { unwrap } from '@shared/core/result';
import { yahtzeeRules } from '@shared/yahtzee/rules';
import { attempt, newTable } from '@shared/yahtzee/testing/games';
import { draw } from './battle/board/testing/draw';
import CasinoBoard from './blackjack/casino/CasinoBoard.vue';
import ClassicBoard from './blackjack/classic/ClassicBoard.vue';
import BlackjackHelp from './blackjack/help/HowToPlay.vue';
import YahtzeeBoard from './yahtzee/board/YahtzeeBoard.vue';
import YahtzeeHelp from './yahtzee/help/HowToPlay.vue';

const FILES = import.meta.glob<object>('@shared/locales/*/{app,blackjack,yahtzee}.json', {
  import: 'default',
  eager: true,
});

beforeAll(() => {
  for (const [path, words] of Object.entries(FILES))
    if (path.includes('/en/')) i18n.global.mergeLocaleMessage('en', words);
});

/** All of a board but its cards and dice, as the move's first event of this type is shown. */
async function around(board, rules, table, result, type) {
  const frame = framesOf(rules, table, unwrap(result), 'me', false).find(({ event }) => event.type === type);
  const page = await draw(board, { ...frame, purpose: 'play', busy: true, advice: null });
  return page.replace(/<div class="[^"]*table-card.*?<\/div>|<button[^>]*tray-die.*?<\/button>/gs, '').split('><');
}

const atFirstTable = (ranks, type, event) =>
  around(
    ClassicBoard,
    blackjackRules,
    hand(ranks),
    blackjackRules.decide(hand(ranks), 'me', { type }, randomOf(0)),
    event,
  );

function atCasino(ranks, play, event) {
  const table = after(stacked(ranks), 50);
  return around(CasinoBoard, casinoRules, table, decide(table, play), event);
}

test.each([
  ['a hit', 'T 9 6 8 2', 'T 9 6 8 K', 'hit', 'dealt'],
  ['the hole card', 'T 9 6 2', 'T 9 6 A', 'stay', 'hole-shown'],
  ["the dealer's draw", 'T 9 6 7 2', 'T 9 6 7 K', 'stay', 'dealt'],
])('nothing gives %s away while it turns over', async (_, one, other, play, event) => {
  for (const at of [atFirstTable, atCasino]) expect(await at(one, play, event)).toEqual(await at(other, play, event));
});

test.each(['double', 'split'])('nor the card of a %s', async (play) => {
  expect(await atCasino('8 9 8 7 A', play, 'dealt')).toEqual(await atCasino('8 9 8 7 K', play, 'dealt'));
});

test('nor dice while they roll', async () => {
  const rolling = (faces) =>
    around(YahtzeeBoard, yahtzeeRules, newTable(), attempt(newTable(), 'me', { type: 'roll' }, faces), 'rolled');
  expect(await rolling([6, 6, 6, 6, 6])).toEqual(await rolling([1, 2, 3, 4, 6]));
});

test('How to Play describes the Blackjack table at which it is opened', async () => {
  const view = casinoRules.view(stacked('2'), 'me', false);
  const practice = await draw(BlackjackHelp, { game: { variant: 'casino', mode: 'practice', view } });
  expect(practice).toContain('deals from 1 deck, shuffled between hands once fewer than 26');
  expect(practice).toContain('neither your bank nor your statistics change');
  const first = await draw(BlackjackHelp, { game: { variant: 'classic', mode: 'regular', view: {} } });
  expect(first).toContain('more hands won than lost');
  expect(first).not.toContain('practice');
  expect(await draw(BlackjackHelp, {})).toContain('In practice');
});

test('and the game of dice', async () => {
  const forTwo = await draw(YahtzeeHelp, { game: { mode: 'duo', duo: { names: { me: 'Ana', them: 'Bo' } } } });
  expect(forTwo).toContain('swaps who rolls first');
  expect(forTwo).not.toMatch(/computer|practice/);
  const practice = await draw(YahtzeeHelp, { game: { mode: 'practice' } });
  expect(practice).toContain('In practice');
  expect(practice).not.toContain('Two players');
  expect(await draw(YahtzeeHelp, {})).toMatch(/In practice.*Two players/);
});

test('no article stands before a figure, which could be 87% or <1%', () => {
  const own = Object.entries(FILES).filter(([path]) => !path.endsWith('app.json'));
  const article = /\b(?<!frente )(an?|el|un|del|al|only) \{(\w*share|chance|wins|bust|dealer|edge)\}/gi;
  expect(JSON.stringify(own).match(article)).toBeNull();
});
