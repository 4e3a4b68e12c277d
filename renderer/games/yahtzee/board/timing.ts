/** Until the last die lies still. Like all times here, in milliseconds at normal speed. */
export const ROLL_MS = 760;

/** The computer's dice rest for a moment before its keeps move, so that its roll can be read. */
export const READING_MS = 550;
