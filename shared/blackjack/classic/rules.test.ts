import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { framesOf, restoreGame, startGame } from '../../core/game';
import { seedFromText } from '../../core/random';
import { ALL_CARDS, isBlackjack, totalOf } from '../cards';
import { blackjackSchemas } from '../schemas';
import { after, betweenHands, cards, hand, randomOf, sitting } from '../testing/tables';
import { blackjackRules as rules } from './rules';

const ranksOf = (held: readonly string[]) => held.map((card) => card[0]).join(' ');

describe('a hand', () => {
  it('(R) Blackjack deals from the Deck, top card first', () => {
    const { state, entry } = startGame(rules, {}, seedFromText('top'));
    const { player, dealer, deck } = state.table;
    expect(entry.events[0]).toEqual({ type: 'shuffled', order: [player[0], dealer[0], player[1], dealer[1], ...deck] });
    expect(deck).toHaveLength(48);
  });

  it('(R) cards go to the player, the dealer, the player, the dealer', () => {
    expect(hand('2 3 4 5')).toMatchObject({ player: ['2S', '4S'], dealer: ['3S', '5S'], phase: 'player' });
  });

  it('(R) number cards count their face value', () => {
    expect(cards('2 3 4 5 6 7 8 9 T').map((card) => totalOf([card]).total)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it('counts court cards as 10', () => {
    expect(totalOf(cards('J Q K')).total).toBe(30);
  });

  it('(R) an ace counts 11 unless that would bust the hand, then 1', () => {
    expect(totalOf(cards('A 6'))).toEqual({ total: 17, soft: true });
    expect(totalOf(cards('A 6 5'))).toEqual({ total: 12, soft: false });
  });

  it.each([
    ['5 A A 5', 12],
    ['A A T', 12],
    ['A A A 6', 19],
    ['A A 9', 21],
  ])('counts %s as %i in any order, and never as Blackjack', async (ranks, total) => {
    const held = cards(ranks);
    await fc.assert(
      fc.property(fc.shuffledSubarray(held, { minLength: held.length }), (order) => {
        expect(totalOf(order).total).toBe(total);
        expect(isBlackjack(order)).toBe(false);
      }),
      { numRuns: 30 },
    );
  });

  it("counts the dealer's aces in the same way", () => {
    expect(ranksOf(hand('T 5 T A T A', 'stay').dealer)).toBe('5 A T A');
    expect(ranksOf(hand('T A T A A 6', 'stay').dealer)).toBe('A A A 6');
    expect(hand('T A T A 9', 'stay').ending).toBe('lower');
  });

  it.each([
    ["the player's Blackjack wins at once", 'A 9 K 2', 'blackjack'],
    ["the dealer's Blackjack wins at once", 'T K 9 A', 'dealer-blackjack'],
    ['two Blackjacks push', 'A A K Q', 'both-blackjack'],
  ])('(R) 21 in the first two cards: %s', (_, ranks, ending) => {
    const table = hand(ranks);
    expect(table).toMatchObject({ phase: 'settled', ending, hole: 'shown' });
    expect(table.dealer).toHaveLength(2);
  });

  it('(R) the player may Hit again and again until they Stay', () => {
    expect(hand('2 T 2 9 3 4 5', 'hit', 'hit', 'hit').phase).toBe('player');
    expect(hand('2 T 2 9 3 4 5', 'hit', 'hit', 'hit', 'stay').phase).toBe('settled');
  });

  it('(R) going over 21 is a bust and loses', () => {
    expect(hand('T 2 6 3 6', 'hit')).toMatchObject({ ending: 'bust', tallies: { 'hands.loss': 1, busts: 1 } });
  });

  it('shows the hole card after a bust, and the dealer draws nothing', () => {
    expect(rules.view(hand('T 2 6 3 6', 'hit'), 'me', false).dealer).toEqual(['2S', '3S']);
  });

  it('(R) the dealer hits until above 16 and stays, on a soft 17 too', () => {
    expect(ranksOf(hand('T T 8 6 A', 'stay').dealer)).toBe('T 6 A');
    expect(ranksOf(hand('T A 8 6', 'stay').dealer)).toBe('A 6');
    expect(ranksOf(hand('T A 8 5 2', 'stay').dealer)).toBe('A 5 2');
  });

  it("(R) a dealer's bust loses", () => {
    expect(hand('2 T 3 6 K', 'stay')).toMatchObject({
      ending: 'dealer-bust',
      tallies: { 'hands.win': 1, dealerBusts: 1 },
    });
  });

  it('(R) the higher total wins, and equal totals push', () => {
    expect(hand('T T 9 8', 'stay').tallies['hands.win']).toBe(1);
    expect(hand('T T 7 8', 'stay').tallies['hands.loss']).toBe(1);
    expect(hand('T T 8 8', 'stay').tallies['hands.tie']).toBe(1);
  });

  it('pushes two drawn 21s', () => {
    expect(hand('5 5 6 6 T T', 'hit', 'stay')).toMatchObject({ ending: 'equal', tallies: { drawn21: 1, naturals: 0 } });
  });

  it('allows a Hit at a drawn 21', () => {
    expect(hand('5 5 6 6 T T', 'hit', 'hit').ending).toBe('bust');
  });

  it('counts a win with five cards', () => {
    expect(hand('2 T 3 7 4 5 6', 'hit', 'hit', 'hit', 'stay').tallies.fiveCardWins).toBe(1);
    expect(hand('2 T 3 T 4 5 2', 'hit', 'hit', 'hit', 'stay').tallies.fiveCardWins).toBe(0);
  });
});

describe('a sitting', () => {
  it('(R) the player chooses whether to play again', () => {
    const won = hand('T T 9 8', 'stay');
    expect(rules.view(won, 'me', false).legalMoves).toEqual(['deal', 'leave']);
    expect(rules.outcome(won, 'me')).toBeNull();
    expect(after(won, ['deal']).handNumber).toBe(won.handNumber + 1);
    expect(rules.outcome(after(won, ['leave']), 'me')).toBe('win');
  });

  it('refuses what is out of place', () => {
    const refusal = (table, type, side = 'me') => rules.decide(table, side, { type }, randomOf(1)).refusal?.code;
    expect(refusal(hand('2 3 4 5'), 'leave')).toBe('illegal-move');
    expect(refusal(hand('2 3 4 5'), 'deal')).toBe('illegal-move');
    expect(refusal(hand('2 3 4 5'), 'hit', 'them')).toBe('not-your-turn');
    expect(refusal(hand('A 9 K 2'), 'hit')).toBe('illegal-move');
    expect(refusal(hand('A 9 K 2', 'leave'), 'deal')).toBe('game-over');
  });

  it('(R) the deck is not reshuffled between hands, only once all of its cards have been dealt', () => {
    let left = 0;
    let shuffles = 0;
    for (const event of sitting('long', 200).flatMap(({ entry }) => entry.events)) {
      if (event.type === 'shuffled') {
        expect(left).toBe(0);
        left = event.order.length;
        shuffles++;
      } else if ('card' in event) left--;
    }
    expect(shuffles).toBeGreaterThan(15);
  });

  it('finishes hands begun with 0 to 10 cards left, with no early shuffle and no card twice', async () => {
    await fc.assert(
      fc.property(fc.shuffledSubarray([...ALL_CARDS], { maxLength: 10 }), fc.nat(6), (deck, hits) => {
        let table = after(betweenHands(deck), ['deal']);
        for (let hit = 0; table.phase === 'player'; hit++) table = after(table, [hit < hits ? 'hit' : 'stay']);
        const onTable = [...table.player, ...table.dealer];
        expect(table).toMatchObject({ phase: 'settled', reshuffled: onTable.length > deck.length });
        expect(table.tallies.reshuffles).toBe(onTable.length > deck.length ? 1 : 0);
        expect(new Set([...onTable, ...table.deck]).size).toBe(onTable.length + table.deck.length);
        if (table.tallies.reshuffles) expect(onTable.length + table.deck.length).toBe(52);
      }),
      { numRuns: 500 },
    );
  });

  it('settles each hand once, sums them up, and keeps the table small', () => {
    const steps = sitting('long', 200);
    const events = steps.flatMap(({ entry }) => entry.events);
    const outcomes = events.map((event) => rules.roundResult(event, 'me')?.outcome).filter(Boolean);
    const count = (outcome: string) => outcomes.filter((other) => other === outcome).length;
    expect(outcomes).toHaveLength(200);
    expect(steps.at(-1)!.state.table.recent).toEqual(outcomes.slice(-10));
    expect(rules.summarize(steps.at(-1)!.state.table, events)).toMatchObject({
      score: { me: count('win'), them: count('loss') },
      tallies: { hands: 200, 'hands.tie': count('tie') },
    });
    expect(Math.max(...steps.map(({ state }) => JSON.stringify(state.table).length))).toBeLessThan(700);
  });

  it('is rebuilt from its stored events', () => {
    const steps = sitting('stored', 30);
    const log = steps.map(({ entry }) => ({
      ...entry,
      events: entry.events.map((event) => blackjackSchemas.event.parse(JSON.parse(JSON.stringify(event)))),
    }));
    expect(restoreGame(rules, {}, seedFromText('stored'), log)).toEqual(steps.at(-1)!.state);
  });

  it('pins known seeds to known deals', () => {
    const shuffles = sitting('trilane', 12).flatMap(({ entry }) => entry.events.filter((event) => 'order' in event));
    expect(shuffles.map(({ order }) => order.slice(0, 8).join(' '))).toMatchInlineSnapshot(`
      [
        "2S AD 4S 6H JH KS JC TD",
        "TD KC 8C KH 6H 9H 3C 7S",
      ]
    `);
  });

  it('shows no card before it is face up', () => {
    let table = rules.lay({});
    for (const { entry } of sitting('secrets', 60)) {
      for (const event of entry.events) {
        const shown = JSON.stringify(framesOf(rules, table, [event], 'me', false));
        table = rules.evolve(table, event);
        const hidden = [...table.deck, ...(table.hole === 'shown' ? [] : table.dealer.slice(1))];
        expect(hidden.filter((card) => shown.includes(`"${card}"`))).toEqual([]);
      }
    }
  });

  it('reveals the hole card to a replay', () => {
    expect(rules.view(hand('2 3 4 5'), 'me', true)).toMatchObject({
      dealer: ['3S', '5S'],
      holeDown: true,
      dealerTotal: { total: 3 },
    });
  });
});
