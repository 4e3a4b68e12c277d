/** Sent to the window. A screen that shows How to Play in place cancels it. */
export const HELP_REQUEST = 'trilane:help';
