import { countResult, settleStakes } from '../storage/accounts';
import type { Connection } from '../storage/connection';
import { appendEntry, finishGame, touchGame } from '../storage/games';
import { reconcileHoldings } from '../storage/holdings';
import { resultOf } from '../storage/saved-game';
import type { LiveGame } from './live-games';

/**
 * Writes a game's newest log entry with all that follows from it: the stakes, History, totals and achievements.
 * It must run inside one transaction. Returns the achievements that are new.
 */
export function recordMove(db: Connection, game: LiveGame, now: number): string[] {
  const { row, saved } = game;
  const step = saved.log.length - 1;
  appendEntry(db, row.gameId, step, saved.log[step]);
  touchGame(db, row.gameId, now);
  settleStakes(db, game, step, now);

  const result = resultOf(saved);
  if (!result) return [];
  finishGame(db, row.profileId, row.gameId, result);
  reconcileHoldings(db, row.profileId, now);
  return countResult(db, game, result, now);
}
