import type { Campaign } from '../campaign';
import type { RewardId } from '../model';
import { earn } from '../rewards';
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
