export const HAND_SIZE = 5;
/** Nothing is taken from a collection of this size. */
export const MIN_COLLECTION = 5;
/** Cards can be benched only while the deck keeps this many. */
export const MIN_DECK = 10;
export const MAX_CAPTIVES = 3;
export const WINS_TO_ADVANCE = 2;
