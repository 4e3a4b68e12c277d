import type { Campaign } from '../campaign/campaign';
import { earn } from '../campaign/rewards';
import type { CardId, Lane, Triple } from '../content/card';
import { cardById } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import { mapTriple, type Field, type Row } from '../rules/field';
import type { Attack, RewardId } from '../rules/model';
import { lay, setupOf, type BattleTable } from '../rules/table';

/** The player is to attack. Every card but those in `unseen` is face up. */
export interface Lesson {
  /** Stored once it is solved, so it never changes. */
  readonly id: string;
  /** Null for a face-down card. */
  readonly them: Triple<CardId | null>;
  readonly me: Triple<CardId>;
  readonly destroyed: readonly CardId[];
  /** The rest of the rival's deck, any of which a face-down card is as likely to be. */
  readonly unseen: readonly CardId[];
  readonly answer: Attack;
}

export interface Chapter {
  readonly id: string;
  /** What it teaches is to read the cards, so the board does not say how an attack would go. */
  readonly unaided: boolean;
  readonly lessons: readonly Lesson[];
}

/** In a row, `x ` marks a destroyed card and `?` a face-down one. */
function lesson(
  id: string,
  them: Triple<string>,
  me: Triple<string>,
  [from, to]: readonly [Lane, Lane],
  unseen: readonly CardId[] = [],
): Lesson {
  const card = (mark: string): CardId => mark.replace('x ', '');
  const theirs = (mark: string): CardId | null => (mark === '?' ? null : card(mark));
  return {
    id,
    them: [theirs(them[0]), theirs(them[1]), theirs(them[2])],
    me: [card(me[0]), card(me[1]), card(me[2])],
    destroyed: [...them, ...me].filter((mark) => mark !== card(mark)).map(card),
    unseen,
    answer: { from, to },
  };
}

