import type { Side } from '../../core/terms';
import type { Campaign } from '../campaign/campaign';
import { earn } from '../campaign/rewards';
import type { CardId, Lane, Triple } from '../content/card';
import { cardById, isCardId } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import type { TableRule } from '../effects/table-rules';
import { mapTriple, type Field, type PlacedCard } from '../rules/field';
import type { BattleSetup, FieldMove, RewardId } from '../rules/model';
import { fieldOf, hasReserves, lay, setupOf, sortedDeck, underRules, type BattleTable } from '../rules/table';

/** The player is to move. Every card but those in `unseen` is face up. */
export interface Lesson {
  /** Stored once it is solved, so it never changes. */
  readonly id: string;
  /** Null for a face-down card. */
  readonly them: Triple<CardId | null>;
  readonly me: Triple<CardId>;
  /** The player's. The rival has none left. */
  readonly reserve: readonly CardId[];
  readonly destroyed: readonly CardId[];
  /** The rest of the rival's deck, any of which a face-down card is as likely to be. */
  readonly unseen: readonly CardId[];
  readonly answer: FieldMove;
}

export interface Chapter {
  readonly id: string;
  /** What it teaches is to read the cards, so the board does not say how an attack would go. */
  readonly unaided: boolean;
  /** Left out for Classic. */
  readonly rules?: readonly TableRule[];
  readonly lessons: readonly Lesson[];
}

/**
 * In a row, `x ` marks a destroyed card and `?` a face-down one, and what follows its three lanes is in reserve.
 * An answer that starts from a card is a call.
 */
function lesson(
  id: string,
  them: Triple<string>,
  me: readonly [...Triple<string>, ...CardId[]],
  [from, to]: readonly [Lane | CardId, Lane],
  unseen: readonly CardId[] = [],
): Lesson {
  const card = (mark: string): CardId => mark.replace('x ', '');
  const theirs = (mark: string): CardId | null => (mark === '?' ? null : card(mark));
  return {
    id,
    them: [theirs(them[0]), theirs(them[1]), theirs(them[2])],
    me: [card(me[0]), card(me[1]), card(me[2])],
    reserve: me.slice(3),
    destroyed: [...them, ...me].filter((mark) => mark !== card(mark)).map(card),
    unseen,
    answer: isCardId(from) ? { type: 'call', card: from, lane: to } : { type: 'attack', from: from as Lane, to },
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
  {
    id: 'talents',
    unaided: false,
    rules: ['talents', 'showdown'],
    lessons: [
      lesson(
        'giant-killer',
        ['deep-delver', 'x velvet-widow', 'quarry-golem'],
        ['x hedge-sparrow', 'brimstone-scorpion', 'cellar-rat'],
        ['right', 'right'],
      ),
      lesson(
        'room-to-grow',
        ['caldera-heart', 'moon-jelly', 'x zephyr-hummer'],
        ['orchid-mantis', 'last-harvester', 'x lantern-angler'],
        ['left', 'left'],
      ),
      lesson(
        'over-here',
        ['orchid-mantis', 'hollow-witch', 'russet-fox'],
        ['cloud-courser', 'x reef-lancer', 'x velvet-widow', 'deep-delver'],
        ['deep-delver', 'center'],
      ),
      lesson(
        'a-parting-gift',
        ['gloam-bat', 'sirocco-djinn', 'crag-ram'],
        ['x lantern-angler', 'glacier-mammoth', 'brimstone-scorpion'],
        ['right', 'right'],
      ),
      lesson(
        'low-tide',
        ['hedge-sparrow', 'cellar-rat', 'hungry-bloom'],
        ['silent-manta', 'riptide-maw', 'x shingle-crab'],
        ['center', 'right'],
      ),
      lesson(
        'knock-twice',
        ['squall-harpy', 'moonbitten', 'flint-armadillo'],
        ['x shingle-crab', 'gloam-bat', 'furnace-ifrit'],
        ['right', 'right'],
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

/** Each chapter is at the table of the next rival up. */
function setupFor(lesson: Lesson): BattleSetup {
  const chapter = chapterOf(lesson);
  const me = [...lesson.me, ...lesson.reserve].map(cardById);
  const them = [...lesson.them.filter((id) => id !== null), ...lesson.unseen].map(cardById);
  const setup = setupOf(RIVALS[CHAPTERS.indexOf(chapter)].id, 'master', { me, them });
  // So that the rival has other words in each lesson.
  return { ...underRules(setup, chapter.rules ?? []), meeting: chapter.lessons.indexOf(lesson) };
}

/** A field for each thing that the face-down cards could be. */
export function fieldsOf(lesson: Lesson): Field[] {
  const { me, them, reserve, destroyed, unseen } = lesson;
  const table = lay(setupFor(lesson));
  const placed = (side: Side, id: CardId): PlacedCard => ({
    card: sortedDeck(table, side).find((card) => card.id === id)!,
    faceUp: !unseen.includes(id),
    destroyed: destroyed.includes(id),
  });
  const mine = mapTriple(me, (id) => placed('me', id));
  const reserves = hasReserves(table.setup) ? { me: reserve.map((id) => placed('me', id)), them: [] } : undefined;
  const [lefts, centers, rights] = them.map((id) => (id === null ? unseen : [id]));
  return lefts
    .flatMap((left) => centers.flatMap((center) => rights.map((right): Triple<CardId> => [left, center, right])))
    .filter((lineup) => new Set(lineup).size === lineup.length)
    .map((lineup) =>
      fieldOf({ ...table, reserves, rows: { me: mine, them: mapTriple(lineup, (id) => placed('them', id)) } }),
    );
}

/** It belongs to no game and is never saved. */
export function tableOf(lesson: Lesson, { me, them, reserves } = fieldsOf(lesson)[0]): BattleTable {
  return { ...lay(setupFor(lesson)), phase: 'battle', rows: { me, them }, reserves, first: 'me', turn: 'me' };
}
