/** Until the last die lies still. Like all times here, in milliseconds at normal speed. */
export const ROLL_MS = 360;

/** The computer's dice rest for a moment before its keeps move, so that its roll can be read. */
export const READING_MS = 400;

/** The keeps have all but reached the rail by then, and stay in view while the other dice roll. */
export const KEEP_MS = 140;
