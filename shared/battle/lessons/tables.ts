import type { CardId, Triple } from '../card';
import { cardById } from '../catalog';
import { mapTriple, type Field, type Row } from '../field';
import { RIVALS } from '../rivals';
import { setupOf } from '../setups';
import { lay, type BattleTable } from '../table';
import { chapterOf, CHAPTERS, type Lesson } from './positions';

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
