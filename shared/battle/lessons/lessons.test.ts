import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { SHARE } from '../../core/terms';
import { newCampaign } from '../campaign/campaign';
import { cardFor } from '../campaign/rewards';
import { cardById } from '../content/catalog';
import { attackValue } from '../rules/clash';
import { cardIn, clashChance, legalAttacks, legalMoves } from '../rules/field';
import type { Attack, FieldMove } from '../rules/model';
import { chapterReward, CHAPTERS, fieldsOf, lessonById, LESSONS, nextLesson, withSolved, type Lesson } from './lessons';
import { chancesAfter, isAnswer, openShareAfter, shareOf, verdictOn } from './solver';

/** The gap between rolling the dice and making the rival roll them is 1/6. */
const CLEAR_LEAD = 0.16;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const attacksIn = (lesson: Lesson) => legalAttacks(fieldsOf(lesson)[0], 'me');
const movesIn = (lesson: Lesson) => legalMoves(fieldsOf(lesson)[0], 'me');
const digestOf = (lessons: readonly Lesson[]) =>
  createHash('sha256')
    .update(JSON.stringify(lessons.map(fieldsOf)))
    .digest('hex')
    .slice(0, 16);

test('there are seven chapters of different lessons, and each chapter has a card', () => {
  expect(CHAPTERS.map(({ lessons }) => lessons.length)).toEqual([4, 4, 4, 4, 4, 4, 6]);
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(30);
  expect(new Set(CHAPTERS.map((chapter) => cardFor(newCampaign(), chapterReward(chapter)))).size).toBe(7);
});

test('the cards have the values that the lessons’ words quote: read those again before changing this digest', () => {
  expect(digestOf(LESSONS.slice(0, 24))).toBe('e9ee4c9011a46fc1');
});

test('the solver gives what can be worked out on paper', () => {
  const shareIn = (id: string, attack: Attack) =>
    openShareAfter(fieldsOf(lessonById(id)!)[0], 'me', { type: 'attack', ...attack });
  expect(shareIn('who-rolls', { from: 'center', to: 'right' })).toBeCloseTo(21 / 36);
  expect(shareIn('who-rolls', { from: 'center', to: 'center' })).toBeCloseTo(15 / 36);
  expect(shareIn('who-rolls', { from: 'right', to: 'right' })).toBeCloseTo((15 / 36) * (21 / 36));
  expect(shareIn('who-rolls', { from: 'right', to: 'center' })).toBe(0);
  expect(shareIn('out-of-reach', { from: 'right', to: 'center' })).toBe(0.5);
});

