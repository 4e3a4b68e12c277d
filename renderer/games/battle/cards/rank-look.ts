import type { Rank } from '@shared/battle/gauntlet/limits';

/** The sky goes from a blue dusk to a red dawn as the ranks rise. */
export const RANK_HUES: Readonly<Record<Rank, number>> = { 1: 255, 2: 200, 3: 295, 4: 340, 5: 25 };
