export const MAX_NAME_LENGTH = 40;
export const HISTORY_PAGE_SIZE = 12;
export const REPLAY_PAGE_SIZE = 200;
export const REVIEW_PAGE_SIZE = 50;
export const PUZZLE_PAGE_SIZE = 12;
export const IMPORT_CHUNK_BYTES = 3 * 1024 ** 2;
/** Holds one import chunk in Base64, the largest request there is. */
export const MAX_REQUEST_BYTES = 5 * 1024 ** 2;
