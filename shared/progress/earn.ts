import type { ResultTotals } from '../contract/records';
import type { Feat } from '../core/definition';
import { GAME_KINDS, GAMES, type GameKind } from '../games';

const ALL_ROUNDER = 'all-rounder';
/** Fixed, so that a new game does not move the goal. */
const GAMES_FOR_ALL_ROUNDER = 3;

export const ACHIEVEMENT_LIST: readonly { readonly id: string; readonly game: GameKind | 'all' }[] = [
  ...GAME_KINDS.flatMap((game) => GAMES[game].achievements.map(({ id }) => ({ id, game }))),
  { id: ALL_ROUNDER, game: 'all' },
];

function isAllRounder(results: readonly ResultTotals[]): boolean {
  const gamesWon = new Set(
    results.filter(({ bestStreak }) => bestStreak > 0).map(({ kind }) => (kind === 'gauntlet' ? 'battle' : kind)),
  );
  return gamesWon.size >= GAMES_FOR_ALL_ROUNDER;
}

/** `results` are the profile's, in every game and variant. */
export function achievementsEarnedBy(kind: GameKind, feat: Feat<unknown>, results: readonly ResultTotals[]): string[] {
  const own = GAMES[kind].achievements.filter((achievement) => achievement.earnedBy(feat)).map(({ id }) => id);
  return isAllRounder(results) ? [...own, ALL_ROUNDER] : own;
}
