import type { Level } from '../../core/terms';
import type { CardId } from './card';

export type RivalId = string;

export interface Rival {
  readonly id: RivalId;
  readonly level: Level;
  /** Its own cards, which it restocks after every battle. */
  readonly deck: readonly CardId[];
  /** The card of its deck that it gives for the second win. */
  readonly signature: CardId;
}

/**
 * In ladder order. Together the decks hold the whole Full Deck. A deck's sum says little about how hard it is, so
 * check any change with `npm run bench -- campaign`.
 */
export const RIVALS: readonly Rival[] = [
  {
    id: 'pip',
    level: 'easy',
    signature: 'russet-fox',
    deck: [
      'russet-fox',
      'jasper-scarab',
      'pebble-snail',
      'runaway-kite',
      'reef-lancer',
      'bramble-hog',
      'bold-acorn',
      'cellar-rat',
      'hedge-sparrow',
    ],
  },
  {
    id: 'marla',
    level: 'easy',
    signature: 'old-fathom',
    deck: [
      'old-fathom',
      'silent-manta',
      'moon-jelly',
      'moss-frog',
      'shingle-crab',
      'bramble-hog',
      'bold-acorn',
      'hedge-sparrow',
      'reef-lancer',
    ],
  },
  {
    id: 'bram',
    level: 'easy',
    signature: 'caldera-heart',
    deck: [
      'caldera-heart',
      'wick-sprite',
      'forge-hound',
      'deep-delver',
      'ash-salamander',
      'brimstone-scorpion',
      'cinder-imp',
      'flint-armadillo',
    ],
  },
  {
    id: 'wren',
    level: 'easy',
    signature: 'cloud-courser',
    deck: [
      'cloud-courser',
      'steeple-owl',
      'zephyr-hummer',
      'glasswing-darter',
      'gallows-raven',
      'squall-harpy',
      'thicket-boar',
      'dust-tyrant',
      'pebble-snail',
    ],
  },
  {
    id: 'sorrel',
    level: 'normal',
    signature: 'abyssal-kraken',
    deck: [
      'abyssal-kraken',
      'riptide-maw',
      'brine-siren',
      'lantern-angler',
      'shingle-crab',
      'moon-jelly',
      'jasper-scarab',
      'reef-lancer',
      'pebble-snail',
    ],
  },
  {
    id: 'cairn',
    level: 'normal',
    signature: 'elder-monolith',
    deck: [
      'elder-monolith',
      'glacier-mammoth',
      'quarry-golem',
      'basalt-rhino',
      'crag-ram',
      'belfry-gargoyle',
      'honey-bear',
      'thicket-boar',
    ],
  },
  {
    id: 'vesper',
    level: 'normal',
    signature: 'black-eclipse',
    deck: [
      'black-eclipse',
      'moonbitten',
      'pale-spectre',
      'velvet-widow',
      'gloam-bat',
      'cellar-rat',
      'forge-hound',
      'brine-siren',
      'lantern-angler',
    ],
  },
  {
    id: 'quill',
    level: 'hard',
    signature: 'maelstrom-serpent',
    deck: [
      'maelstrom-serpent',
      'hungry-bloom',
      'orchid-mantis',
      'nightshade-cobra',
      'hollow-witch',
      'russet-fox',
      'moss-frog',
      'moon-jelly',
      'bold-acorn',
    ],
  },
  {
    id: 'regent',
    level: 'master',
    signature: 'pyre-wyrm',
    deck: [
      'pyre-wyrm',
      'last-harvester',
      'furnace-ifrit',
      'flame-dancer',
      'belfry-gargoyle',
      'flint-armadillo',
      'forge-hound',
      'ash-salamander',
    ],
  },
  {
    id: 'isaude',
    level: 'master',
    signature: 'sunforged-lion',
    deck: [
      'sunforged-lion',
      'sirocco-djinn',
      'crowned-stag',
      'heartwood-oak',
      'storm-griffin',
      'last-harvester',
      'glacier-mammoth',
      'honey-bear',
    ],
  },
];

export function isRivalId(id: string): boolean {
  return RIVALS.some((rival) => rival.id === id);
}

/** Throws for an id that is not on the ladder: check outside input with `isRivalId` first. */
export function rivalById(id: RivalId): Rival {
  const found = RIVALS.find((rival) => rival.id === id);
  if (!found) throw new RangeError(`The ladder has no rival "${id}"`);
  return found;
}

export const MAX_CAPTIVES = 3;
export const STARS_TO_ADVANCE = 2;
export const WINS_FOR_GIFT = 2;
/** With fewer of the rival's drawn cards to choose from, its whole deck is on offer. */
export const FEWEST_PRIZES = 2;

/** The player's results for stakes against one rival. */
export interface Score {
  readonly wins: number;
  readonly ties: number;
  /** A win under its house rules is among them. */
  readonly housed?: true;
}

export function starsOf({ wins, ties, housed }: Score): number {
  return Math.min(STARS_TO_ADVANCE, wins + ties / 2) + (housed ? 1 : 0);
}

/** Ties alone beat nobody. */
export function beats(score: Score): boolean {
  return score.wins > 0 && starsOf(score) >= STARS_TO_ADVANCE;
}

/** Without whatever else the record holds. */
export function scoreIn({ wins, ties, housed }: Score): Score {
  return { wins, ties, ...(housed && { housed }) };
}
