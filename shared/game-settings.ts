import { NOTHING_SEEN } from './battle/campaign/seen';
import { USUAL_DECKS } from './blackjack/casino/model';

/**
 * The games' own fields in the settings, with their defaults. `houseRules` is the ladder's choice over Classic, and `shoe`
 * is what the casino deals from and its trainer drills.
 */
export const GAME_SETTINGS = { ...NOTHING_SEEN, houseRules: false, shoe: USUAL_DECKS };
export type GameSettings = Readonly<typeof GAME_SETTINGS>;