describe.each(LESSONS)('$id', (lesson) => {
  const possible = fieldsOf(lesson);
  const others = movesIn(lesson).filter((move) => !isAnswer(lesson, move));

  test('has one answer, which without peeking beats every other move played with all cards seen', () => {
    expect(others.length).toBeGreaterThan(0);
    expect(others).toHaveLength(movesIn(lesson).length - 1);
    const achieved = possible.map((field) => shareOf(chancesAfter({ field, possible }, 'me', lesson.answer)));
    for (const other of others) {
      const atBest = possible.map((field) => openShareAfter(field, 'me', other));
      expect(mean(achieved) - mean(atBest)).toBeGreaterThan(CLEAR_LEAD);
      // That one lesson is about a best guess, and its words say so.
      const isNeverBetter = atBest.every((share, at) => share <= achieved[at]);
      expect(isNeverBetter || lesson.id === 'play-the-odds').toBe(true);
    }
  });

  test('follows every move to the end of the battle, and the answer to a better end than any other', () => {
    const endOf = (move: FieldMove) => {
      const { correct, chances, frames } = verdictOn(lesson, move);
      expect(correct).toBe(move === lesson.answer);
      expect(frames[0].event).toMatchObject(
        move.type === 'call' ? { type: 'called', by: 'me', lane: move.lane } : { ...move, type: 'clash', by: 'me' },
      );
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
    expect(new Set(lessons.map(({ answer }) => JSON.stringify(answer))).size).toBeGreaterThan(1);
    const blade = (lesson: Lesson, attack: Attack) =>
      attackValue(cardIn(fieldsOf(lesson)[0].me, attack.from).card, attack);
    const hasGreater = (lesson: Lesson) =>
      attacksIn(lesson).some(
        (attack) => lesson.answer.type === 'call' || blade(lesson, attack) > blade(lesson, lesson.answer),
      );
    expect(lessons.filter(hasGreater).length).toBeGreaterThan(1);
  });
});

test('the answers on sacrifices give a card up, but for one that punishes the habit', () => {
  const chances = CHAPTERS[5].lessons.map((lesson) => clashChance(fieldsOf(lesson)[0], 'me', lesson.answer));
  expect(chances).toEqual([0, 0, 1, 0]);
});

/** The talents that each lesson's words name, and the clashes of its answer's line, whose values they quote. */
const TOLD = {
  'giant-killer': [{ 'cellar-rat': 'venom', 'quarry-golem': 'taunt' }, '7:9 venom 2:3'],
  'room-to-grow': [{ 'orchid-mantis': 'growth' }, '6:5 growth 6:7 growth'],
  'over-here': [{ 'deep-delver': 'taunt' }, 'called 5:6 9:6 5:7'],
  'a-parting-gift': [{ 'brimstone-scorpion': 'blast', 'gloam-bat': 'venom' }, '6:7 blast 5:8 5:4 2:8'],
  'low-tide': [{ 'riptide-maw': 'ebb' }, '4:5 ebb 4:5 called 1:6 7:6'],
  'knock-twice': [
    { 'furnace-ifrit': 'frenzy', 'flint-armadillo': 'shell', 'gloam-bat': 'venom' },
    '8:6 shell frenzy 7:3 9:7 venom 8:4',
  ],
} as const;

describe.each(CHAPTERS[6].lessons)('the talents of $id', (lesson) => {
  const [named, line] = TOLD[lesson.id as keyof typeof TOLD];

  test('are those that its words name, and its line has the values that they quote', () => {
    for (const [card, talent] of Object.entries(named))
      expect(cardById(card).talents, `The talent of ${card} has changed`).toEqual([talent]);
    const { frames, chances } = verdictOn(lesson, lesson.answer);
    const told = frames.map(({ event }) =>
      event.type === 'clash' ? `${event.attack}:${event.defend}` : event.type === 'fired' ? event.source : event.type,
    );
    expect([told.join(' '), chances.win]).toEqual([`${line} ended`, 1]);
  });

  test('make the answer: another move is clearly better without them', () => {
    const [field] = fieldsOf(lesson);
    const plain = { ...field, terms: { ...field.terms!, rules: ['reserves', 'showdown'] as const } };
    const best = Math.max(...legalMoves(plain, 'me').map((move) => openShareAfter(plain, 'me', move)));
    expect(best - openShareAfter(plain, 'me', lesson.answer)).toBeGreaterThan(CLEAR_LEAD);
  });
});

test('no card of the chapter on talents has another talent or value: read its words again before changing this digest', () => {
  expect(digestOf(CHAPTERS[6].lessons)).toBe('a19a57f75bd4f03b');
});

test('the next lesson is the first unsolved one from here on, and a chapter is earned by its last', () => {
  const [first, second, third, fourth] = LESSONS;
  const three = [first, third, third, fourth].reduce(withSolved, newCampaign());
  expect(three).toMatchObject({ lessons: [first.id, third.id, fourth.id], earned: [] });
  expect([nextLesson(three), nextLesson(three, third), nextLesson(three, LESSONS.at(-1))]).toEqual([
    second,
    LESSONS[4],
    second,
  ]);
  expect(withSolved(three, second).earned).toEqual(['chapter/1']);
  expect(nextLesson(LESSONS.reduce(withSolved, three))).toBeNull();
});
