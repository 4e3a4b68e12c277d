export const MAX_SEED_TEXT_LENGTH = 200;
/** In characters as a reader counts them. A player's name has to fit a column of a score card. */
export const MAX_PLAYER_NAME_LENGTH = 16;
/** In code units. Far above any limit on names, so that a long one is refused with its own reason. */
export const MAX_TYPED_NAME_LENGTH = 10_000;
