export const MAX_SEED_TEXT_LENGTH = 200;
/** In characters as a reader counts them. A player's name has to fit a column of a score card. */
export const MAX_PLAYER_NAME_LENGTH = 16;
/** In code units. Far above any limit on names, so that a long one is refused with its own reason. */
export const MAX_TYPED_NAME_LENGTH = 10_000;

export const MAX_NAME_LENGTH = 40;
export const HISTORY_PAGE_SIZE = 12;
export const REPLAY_PAGE_SIZE = 200;
export const REVIEW_PAGE_SIZE = 50;
export const PUZZLE_PAGE_SIZE = 12;
export const IMPORT_CHUNK_BYTES = 3 * 1024 ** 2;
/** Holds one import chunk in Base64, the largest request there is. */
export const MAX_REQUEST_BYTES = 5 * 1024 ** 2;
