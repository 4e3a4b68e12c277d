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

/** In ladder order. Together the decks hold the whole Full Deck. */
export const RIVALS: readonly Rival[] = [
  {
    id: 'pip',
    name: 'Pip the Jester',
    emblem: 'jester-hat',
    level: 'easy',
    signature: 'russet-fox',
    deck: [
      'wick-sprite',
      'runaway-kite',
      'pebble-snail',
      'gloam-bat',
      'bold-acorn',
      'cellar-rat',
      'russet-fox',
      'zephyr-hummer',
    ],
  },
  {
    id: 'marla',
    name: 'Old Marla',
    emblem: 'fishing-pole',
    level: 'easy',
    signature: 'silent-manta',
    deck: [
      'shingle-crab',
      'reef-lancer',
      'hedge-sparrow',
      'runaway-kite',
      'moon-jelly',
      'moss-frog',
      'glasswing-darter',
      'silent-manta',
    ],
  },
  {
    id: 'bram',
    name: 'Bram Ironside',
    emblem: 'anvil',
    level: 'normal',
    signature: 'flame-dancer',
    deck: [
      'cinder-imp',
      'flint-armadillo',
      'wick-sprite',
      'forge-hound',
      'ash-salamander',
      'deep-delver',
      'flame-dancer',
      'crag-ram',
    ],
  },
  {
    id: 'wren',
    name: 'Wren Hollow',
    emblem: 'bow-arrow',
    level: 'normal',
    signature: 'honey-bear',
    deck: [
      'bramble-hog',
      'bold-acorn',
      'russet-fox',
      'moss-frog',
      'gallows-raven',
      'thicket-boar',
      'steeple-owl',
      'honey-bear',
    ],
  },
  {
    id: 'sorrel',
    name: 'Captain Sorrel',
    emblem: 'pirate-captain',
    level: 'normal',
    signature: 'riptide-maw',
    deck: [
      'reef-lancer',
      'lantern-angler',
      'moon-jelly',
      'glasswing-darter',
      'brine-siren',
      'squall-harpy',
      'riptide-maw',
      'old-fathom',
    ],
  },
  {
    id: 'cairn',
    name: 'Brother Cairn',
    emblem: 'monk-face',
    level: 'hard',
    signature: 'elder-monolith',
    deck: [
      'pebble-snail',
      'jasper-scarab',
      'deep-delver',
      'belfry-gargoyle',
      'crag-ram',
      'basalt-rhino',
      'quarry-golem',
      'elder-monolith',
    ],
  },
  {
    id: 'vesper',
    name: 'Madame Vesper',
    emblem: 'crystal-ball',
    level: 'hard',
    signature: 'black-eclipse',
    deck: [
      'gloam-bat',
      'velvet-widow',
      'pale-spectre',
      'steeple-owl',
      'brine-siren',
      'hollow-witch',
      'black-eclipse',
      'sirocco-djinn',
    ],
  },
  {
    id: 'quill',
    name: 'Doctor Quill',
    emblem: 'plague-doctor-profile',
    level: 'hard',
    signature: 'maelstrom-serpent',
    deck: [
      'gallows-raven',
      'velvet-widow',
      'nightshade-cobra',
      'orchid-mantis',
      'hungry-bloom',
      'moonbitten',
      'heartwood-oak',
      'maelstrom-serpent',
    ],
  },
  {
    id: 'regent',
    name: 'The Ashen Regent',
    emblem: 'crowned-skull',
    level: 'master',
    signature: 'pyre-wyrm',
    deck: [
      'ash-salamander',
      'pale-spectre',
      'brimstone-scorpion',
      'furnace-ifrit',
      'caldera-heart',
      'pyre-wyrm',
      'last-harvester',
      'abyssal-kraken',
    ],
  },
  {
    id: 'isaude',
    name: 'Queen Isaude',
    emblem: 'queen-crown',
    level: 'master',
    signature: 'crowned-stag',
    deck: [
      'belfry-gargoyle',
      'squall-harpy',
      'cloud-courser',
      'dust-tyrant',
      'sunforged-lion',
      'storm-griffin',
      'crowned-stag',
      'glacier-mammoth',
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
