import { expect, test } from 'vitest';
import { judgeDrill } from '../brain/casino';
import { ALL_CARDS } from '../cards';
import { DRILLS, MOST_MISSED, NEW_RECORD, recordAfter, turnOf } from './drills';
import { casinoProgress } from './schemas';

const verdictOn = (drilled, answer) => judgeDrill(drilled, answer);

function drillThrough(drill, answers: readonly boolean[]) {
  let record = NEW_RECORD;
  const turns = answers.map((isRight) => {
    const turn = turnOf(drill, 6, record, 1);
    record = recordAfter(record, { question: turn.question, isRight });
    return turn;
  });
  return { turns, record };
}

test.each(DRILLS)('%s: a miss comes back at growing gaps, until it is right three times', (drill) => {
  const { turns, record } = drillThrough(drill, [false, ...Array(60).fill(true)]);
  const returns = turns.flatMap(({ isBack }, at) => (isBack ? at : []));
  expect(returns).toEqual([3, 11, 30]);
  for (const at of returns) expect(turns[at].question).toEqual(turns[0].question);
  expect(record).toEqual({ asked: 61, right: 60, streak: 60, bestStreak: 60, missed: [] });
});

test('a second miss starts its returns again', () => {
  const { turns } = drillThrough(
    'strategy',
    Array.from({ length: 20 }, (_, at) => at !== 0 && at !== 11),
  );
  expect(turns.flatMap(({ isBack }, at) => (isBack ? at : []))).toEqual([3, 11, 14]);
});

test.each(DRILLS)('%s: any run of answers leaves a record that can be saved', (drill) => {
  const { record } = drillThrough(
    drill,
    Array.from({ length: 400 }, (_, at) => at % 3 === 0),
  );
  expect(record.missed.length).toBeLessThanOrEqual(MOST_MISSED);
  expect(
    casinoProgress.schema.parse({ drills: { ...casinoProgress.fresh(0).drills, [drill]: record } }).drills[drill],
  ).toEqual(record);
});

test.each([
  [6, [10, 6], 10, ['hit']],
  [6, [8, 8], 1, ['split']],
  [6, [5, 6], 1, ['hit']],
  [1, [5, 6], 1, ['double']],
  // The chart stays on 12 against a 4, but the ten in this hand tips it.
  [6, [10, 2], 4, ['hit', 'stay']],
])('with %d decks, %j against %d takes %j', (decks, player, up, right) => {
  const question = { drill: 'strategy', decks, player, up };
  expect(['hit', 'stay', 'double', 'split'].filter((play) => verdictOn(question, play)?.isRight)).toEqual(right);
});

test('counts are judged by Hi-Lo, and a true count to the nearest whole number', () => {
  const rightOf = (question) => [-4, -3, -2, -1, 0, 1, 2, 3, 4].filter((count) => verdictOn(question, count).isRight);
  expect(rightOf({ drill: 'running', cards: ['AS', 'KD', 'TC', '2H', '7S', '9D'] })).toEqual([-2]);
  expect(rightOf({ drill: 'true', runningCount: -8, decksLeft: 3 })).toEqual([-3]);
  expect(rightOf({ drill: 'true', runningCount: 5, decksLeft: 2 })).toEqual([2, 3]);
  expect(verdictOn({ drill: 'true', runningCount: -1, decksLeft: 5 }, 3).solution).toBe(0);
  expect(verdictOn({ drill: 'running', cards: ['AS'] }, 'hit')).toBeNull();
  expect(verdictOn({ drill: 'strategy', decks: 1, player: [2, 9], up: 5 }, 'split')).toBeNull();
});

test('a record that was saved when the drills kept more can still be read and drilled', () => {
  const question = { drill: 'running', cards: ALL_CARDS.slice(0, 20) };
  const missed = Array.from({ length: MOST_MISSED + 1 }, () => ({ question, due: 0, timesRight: 5 }));
  const { drills } = casinoProgress.schema.parse({
    drills: { ...casinoProgress.fresh(0).drills, running: { ...NEW_RECORD, missed } },
  });
  expect(recordAfter(drills.running, { question, isRight: true }).missed).toHaveLength(MOST_MISSED);
});
