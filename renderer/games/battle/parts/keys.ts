/** For the player's cards, from the left. */
export const CARD_KEYS = ['1', '2', '3', '4', '5'] as const;
/** For where the chosen card goes, or what it attacks. */
export const LANE_KEYS = ['a', 's', 'd'] as const;

export function indexOfKey(keys: readonly string[], { key }: KeyboardEvent): number {
  return keys.indexOf(key.toLowerCase());
}
