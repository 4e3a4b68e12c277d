import { NOTHING_SEEN, type Back } from './battle/campaign/seen';
import type { KitId } from './battle/gauntlet/limits';
import { USUAL_DECKS } from './blackjack/casino/model';

/**
 * The games' own fields in the settings, with their defaults. `houseRules` is the ladder's choice over Classic, `shoe`
 * is what the casino deals from and its trainer drills, and `kit` is what the last run began with.
 */
export const GAME_SETTINGS = {
  ...NOTHING_SEEN,
  houseRules: false,
  shoe: USUAL_DECKS,
  kit: 'grove' as KitId,
  cardBack: 'lanes' as Back,
};
export type GameSettings = Readonly<typeof GAME_SETTINGS>;
