import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { i18n } from '@renderer/i18n';
import { casinoBrain, expectedOf, judgeDrill } from '@shared/blackjack/brain/casino';
import { firstChoice, worthsIn } from '@shared/blackjack/brain/casino-search';
import { blackjackBrain } from '@shared/blackjack/brain/classic';
import { oddsOf } from '@shared/blackjack/brain/odds';
import { pileWithout, totalOfValues, valueOf, VALUES } from '@shared/blackjack/cards';
import { SHOES } from '@shared/blackjack/casino/model';
import { casinoRules } from '@shared/blackjack/casino/rules';
import { FIRST_HANDS, fullShoe } from '@shared/blackjack/casino/shoe';
import { blackjackRules } from '@shared/blackjack/classic/rules';
import { after, decide, stacked, wildSitting } from '@shared/blackjack/testing/casino';
import { sitting } from '@shared/blackjack/testing/tables';
import { sumOf } from '@shared/core/numbers';
import app from '@shared/locales/en/app.json';
import en from '@shared/locales/en/blackjack.json';
import * as casino from './casino/words';
import * as classic from './classic/words';
import { describeQuestion, explain } from './trainer/words';

// Each sentence is read as a player would read it, and held to the cards. One that is not known here fails.

beforeAll(() => {
  for (const words of [app, en]) i18n.global.mergeLocaleMessage('en', words);
});

function check(hint: string, facts: [RegExp, (...blanks: string[]) => void][]) {
  const rest = facts.reduce(
    (text, [sentence, holds]) => text.replace(sentence, (_, ...blanks) => (holds(...blanks), '')),
    hint,
  );
  expect(rest.trim(), hint).toBe('');
}

function expectPercent(words: string, chance: number) {
  const [, bound, figure] = /^([<>]?)([\d.]+)%$/.exec(words)!;
  expect(Math.abs(Number(figure) - 100 * chance)).toBeLessThan(bound ? 1 : 0.5001);
  if (Number(figure) % 100 === 0) expect(100 * chance).toBeCloseTo(Number(figure), 8);
}

/** Tries every hole card and every draw. `stay` is the expected result. */
function realChances({ player, up, unseen, discards = [] }) {
  const piles = [[...unseen], [...discards]];
  const real = { holes: [], bust: 0, dealerBust: 0, stay: 0 };
  const mine = totalOfValues(player).total;
  const holes = VALUES.filter((hole) => unseen[hole - 1] > 0 && totalOfValues([up, hole]).total < 21);

  function eachCard(then) {
    const pile = piles.find((each) => sumOf(each) > 0);
    const size = sumOf(pile);
    for (const value of VALUES) {
      if (pile[value - 1] === 0) continue;
      then(value, pile[value - 1]-- / size);
      pile[value - 1]++;
    }
  }
  function dealerPlays(sum, hasAce, chance) {
    const total = hasAce && sum <= 11 ? sum + 10 : sum;
    if (total < 17) return eachCard((value, part) => dealerPlays(sum + value, hasAce || value === 1, chance * part));
    if (total > 21) real.dealerBust += chance;
    real.stay += chance * (total > 21 ? 1 : Math.sign(mine - total));
  }
  for (const hole of holes) {
    const chance = piles[0][hole - 1]-- / sumOf(holes.map((each) => unseen[each - 1]));
    eachCard((value, part) => (real.bust += sumOf(player) + value > 21 ? chance * part : 0));
    dealerPlays(up + hole, up === 1 || hole === 1, chance);
    piles[0][hole - 1]++;
  }
  return { ...real, holes };
}

const GROUPS = { aces: [1], 'twos to sixes': [2, 3, 4, 5, 6], 'sevens to nines': [7, 8, 9], tens: [10] };
const bestOf = (worths) => Math.max(...Object.values(worths).filter((worth) => worth !== null));

function expectTrueAtFirstTable(table) {
  const position = blackjackRules.knowledge(table, 'me')!;
  const { player, up, unseen } = position;
  const real = realChances(position);
  const worths = { Hit: oddsOf(position).hit, Stay: real.stay };
  const fresh = pileWithout(fullShoe(1), [...player, up]);
  const countIn = (pile, group) => sumOf(GROUPS[group].map((value) => pile[value - 1]));

  check(classic.describeAdvice(blackjackBrain.advise(position)!), [
    [/^Hit or Stay: .* worth the same\./, () => expect(worths.Hit).toBeCloseTo(worths.Stay, 9)],
    [
      /^(\w+): (\S+) to win, against (\S+) for (\w+) \(a push is half\)\./,
      (best, share, otherShare, other) => {
        expect(worths[best]).toBeGreaterThan(worths[other]);
        expectPercent(share, (worths[best] + 1) / 2);
        expectPercent(otherShare, (worths[other] + 1) / 2);
      },
    ],
    [/A hit busts you (\S+) of the time;/, (bust) => expectPercent(bust, real.bust)],
    [/The next card cannot bust you;/, () => expect(real.bust).toBe(0)],
    [/stay, and the dealer busts (\S+%)( of the time)?\./, (bust) => expectPercent(bust, real.dealerBust)],
    [
      /The count gives the dealer's hidden card away: it is (?:an ace|worth (\d+))\./,
      (value = '1') => expect([real.holes, valueOf(table.dealer[1])]).toEqual([[Number(value)], Number(value)]),
    ],
    [
      /The unseen cards are (rich in|short of) ([a-z ]+), (\d+) of (\d+)\./,
      (how, group, left, all) => {
        expect([left, all].map(Number)).toEqual([countIn(unseen, group), sumOf(unseen)]);
        const extra = Number(left) - (Number(all) * countIn(fresh, group)) / sumOf(fresh);
        expect(how === 'rich in' ? extra : -extra).toBeGreaterThan(0.5);
      },
    ],
    [
      /On a fresh deck you would (\w+)\./,
      (play) => {
        const { hit, stay } = oddsOf({ player, up, unseen: fresh, discards: VALUES.map(() => 0) });
        expect(play).toBe(hit > stay ? 'hit' : 'stay');
        expect(worths[play === 'hit' ? 'Hit' : 'Stay']).toBeLessThan(bestOf(worths));
      },
    ],
  ]);
}

