import { beforeAll, expect, test } from 'vitest';
import { i18n } from '@renderer/i18n';
import { framesOf } from '@shared/core/game';
import en from '@shared/locales/en/yahtzee.json';
import { yahtzeeBrain } from '@shared/yahtzee/brain';
import type { YahtzeeTable } from '@shared/yahtzee/model';
import { yahtzeeRules as rules } from '@shared/yahtzee/rules';
import { afterTurns, newTable, playOut, roll } from '@shared/yahtzee/testing/games';
import { advisedKeeps } from './choices';
import { describeAdvice, describeEvent, describeTable, describeTurn, describeWhy } from './words';

beforeAll(() => i18n.global.setLocaleMessage('en', en));

const adviceAt = (table: YahtzeeTable) => yahtzeeBrain.advise(rules.knowledge(table, 'me'))!;
const hintAt = (table: YahtzeeTable) => describeAdvice(adviceAt(table), rules.view(table, 'me', false));
const lastRound = (faces: number[], ...theirs: string[]) =>
  roll(afterTurns(...['66123', '12346', '12345', '12345'].flatMap((mine, turn) => [mine, theirs[turn]])), faces);

test.each([
  [[], '44123', 'The largest match counts: 4 + 4.'],
  [[], '12346', 'No dice match, so all five count: 1 + 2 + 3 + 4 + 6.'],
  [['66123'], '44123', 'Pair is used, so all five count: 4 + 4 + 1 + 2 + 3.'],
  [['12345'], '12346', 'No dice match, and Mess is used.'],
  [['66123', '12345'], '44123', 'Pair and Mess are both used.'],
])('after %j the roll %s is explained', (turns, faces, why) => {
  const dice = [...faces].map(Number);
  const table = roll(afterTurns(...turns.flatMap((turn) => [turn, turn])), dice);
  expect(describeWhy(rules.view(table, 'me', false).prospect!, dice)).toBe(why);
});

test('every event of a game is put into a whole sentence', () => {
  const { events } = playOut('words', { me: 'easy', them: 'normal' });
  for (const frame of framesOf(rules, newTable(), events, 'me', false)) {
    expect(describeEvent(frame)).toMatch(/^(You|The computer|A tie)\b[^{}]+\w\.$/);
  }
});

test('the table is read out whole', () => {
  expect(describeTable(rules.view(roll(afterTurns('66123'), [1, 4, 4, 4, 2]), 'me', false))).toMatchInlineSnapshot(
    `"Computer's turn. Turn 1 of 5. 2 rolls left. The dice show 1, 4, 4, 4, 2: Three of a Kind, 12 points. The largest match counts: 4 + 4 + 4. You: 12 points. Still free: Three of a Kind, Four of a Kind, Yahtzee, Mess. Computer: 0 points. Still free: Pair, Three of a Kind, Four of a Kind, Yahtzee, Mess."`,
  );
});

test('the player is told what to do, and only on their own turn', () => {
  const asked = (table: YahtzeeTable) => describeTurn(rules.view(table, 'me', false));
  expect(asked(afterTurns('66123'))).toBeNull();
  expect(asked(afterTurns('66123', '55123'))).toBe('Your turn, 2 of 5. You have 12, the computer 10. R rolls.');
  expect(asked(roll(afterTurns('66123', '55123'), [1, 4, 4, 4, 2]))).toBe(
    'As they lie: Three of a Kind, 12 points. 2 rolls left.',
  );
});

test('a hint names the keep and gives its reason', () => {
  const theirs = ['55123', '12346', '12345', '12345'];
  expect(hintAt(lastRound([6, 1, 6, 2, 3], ...theirs))).toMatchInlineSnapshot(
    `"Keep 6, 6: Three of a Kind 46%, Lost turn 32%; 13.7 points on average. Chance of winning against best play (a tie is half): 69.3%, or 64.4% with “Keep 3, 6, 6”."`,
  );
  expect(hintAt(lastRound([6, 6, 6, 6, 6], ...theirs))).toMatchInlineSnapshot(
    `"Score 6, 6, 6, 6, 6 as they lie: Yahtzee, 30 points. Chance of winning against best play (a tie is half): 100.0%, or 99.1% with “Keep 6, 6, 6, 6”."`,
  );
  expect(hintAt(lastRound([6, 1, 6, 2, 3], '66666', '66661', '66612', '66554'))).toMatchInlineSnapshot(
    `"Against best play no choice changes your chance of winning: 0.0%. For the most points: Keep 6, 6."`,
  );
  expect(hintAt(lastRound([3, 3, 3, 6, 6], '55123', '12346', '44412', '12345'))).toMatchInlineSnapshot(
    `"Keep 6, 6: Three of a Kind 46%, Lost turn 32%; 13.7 points on average. Chance of winning against best play (a tie is half): 51.9%, or 46.2% with “Keep 3, 6, 6”."`,
  );
});

test('keeps of the same faces are listed once', () => {
  const dice = [6, 6, 6, 6, 1];
  const keeps = advisedKeeps(adviceAt(lastRound(dice, '55123', '12346', '12345', '12345')), dice);
  expect(keeps).toHaveLength(10);
});
