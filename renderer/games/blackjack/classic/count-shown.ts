import { ref } from 'vue';

/** For players who would rather count for themselves. It outlives the board, so it holds across a visit to the menu. */
export const countIsShown = ref(true);