test('every fact of a hint at the first table holds', async () => {
  let count = 0;
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const tables = sitting(seed, 25).flatMap(({ state: { table } }) => (table.phase === 'player' ? table : []));
      tables.forEach(expectTrueAtFirstTable);
      count += tables.length;
    }),
    { numRuns: 80 },
  );
  expect(count).toBeGreaterThan(2000);
});

function expectTrueAtCasino(table) {
  const knowledge = casinoRules.knowledge(table, 'me');
  const { situation, bet, decks } = knowledge;
  const worths = { ...worthsIn(situation), stay: realChances(situation).stay };
  const open = ['hit', 'stay', 'double', 'split'].filter((play) => decide(table, play).ok);
  const ranked = open.map((play) => worths[play]).sort((a, b) => b - a);

  function expectPlay(name, words, rank) {
    expect(open).toContain(name.toLowerCase());
    expect(worths[name.toLowerCase()]).toBeCloseTo(ranked[rank], 9);
    const chips = Number(/[\d.]+/.exec(words)?.[0] ?? 0) * (words.startsWith('loses') ? -1 : 1);
    expect(Math.abs(chips - bet * ranked[rank])).toBeLessThan(0.0501);
  }
  check(casino.describeAdvice(casinoBrain.advise(knowledge)!), [
    [/^(\w+): on average it (.+?)\.(?= )/, (play, worth) => expectPlay(play, worth, 0)],
    [/The next best, (\w+), (.+?)\.(?= |$)/, (play, worth) => expectPlay(play, worth, 1)],
    [
      /From a fresh shoe you would (\w+)\./,
      (play) => {
        const unseen = pileWithout(fullShoe(decks), [...situation.player, situation.up]);
        const fresh = worthsIn({ ...situation, unseen });
        expect(open).toContain(play);
        expect(fresh[play]).toBeCloseTo(bestOf(fresh), 9);
        expect(worths[play]).toBeLessThan(ranked[0]);
      },
    ],
    [/A split counts as twice one hand, .*?\./, () => expect(open).toContain('split')],
  ]);
}

test('every fact of a hint at the casino holds, with any shoe and any bank', async () => {
  const met = { all: 0, split: 0, short: 0 };
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...SHOES), fc.constantFrom(10, 45, 150, 1000), (seed, decks, bank) => {
      for (const { state } of wildSitting(seed, { variant: 'casino', decks, bank }, 60)) {
        if (state.table.phase !== 'player') continue;
        expectTrueAtCasino(state.table);
        met.all++;
        met.split += state.table.hands.length - 1;
        met.short += Number(state.table.bank < 2 * state.table.bet);
      }
    }),
    { numRuns: 80 },
  );
  expect([met.all > 2000, met.split > 100, met.short > 100], JSON.stringify(met)).not.toContain(false);
});

const inDepth = (table) => casinoBrain.adviseInDepth(casinoRules.knowledge(table, 'me'));
const chartedAt = (table) =>
  new Set(inDepth(table).insight.shoe.chart.flatMap(({ cells }) => cells.flatMap((cell) => cell?.play ?? [])));

test('the chart names no play that the bank cannot cover', () => {
  expect(chartedAt(after(stacked('6 6 5 7', 90), 50))).toEqual(new Set(['hit', 'stay']));
  expect(chartedAt(after(stacked('8 6 8 7 3', 100), 50, 'split'))).toEqual(new Set(['hit', 'stay']));
  expect(chartedAt(stacked('2', 15))).toEqual(new Set(['hit', 'stay']));
  expect(chartedAt(after(stacked('6 6 5 7', 100), 50)).size).toBe(4);
});

test('no edge counts on a double or a split that the bank cannot cover', () => {
  const hintWith = (bank) => casino.describeAdvice(inDepth(stacked('2', bank)));
  expect(hintWith(1000)).toMatch(/^The edge is yours: 0\.15% .* Bet 200, /);
  expect(hintWith(200)).toMatch(/^The edge is yours: 0\.15% .* Bet 50, /);
  expect(hintWith(10)).toMatch(/^The house has the edge: .* Bet the least\.$/);

  const situation = { ...firstChoice([10, 10], 6, fullShoe(1)), spareBets: 0 };
  expect(expectedOf({ bet: 100, shoe: fullShoe(1), choices: [{ play: 'stay', situation }] })).toBeLessThan(-1);
});

test('a drill calls no play the right one while the values beside it rank another higher', () => {
  for (const decks of SHOES) {
    for (const player of FIRST_HANDS) {
      for (const up of VALUES) {
        const question = { drill: 'strategy', decks, player, up };
        const verdict = judgeDrill(question, 'stay')!;
        const [, play] = /(\w+) is (?:the play|best)/.exec(explain(verdict)) ?? /play is (\w+)/.exec(explain(verdict))!;
        expect(verdict.worths[play.toLowerCase()], explain(verdict)).toBeCloseTo(bestOf(verdict.worths), 9);
        expect(describeQuestion(question).includes('P splits')).toBe(verdict.worths.split !== null);
      }
    }
  }
});
