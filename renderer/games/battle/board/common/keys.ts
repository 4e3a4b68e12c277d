/** For the player's cards, or those on offer, from the left. */
export const CARD_KEYS: readonly string[] = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
/** On the field, those that follow the three lanes'. */
export const RESERVE_KEYS: readonly string[] = CARD_KEYS.slice(3);
/** For where the chosen card goes, or what it attacks. */
export const LANE_KEYS: readonly string[] = ['a', 's', 'd'];
