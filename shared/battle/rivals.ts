import type { Level } from '../core/terms';
import type { CardId } from './card';
import type { RivalId } from './model';

export interface Rival {
  readonly id: RivalId;
  /** In English. */
  readonly name: string;
  /** The name of an icon in the game-icons set. */
  readonly emblem: string;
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
    name: 'Pip the Jester',
    emblem: 'jester-hat',
    level: 'easy',
    signature: 'russet-fox',
    deck: [
      'russet-fox',
      'jasper-scarab',
      'pebble-snail',
      'runaway-kite',
      'reef-lancer',
      'hedge-sparrow',
      'cinder-imp',
      'flint-armadillo',
    ],
  },
  {
    id: 'marla',
    name: 'Old Marla',
    emblem: 'fishing-pole',
    level: 'easy',
    signature: 'old-fathom',
    deck: [
      'old-fathom',
      'moon-jelly',
      'moss-frog',
      'reef-lancer',
      'runaway-kite',
      'shingle-crab',
      'bramble-hog',
      'hedge-sparrow',
      'flint-armadillo',
    ],
  },
  {
    id: 'bram',
    name: 'Bram Ironside',
    emblem: 'anvil',
    level: 'easy',
    signature: 'caldera-heart',
    deck: [
      'caldera-heart',
      'wick-sprite',
      'forge-hound',
      'deep-delver',
      'ash-salamander',
      'brimstone-scorpion',
      'pebble-snail',
      'belfry-gargoyle',
      'bold-acorn',
    ],
  },
  {
    id: 'wren',
    name: 'Wren Hollow',
    emblem: 'bow-arrow',
    level: 'easy',
    signature: 'storm-griffin',
    deck: [
      'storm-griffin',
      'steeple-owl',
      'zephyr-hummer',
      'glasswing-darter',
      'gallows-raven',
      'squall-harpy',
      'runaway-kite',
      'moss-frog',
      'russet-fox',
    ],
  },
  {
    id: 'sorrel',
    name: 'Captain Sorrel',
    emblem: 'pirate-captain',
    level: 'normal',
    signature: 'abyssal-kraken',
    deck: [
      'abyssal-kraken',
      'riptide-maw',
      'silent-manta',
      'lantern-angler',
      'shingle-crab',
      'pebble-snail',
      'bramble-hog',
      'bold-acorn',
      'runaway-kite',
    ],
  },
  {
    id: 'cairn',
    name: 'Brother Cairn',
    emblem: 'monk-face',
    level: 'normal',
    signature: 'elder-monolith',
    deck: [
      'elder-monolith',
      'quarry-golem',
      'basalt-rhino',
      'crag-ram',
      'glacier-mammoth',
      'dust-tyrant',
      'belfry-gargoyle',
      'heartwood-oak',
      'deep-delver',
    ],
  },
  {
    id: 'vesper',
    name: 'Madame Vesper',
    emblem: 'crystal-ball',
    level: 'normal',
    signature: 'black-eclipse',
    deck: [
      'black-eclipse',
      'hollow-witch',
      'pale-spectre',
      'velvet-widow',
      'gloam-bat',
      'brine-siren',
      'cellar-rat',
      'moon-jelly',
      'bold-acorn',
    ],
  },
  {
    id: 'quill',
    name: 'Doctor Quill',
    emblem: 'plague-doctor-profile',
    level: 'hard',
    signature: 'maelstrom-serpent',
    deck: [
      'maelstrom-serpent',
      'hungry-bloom',
      'moonbitten',
      'orchid-mantis',
      'nightshade-cobra',
      'pebble-snail',
      'bold-acorn',
      'moss-frog',
      'jasper-scarab',
    ],
  },
  {
    id: 'regent',
    name: 'The Ashen Regent',
    emblem: 'crowned-skull',
    level: 'master',
    signature: 'pyre-wyrm',
    deck: [
      'pyre-wyrm',
      'last-harvester',
      'furnace-ifrit',
      'flame-dancer',
      'flint-armadillo',
      'belfry-gargoyle',
      'ash-salamander',
      'cellar-rat',
    ],
  },
  {
    id: 'isaude',
    name: 'Queen Isaude',
    emblem: 'queen-crown',
    level: 'master',
    signature: 'sunforged-lion',
    deck: [
      'sunforged-lion',
      'sirocco-djinn',
      'crowned-stag',
      'thicket-boar',
      'cloud-courser',
      'bold-acorn',
      'bramble-hog',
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
