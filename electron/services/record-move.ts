import { countResult, settleStakes, type Accounts } from '../storage/accounts';
import type { Connection } from '../storage/connection';
import { appendEntry, finishGame, nextNumber } from '../storage/games';
import { readProgress, reconcileProgress, writeProgress } from '../storage/progress';
import { resultOf } from '../storage/saved-game';
import type { LiveGame } from './live-games';

/**
 * Writes a game's newest log entry with all that follows from it: the stakes, History, totals and achievements.
 * It must run inside one transaction. Returns the achievements that are new.
 */
export function recordMove(db: Connection, game: LiveGame, now: number): string[] {
  const { gameId, profileId } = game.row;
  const accounts: Accounts = {
    read: (part) => readProgress(db, profileId, part),
    write: (part, progress) => writeProgress(db, profileId, part, progress, now),
  };
  const step = game.saved.log.length - 1;
  appendEntry(db, gameId, step, JSON.stringify(game.saved.log[step]), now);
  settleStakes(accounts, game, step, now);

  const result = resultOf(game.saved);
  if (!result) return [];
  finishGame(db, gameId, result, nextNumber(db, profileId));
  reconcileProgress(db, profileId, now);
  return countResult(accounts, game, result, now);
}
