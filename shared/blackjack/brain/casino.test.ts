import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pileOf, sizeOf, VALUES } from '../cards';
import { casinoRules } from '../casino/rules';
import { fullShoe } from '../casino/shoe';
import { after, stacked } from '../testing/casino';
import { casinoBrain, expectedOf, expectedOrNothing } from './casino';
import { bestFirst, firstChoice, worthsIn } from './casino-search';
import { edgeOf, reportOn } from './chart';
import { dealerGraphFor, dealerTreeFor } from './dealer';

const LETTERS = { hit: 'H', stay: 'S', double: 'D', split: 'P' };
const knowledgeOf = (table) => casinoRules.knowledge(table, 'me');
const rowIn = ({ chart }, part, value) => chart.find((row) => row.part === part && row.value === value).cells;

test('one fresh deck has an edge of 0.0015406340', () => {
  expect(edgeOf(fullShoe(1)).toFixed(10)).toBe('0.0015406340');
});

test("the dealer's tree gives what the graph does", () =>
  fc.assert(
    fc.property(fc.array(fc.nat(24), { minLength: 10, maxLength: 10 }), fc.constantFrom(...VALUES), (pile, up) => {
      const stock = {
        unseen: Int32Array.from(pile),
        unseenSize: sizeOf(pile),
        discards: new Int32Array(10),
        discardsSize: 0,
      };
      fc.pre(stock.unseenSize > 30);
      const expected = [...dealerGraphFor(up).chances(stock).slice(0, 5)];
      expect(dealerTreeFor(up).chances(stock)).toEqual(expected.map((chance) => expect.closeTo(chance, 12)));
    }),
    { seed: 15 },
  ));

test('the chart of six fresh decks is the basic strategy of the books, with nothing marked', () => {
  const report = reportOn(6, fullShoe(6));
  // Against an ace, then 2 to 10.
  const letters = (part, value) =>
    rowIn(report, part, value)
      .map(({ play }) => LETTERS[play])
      .join('');
  expect([9, 11, 12, 16].map((total) => letters('hard', total))).toEqual([
    'HHDDDDHHHH',
    'HDDDDDDDDD',
    'HHHSSSHHHH',
    'HSSSSSHHHH',
  ]);
  expect([13, 18].map((total) => letters('soft', total))).toEqual(['HHHHDDHHHH', 'HSDDDDSSHH']);
  expect([1, 4, 9].map((value) => letters('pair', value))).toEqual(['PPPPPPPPPP', 'HHHHPPHHHH', 'SPPPPPSPPS']);
  expect(report.chart.flatMap(({ cells }) => cells).filter(({ freshPlay }) => freshPlay)).toEqual([]);
});

test('a shoe rich in tens has its changes marked, and no cell for cards that are gone', () => {
  const shoe = [4, 2, 2, 2, 0, 2, 4, 4, 4, 16];
  const report = reportOn(1, shoe);
  expect(report).toMatchObject({ cards: 40, runningCount: 12, trueCount: 15.6 });
  expect(report.edge).toBeGreaterThan(0.05);
  expect(rowIn(report, 'hard', 16)[9]).toEqual({ play: 'stay', freshPlay: 'hit' });
  expect(rowIn(report, 'hard', 16)[4]).toBeNull();
  expect(rowIn(report, 'pair', 5)).toEqual(VALUES.map(() => null));
  // A pair's cell is one hand, so the shared search must agree with that hand solved alone.
  for (const value of [1, 8, 10]) {
    const alone = VALUES.map((up) =>
      up === 5 ? undefined : bestFirst(worthsIn(firstChoice([value, value], up, shoe)))[0].play,
    );
    expect(rowIn(report, 'pair', value).map((cell) => cell?.play)).toEqual(alone);
  }
});

test('a shoe that always gives the dealer Blackjack under an ace still has an edge', () => {
  expect(edgeOf([1, 0, 0, 0, 0, 0, 0, 0, 0, 77])).toBeGreaterThan(0);
  expect(edgeOf([0, 0, 0, 0, 0, 0, 0, 0, 0, 78])).toBe(0);
});

test('advice is in chips, for the plays that the bank covers', () => {
  const worthsWith = (bank) => {
    const { choices } = casinoBrain.advise(knowledgeOf(after(stacked('8 6 8 7', bank), 50)));
    return Object.fromEntries(choices.map(({ move, share }) => [move.type, share]));
  };
  expect(worthsWith(1000).split).toBeCloseTo(50 * worthsIn(firstChoice([8, 8], 6, fullShoe(1))).split);
  expect(worthsWith(100).split).toBeLessThan(worthsWith(1000).split);
  expect(Object.keys(worthsWith(50))).toEqual(['stay', 'hit']);
});

test('between rounds only a hint in depth has anything to say, and it speaks of the shoe to come', () => {
  const low = { ...stacked('2', 125), drawn: 27, unseen: pileOf(stacked('2').order.slice(27)) };
  expect(casinoBrain.advise(knowledgeOf(low))).toBeNull();
  const { choices, insight } = casinoBrain.adviseInDepth(knowledgeOf(low));
  expect(insight.shoe).toMatchObject({ cards: 52, runningCount: 0 });
  expect(choices[0].move).toEqual({ type: 'bet', amount: 30 });
});

test('a round is expected to earn its bet times the edge, less what its plays gave away', () => {
  const shoe = fullShoe(1);
  const situation = firstChoice([10, 6], 10, shoe);
  const expected = (play) => expectedOf({ bet: 100, shoe, choices: [{ play, situation }] });
  expect(expected('hit')).toBeCloseTo(0.1540634);
  expect(expected('stay')).toBeCloseTo(0.1540634 - (54.2952 - 50.6929), 3);
  const impossible = [pileOf([]), pileOf(['2S', '2H', '2D', '2C'])].map((shoe) => ({ bet: 10, shoe, choices: [] }));
  expect(impossible.map(expectedOrNothing)).toEqual([0, 0]);
});
