import type { GameKind } from '../core/terms';

/** Each achievement and the game that it belongs to; `all` needs the three together. Ids are stored. */
export const ACHIEVEMENTS = [
  { id: 'first-win', game: 'battle' }, // Win a battle.
  { id: 'flawless', game: 'battle' }, // Win with all three cards standing.
  { id: 'comeback', game: 'battle' }, // Win from one card against three.
  { id: 'homecoming', game: 'battle' }, // Free a captive.
  { id: 'hot-streak', game: 'battle' }, // Win five battles in a row.
  { id: 'giant-slayer', game: 'battle' }, // Beat a master rival.
  { id: 'daily-victor', game: 'battle' }, // Win a daily challenge.
  { id: 'collector', game: 'battle' }, // Own 20 cards.
  { id: 'curator', game: 'battle' }, // Own 40 cards.
  { id: 'whole-house', game: 'battle' }, // Own all ten cards of a type.
  { id: 'summit', game: 'battle' }, // Finish the ladder.
  { id: 'full-set', game: 'battle' }, // Own all 60 cards.
  { id: 'natural', game: 'blackjack' }, // Be dealt a Blackjack.
  { id: 'five-card-trick', game: 'blackjack' }, // Win a hand with five cards or more.
  { id: 'night-owl', game: 'blackjack' }, // Play 25 hands in one sitting.
  { id: 'house-breaker', game: 'blackjack' }, // Leave the table five hands ahead.
  { id: 'five-alike', game: 'yahtzee' }, // Score the Yahtzee category.
  { id: 'full-card', game: 'yahtzee' }, // Score all five categories in one game.
  { id: 'high-roller', game: 'yahtzee' }, // Score 80 points or more.
  { id: 'dice-master', game: 'yahtzee' }, // Beat the master.
  { id: 'all-rounder', game: 'all' }, // Win at all three games.
] as const satisfies readonly { id: string; game: GameKind | 'all' }[];

export type AchievementId = string;
