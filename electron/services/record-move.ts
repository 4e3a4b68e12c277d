import type { ResultTotals } from '@shared/contract/records';
import type { Summary } from '@shared/core/rules';
import { brainsAt } from '@shared/core/seats';
import { GAMES } from '@shared/games';
import { achievementsEarnedBy } from '@shared/progress/earn';
import { totalsAfter } from '@shared/progress/streaks';
import type { Connection } from '../storage/connection';
import { appendEntry, finishGame, touchGame, type GameResult } from '../storage/games';
import { readHoldings, reconcileHoldings, writeHoldings } from '../storage/holdings';
import { resultOf } from '../storage/saved-game';
import { addAchievement, addTallies, readAchievements, readResults, writeResults } from '../storage/totals';
import type { LiveGame } from './live-games';

const NO_RESULTS = { wins: 0, losses: 0, ties: 0, streak: 0, bestStreak: 0 };

function settleStakes(
  db: Connection,
  { row: { profileId, kind }, saved: { setup, log } }: LiveGame,
  now: number,
): void {
  const before = readHoldings(db, profileId, kind);
  const after = GAMES[kind].keeping?.afterMove(before, setup, log[log.length - 1].events, now) ?? before;
  if (after !== before) writeHoldings(db, profileId, kind, after, now);
}

/** Returns the streak in this variant, against all opponents. */
function addToTotals(db: Connection, { row }: LiveGame, result: GameResult & Summary): number {
  const { profileId, kind, variant } = row;
  const before = readResults(db, profileId, variant).filter((totals) => totals.kind === kind);
  const after = [null, result.opponent].map((opponent) => {
    const totals: ResultTotals = before.find((each) => each.opponent === opponent) ?? { kind, opponent, ...NO_RESULTS };
    return totalsAfter(totals, result.outcome, row.assisted);
  });
  for (const totals of after) writeResults(db, profileId, variant, totals);
  addTallies(db, profileId, kind, variant, result.tallies);
  return after[0].streak;
}

function award(
  db: Connection,
  { row, saved }: LiveGame,
  result: GameResult & Summary & { streak: number },
  now: number,
): string[] {
  const { profileId, kind, mode } = row;
  const level = brainsAt(saved.rules, saved.setup).at(0)?.level ?? null;
  const feat = { ...result, mode, level, holdings: readHoldings(db, profileId, kind) };
  const held = readAchievements(db, profileId);
  const earned = achievementsEarnedBy(kind, feat, readResults(db, profileId, null)).filter((id) => !(id in held));
  for (const id of earned) addAchievement(db, profileId, id, now);
  return earned;
}

/**
 * Writes a game's newest log entry with all that follows from it: the stakes, History, totals and achievements.
 * It must run inside one transaction. Returns the achievements that are new.
 */
export function recordMove(db: Connection, game: LiveGame, now: number): string[] {
  const { row, saved } = game;
  const step = saved.log.length - 1;
  appendEntry(db, row.gameId, step, saved.log[step]);
  touchGame(db, row.gameId, now);
  if (row.mode === 'regular') settleStakes(db, game, now);

  const result = resultOf(saved);
  if (!result) return [];
  finishGame(db, row.profileId, row.gameId, result);
  if (row.mode === 'practice') return [];
  reconcileHoldings(db, row.profileId, now);
  const streak = addToTotals(db, game, result);
  return row.assisted ? [] : award(db, game, { ...result, streak }, now);
}
