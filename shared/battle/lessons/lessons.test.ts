import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { SHARE } from '../../core/terms';
import { newCampaign } from '../campaign/campaign';
import { cardFor } from '../campaign/rewards';
import { attackValue } from '../rules/clash';
import { cardIn, clashChance, legalAttacks } from '../rules/field';
import type { Attack } from '../rules/model';
import { chapterReward, CHAPTERS, fieldsOf, lessonById, LESSONS, nextLesson, withSolved, type Lesson } from './lessons';
import { chancesAfter, isAnswer, openShareAfter, shareOf, verdictOn } from './solver';

/** The gap between rolling the dice and making the rival roll them is 1/6. */
const CLEAR_LEAD = 0.16;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const attacksIn = (lesson: Lesson) => legalAttacks(fieldsOf(lesson)[0], 'me');

test('there are six chapters of four different lessons, and each chapter has a card', () => {
  expect(CHAPTERS.map(({ lessons }) => lessons.length)).toEqual([4, 4, 4, 4, 4, 4]);
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(24);
  expect(new Set(CHAPTERS.map((chapter) => cardFor(newCampaign(), chapterReward(chapter)))).size).toBe(6);
});

test('the cards have the values that the lessons’ words quote: read those again before changing this digest', () => {
  const cards = JSON.stringify(LESSONS.map(fieldsOf));
  expect(createHash('sha256').update(cards).digest('hex').slice(0, 16)).toBe('e9ee4c9011a46fc1');
});

test('the solver gives what can be worked out on paper', () => {
  const shareIn = (id: string, attack: Attack) => openShareAfter(fieldsOf(lessonById(id)!)[0], 'me', attack);
  expect(shareIn('who-rolls', { from: 'center', to: 'right' })).toBeCloseTo(21 / 36);
  expect(shareIn('who-rolls', { from: 'center', to: 'center' })).toBeCloseTo(15 / 36);
  expect(shareIn('who-rolls', { from: 'right', to: 'right' })).toBeCloseTo((15 / 36) * (21 / 36));
  expect(shareIn('who-rolls', { from: 'right', to: 'center' })).toBe(0);
  expect(shareIn('out-of-reach', { from: 'right', to: 'center' })).toBe(0.5);
});

describe.each(LESSONS)('$id', (lesson) => {
  const possible = fieldsOf(lesson);
  const others = attacksIn(lesson).filter((attack) => !isAnswer(lesson, attack));

  test('has one answer, which without peeking beats every other attack played with all cards seen', () => {
    expect(others.length).toBeGreaterThan(0);
    expect(others).toHaveLength(attacksIn(lesson).length - 1);
    const achieved = possible.map((field) => shareOf(chancesAfter({ field, possible }, 'me', lesson.answer)));
    for (const other of others) {
      const atBest = possible.map((field) => openShareAfter(field, 'me', other));
      expect(mean(achieved) - mean(atBest)).toBeGreaterThan(CLEAR_LEAD);
      // That one lesson is about a best guess, and its words say so.
      const isNeverBetter = atBest.every((share, at) => share <= achieved[at]);
      expect(isNeverBetter || lesson.id === 'play-the-odds').toBe(true);
    }
  });

  test('follows every attack to the end of the battle, and the answer to a better end than any other', () => {
    const endOf = (attack: Attack) => {
      const { correct, chances, frames } = verdictOn(lesson, attack);
      expect(correct).toBe(attack === lesson.answer);
      expect(frames[0].event).toMatchObject({ type: 'clash', by: 'me', ...attack });
      expect(frames[0].before.rows.them!.map(({ card }) => card?.id ?? null)).toEqual(lesson.them);
      const outcome = frames.at(-1)!.view.outcome!;
      expect(chances[outcome]).toBeGreaterThan(0);
      expect(chances.win + chances.tie + chances.loss).toBeCloseTo(1);
      return SHARE[outcome];
    };
    expect(endOf(lesson.answer)).toBeGreaterThan(Math.max(...others.map(endOf)));
  });
});

describe.each(CHAPTERS)('the chapter $id', ({ lessons }) => {
  test('is not solved by one pair of lanes, or by always taking the greatest blade', () => {
    expect(new Set(lessons.map(({ answer }) => `${answer.from} ${answer.to}`)).size).toBeGreaterThan(1);
    const blade = (lesson: Lesson, attack: Attack) =>
      attackValue(cardIn(fieldsOf(lesson)[0].me, attack.from).card, attack);
    const hasGreater = (lesson: Lesson) =>
      attacksIn(lesson).some((attack) => blade(lesson, attack) > blade(lesson, lesson.answer));
    expect(lessons.filter(hasGreater).length).toBeGreaterThan(1);
  });
});

test('the last chapter’s answers give a card up, but for one that punishes the habit', () => {
  const chances = CHAPTERS[5].lessons.map((lesson) => clashChance(fieldsOf(lesson)[0], 'me', lesson.answer));
  expect(chances).toEqual([0, 0, 1, 0]);
});

test('the next lesson is the first unsolved one from here on, and a chapter is earned by its last', () => {
  const [first, second, third, fourth] = LESSONS;
  const three = [first, third, third, fourth].reduce(withSolved, newCampaign());
  expect(three).toMatchObject({ lessons: [first.id, third.id, fourth.id], earned: [] });
  expect([nextLesson(three), nextLesson(three, third), nextLesson(three, LESSONS[23])]).toEqual([
    second,
    LESSONS[4],
    second,
  ]);
  expect(withSolved(three, second).earned).toEqual(['chapter/1']);
  expect(nextLesson(LESSONS.reduce(withSolved, three))).toBeNull();
});
