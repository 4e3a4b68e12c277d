export const HAND_SIZE = 5;
/** Nothing is taken from a collection of this size. */
export const MIN_COLLECTION = 5;
/** Cards can be benched only while the deck keeps this many. */
export const MIN_DECK = 10;
/** Bounds what a save may hold. It is far above the Full Deck, so that it need not follow the catalog. */
export const MAX_DECK = 500;
export const MAX_CAPTIVES = 3;
export const WINS_TO_ADVANCE = 2;
