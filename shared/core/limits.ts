export const MAX_SEED_TEXT_LENGTH = 200;
