import { HAND_SIZE, type CardId } from '../content/card';
import { MAX_CHARMS, type RunCharm } from '../effects/charms';
import { KIT_IDS, type KitId } from './limits';
import type { RunRecord } from './model';

// What a run starts from, and what runs open for later ones.

export const KITS: Readonly<Record<KitId, { readonly cards: readonly CardId[]; readonly charm: RunCharm }>> = {
  grove: { cards: ['bold-acorn', 'bramble-hog', 'moss-frog', 'orchid-mantis'], charm: 'trellis' },
  ember: { cards: ['cinder-imp', 'wick-sprite', 'ash-salamander', 'flint-armadillo'], charm: 'tinderbox' },
  tide: { cards: ['shingle-crab', 'reef-lancer', 'moon-jelly', 'brine-siren'], charm: 'conch' },
  stone: { cards: ['flint-armadillo', 'jasper-scarab', 'deep-delver', 'basalt-rhino'], charm: 'briar' },
  dusk: { cards: ['cellar-rat', 'gloam-bat', 'pale-spectre', 'velvet-widow'], charm: 'hemlock' },
  gale: { cards: ['zephyr-hummer', 'runaway-kite', 'glasswing-darter', 'steeple-owl'], charm: 'falcon-hood' },
};

/** The numbers in the feats' sentences. */
export const FEAT_FIGURES = { talents: 3, value: 10, coins: 60 };

interface Feat {
  /** Of a run that has ended, won or lost. */
  readonly done: (run: RunRecord) => boolean;
  readonly kit?: KitId;
  readonly charms?: readonly RunCharm[];
}

/** Progress names these, so an id never changes. They come in the order in which a player tends to do them. */
export const FEATS = {
  'first-champion': { done: ({ champions = 0 }) => champions >= 1, kit: 'tide' },
  'great-value': {
    done: ({ deck }) => deck.some(({ attack, defend }) => Math.max(...attack, ...defend) >= FEAT_FIGURES.value),
    kit: 'stone',
  },
  'many-talents': {
    done: ({ deck }) => deck.some(({ talents = [] }) => talents.length >= FEAT_FIGURES.talents),
    kit: 'dusk',
  },
  'second-champion': { done: ({ champions = 0 }) => champions >= 2, kit: 'gale' },
  fallen: { done: ({ lives, wins }) => lives === 0 && wins > 0, charms: ['requiem'] },
  'five-charms': { done: ({ charms }) => charms.length >= MAX_CHARMS, charms: ['shroud'] },
  rich: { done: ({ coins = 0 }) => coins >= FEAT_FIGURES.coins, charms: ['dragon-scale', 'ledger'] },
  lean: { done: ({ deck, wins }) => deck.length === HAND_SIZE && wins > 0, charms: ['ossuary'] },
  cleared: { done: ({ cleared }) => cleared, charms: ['blood-pact', 'muster-roll'] },
} satisfies Record<string, Feat>;

export type FeatId = keyof typeof FEATS;
export const FEAT_IDS = Object.keys(FEATS) as FeatId[];

export const featsOf = (run: RunRecord): FeatId[] => FEAT_IDS.filter((id) => FEATS[id].done(run));

const undone = (done: readonly string[]): Feat[] => FEAT_IDS.filter((id) => !done.includes(id)).map((id) => FEATS[id]);

export const openKits = (done: readonly string[]): KitId[] =>
  KIT_IDS.filter((id) => undone(done).every(({ kit }) => kit !== id));

export const closedCharms = (done: readonly string[]): RunCharm[] => undone(done).flatMap(({ charms = [] }) => charms);