/** The cards are the catalog's. The test proves each answer, and pins the values that the lessons' words quote. */
export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'blades',
    unaided: true,
    lessons: [
      lesson(
        'straight-ahead',
        ['shingle-crab', 'cellar-rat', 'x cinder-imp'],
        ['bramble-hog', 'flint-armadillo', 'x bold-acorn'],
        ['center', 'center'],
      ),
      lesson(
        'to-the-left',
        ['moon-jelly', 'zephyr-hummer', 'x pebble-snail'],
        ['x cellar-rat', 'russet-fox', 'bramble-hog'],
        ['right', 'center'],
      ),
      lesson(
        'to-the-right',
        ['x ash-salamander', 'gloam-bat', 'zephyr-hummer'],
        ['deep-delver', 'russet-fox', 'x velvet-widow'],
        ['left', 'center'],
      ),
      lesson(
        'one-in-five',
        ['gallows-raven', 'pebble-snail', 'x cellar-rat'],
        ['shingle-crab', 'moon-jelly', 'crag-ram'],
        ['left', 'left'],
      ),
    ],
  },
  {
    id: 'corner',
    unaided: false,
    lessons: [
      lesson(
        'out-of-reach',
        ['flame-dancer', 'orchid-mantis', 'x glasswing-darter'],
        ['x russet-fox', 'gloam-bat', 'brimstone-scorpion'],
        ['right', 'center'],
      ),
      lesson(
        'clear-the-corner',
        ['x ash-salamander', 'forge-hound', 'moon-jelly'],
        ['glasswing-darter', 'moss-frog', 'x bold-acorn'],
        ['center', 'right'],
      ),
      lesson(
        'no-hiding-place',
        ['ash-salamander', 'forge-hound', 'pale-spectre'],
        ['deep-delver', 'x nightshade-cobra', 'wick-sprite'],
        ['right', 'right'],
      ),
      lesson(
        'the-long-way-out',
        ['gallows-raven', 'forge-hound', 'reef-lancer'],
        ['flint-armadillo', 'brimstone-scorpion', 'x hedge-sparrow'],
        ['center', 'center'],
      ),
    ],
  },
  {
    id: 'dice',
    unaided: false,
    lessons: [
      lesson(
        'equal-is-not-enough',
        ['x ash-salamander', 'pebble-snail', 'hedge-sparrow'],
        ['x zephyr-hummer', 'wick-sprite', 'deep-delver'],
        ['right', 'right'],
      ),
      lesson(
        'the-only-hope',
        ['lantern-angler', 'glasswing-darter', 'x shingle-crab'],
        ['jasper-scarab', 'reef-lancer', 'x gloam-bat'],
        ['center', 'center'],
      ),
      lesson(
        'a-free-roll',
        ['x shingle-crab', 'deep-delver', 'x orchid-mantis'],
        ['wick-sprite', 'moon-jelly', 'reef-lancer'],
        ['left', 'center'],
      ),
      lesson(
        'who-rolls',
        ['x ash-salamander', 'russet-fox', 'lantern-angler'],
        ['x steeple-owl', 'flame-dancer', 'deep-delver'],
        ['center', 'right'],
      ),
    ],
  },
  {
    id: 'counting',
    unaided: true,
    lessons: [
      lesson(
        'three-suspects',
        ['x flint-armadillo', '?', 'x lantern-angler'],
        ['russet-fox', 'pebble-snail', 'bramble-hog'],
        ['right', 'center'],
        ['squall-harpy', 'runaway-kite', 'zephyr-hummer'],
      ),
      lesson(
        'two-strangers',
        ['?', '?', 'x basalt-rhino'],
        ['x cellar-rat', 'orchid-mantis', 'x cinder-imp'],
        ['center', 'left'],
        ['velvet-widow', 'nightshade-cobra', 'gloam-bat', 'forge-hound'],
      ),
      lesson(
        'first-things-first',
        ['x wick-sprite', 'flame-dancer', '?'],
        ['x squall-harpy', 'runaway-kite', 'forge-hound'],
        ['right', 'center'],
        ['cinder-imp', 'russet-fox', 'reef-lancer'],
      ),
      lesson(
        'play-the-odds',
        ['?', 'zephyr-hummer', 'x basalt-rhino'],
        ['glasswing-darter', 'reef-lancer', 'x deep-delver'],
        ['left', 'left'],
        ['forge-hound', 'cellar-rat', 'velvet-widow', 'gallows-raven'],
      ),
    ],
  },
  {
    id: 'forcing',
    unaided: false,
    lessons: [
      lesson(
        'nobody-passes',
        ['x honey-bear', 'jasper-scarab', 'gallows-raven'],
        ['x hollow-witch', 'moss-frog', 'furnace-ifrit'],
        ['right', 'right'],
      ),
      lesson(
        'one-against-three',
        ['nightshade-cobra', 'moon-jelly', 'crag-ram'],
        ['x deep-delver', 'cloud-courser', 'x forge-hound'],
        ['center', 'left'],
      ),
      lesson(
        'two-walls',
        ['brimstone-scorpion', 'hollow-witch', 'jasper-scarab'],
        ['deep-delver', 'x belfry-gargoyle', 'caldera-heart'],
        ['right', 'center'],
      ),
      lesson(
        'a-full-board',
        ['belfry-gargoyle', 'basalt-rhino', 'squall-harpy'],
        ['nightshade-cobra', 'storm-griffin', 'crowned-stag'],
        ['left', 'center'],
      ),
    ],
  },
  {
    id: 'sacrifice',
    unaided: false,
    lessons: [
      lesson(
        'the-weak-link',
        ['x hollow-witch', 'quarry-golem', 'x glasswing-darter'],
        ['silent-manta', 'jasper-scarab', 'moon-jelly'],
        ['right', 'center'],
      ),
      lesson(
        'stronger-alone',
        ['lantern-angler', 'moon-jelly', 'black-eclipse'],
        ['gallows-raven', 'riptide-maw', 'x dust-tyrant'],
        ['left', 'center'],
      ),
      lesson(
        'the-price',
        ['lantern-angler', 'abyssal-kraken', 'heartwood-oak'],
        ['jasper-scarab', 'hollow-witch', 'x glasswing-darter'],
        ['center', 'right'],
      ),
      lesson(
        'the-last-word',
        ['crag-ram', 'flame-dancer', 'x dust-tyrant'],
        ['moss-frog', 'glacier-mammoth', 'gallows-raven'],
        ['right', 'center'],
      ),
    ],
  },
];

export const LESSONS: readonly Lesson[] = CHAPTERS.flatMap(({ lessons }) => lessons);

export function lessonById(id: string): Lesson | undefined {
  return LESSONS.find((each) => each.id === id);
}

export function chapterOf(wanted: Lesson): Chapter {
  return CHAPTERS.find(({ lessons }) => lessons.includes(wanted))!;
}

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
