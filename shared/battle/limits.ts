export const HAND_SIZE = 5;
/** Nothing is taken from a collection of this size. */
export const MIN_COLLECTION = 5;
/** Cards can be benched only while the deck keeps this many. */
export const MIN_DECK = 10;
/** Bounds what a save may hold. It is far above the Full Deck, so that it need not follow the catalog. */
export const MAX_DECK = 500;
/** And the charms of one side. It is above what any run allows, so that it need not follow their tuning. */
export const MAX_SAVED_CHARMS = 8;
export const MAX_CAPTIVES = 3;
export const STARS_TO_ADVANCE = 2;
export const WINS_FOR_GIFT = 2;
/** With fewer of the rival's drawn cards to choose from, its whole deck is on offer. */
export const FEWEST_PRIZES = 2;
/** The cards of a hand that are not placed. */
export const RESERVE_SIZE = 2;
