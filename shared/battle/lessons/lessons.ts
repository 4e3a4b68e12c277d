import type { Campaign } from '../campaign/campaign';
import { earn } from '../campaign/rewards';
import type { CardId, Triple } from '../content/card';
import { cardById } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import { mapTriple, type Field, type Row } from '../rules/field';
import type { RewardId } from '../rules/model';
import { lay, setupOf, type BattleTable } from '../rules/table';
import { chapterOf, CHAPTERS, LESSONS, type Chapter, type Lesson } from './positions';

export const LESSON_COUNT = LESSONS.length;

export function isSolved({ lessons }: Campaign, { id }: Lesson): boolean {
  return lessons.includes(id);
}

export function solvedCount(campaign: Campaign, lessons = LESSONS): number {
  return lessons.filter((lesson) => isSolved(campaign, lesson)).length;
}

/** The first unsolved one, counting on from `after` and round to the start. Null once all are solved. */
export function nextLesson(campaign: Campaign, after?: Lesson): Lesson | null {
  const later = LESSONS.slice(after ? LESSONS.indexOf(after) + 1 : 0);
  return [...later, ...LESSONS].find((lesson) => lesson !== after && !isSolved(campaign, lesson)) ?? null;
}

export function chapterReward(chapter: Chapter): RewardId {
  return `chapter/${CHAPTERS.indexOf(chapter) + 1}`;
}

export function withSolved(campaign: Campaign, lesson: Lesson): Campaign {
  const solved = isSolved(campaign, lesson) ? campaign : { ...campaign, lessons: [...campaign.lessons, lesson.id] };
  const chapter = chapterOf(lesson);
  return chapter.lessons.every((each) => isSolved(solved, each)) ? earn(solved, chapterReward(chapter)) : solved;
}

/** A field for each thing that the face-down cards could be. */
export function fieldsOf({ me, them, destroyed, unseen }: Lesson): Field[] {
  const row = (lineup: Triple<CardId>): Row =>
    mapTriple(lineup, (id) => {
      const { attack, defend } = cardById(id);
      return { card: { id, attack, defend }, faceUp: !unseen.includes(id), destroyed: destroyed.includes(id) };
    });
  const [lefts, centers, rights] = them.map((id) => (id === null ? unseen : [id]));
  return lefts
    .flatMap((left) => centers.flatMap((center) => rights.map((right): Triple<CardId> => [left, center, right])))
    .filter((lineup) => new Set(lineup).size === lineup.length)
    .map((lineup) => ({ me: row(me), them: row(lineup) }));
}

/** It belongs to no game and is never saved. Each chapter is at the table of the next rival up. */
export function tableOf(lesson: Lesson, rows = fieldsOf(lesson)[0]): BattleTable {
  const theirs = [...lesson.them.filter((id) => id !== null), ...lesson.unseen];
  const { id } = RIVALS[CHAPTERS.indexOf(chapterOf(lesson))];
  const setup = setupOf(id, 'master', { me: lesson.me.map(cardById), them: theirs.map(cardById) });
  // So that the rival has other words in each lesson.
  const meeting = chapterOf(lesson).lessons.indexOf(lesson);
  return { ...lay({ ...setup, meeting }), phase: 'battle', rows, first: 'me', turn: 'me' };
}
