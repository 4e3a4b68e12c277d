import { brainsAt } from '@shared/core/rules';
import { counts } from '@shared/core/terms';
import { definitionOf } from '@shared/games';
import { progressFor, type Part, type Progress } from '@shared/progress/parts';
import { achievementsEarnedBy, countGame, resultsOfAllVariants } from '@shared/progress/totals';
import type { GameRow } from './games';
import type { SavedGame, SavedResult } from './saved-game';

// What a game does to its profile's progress: as it is played, and again if a recovery has to work progress out.

export interface Accounts {
  read<P extends Part>(part: P): Progress<P>;
  write(part: Part, progress: Progress): void;
}

interface Game {
  readonly row: GameRow;
  readonly saved: SavedGame;
}

/** What a game's log, from this step on, does to the progress. */
export function settleStakes(accounts: Accounts, { row, saved }: Game, fromStep: number, now: number): void {
  const game = definitionOf(row);
  if (!game.afterMove) return;
  const part = game.progress as Part;
  const events = saved.log.slice(fromStep).flatMap((entry) => entry.events);
  const before = accounts.read(part);
  const after = game.afterMove(before, { mode: row.mode, setup: saved.setup, events, now }) as Progress;
  if (after !== before) accounts.write(part, after);
}

/** Adds a finished game to the totals. Returns the achievements that are new. */
export function countResult(accounts: Accounts, { row, saved }: Game, result: SavedResult, now: number): string[] {
  const { kind, mode } = row;
  if (!counts(mode)) return [];
  const totals = accounts.read('totals');
  const streak = countGame(totals, row, result);
  const level = brainsAt(saved.rules, saved.setup).at(0)?.level ?? null;
  const progress = progressFor(definitionOf(row), (part) => accounts.read(part));
  const feat = { ...result, streak, mode, level, progress };
  const deserved = row.assisted ? [] : achievementsEarnedBy(kind, feat, resultsOfAllVariants(totals));
  const earned = deserved.filter((id) => !(id in totals.achievements));
  for (const id of earned) totals.achievements[id] = now;
  accounts.write('totals', totals);
  return earned;
}
