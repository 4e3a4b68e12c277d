import { afterEvent } from '@shared/battle/campaign';
import type { BattleEvent } from '@shared/battle/model';
import type { ResultTotals } from '@shared/contract/records';
import type { Summary } from '@shared/core/rules';
import type { AchievementId } from '@shared/progress/achievements';
import { achievementsEarnedBy } from '@shared/progress/earn';
import { totalsAfter } from '@shared/progress/streaks';
import { isBattleSetup, levelOf } from '@shared/record';
import { readCampaign, saveCampaign } from '../storage/campaigns';
import type { Connection } from '../storage/connection';
import { appendEntry, finishGame, touchGame, type GameResult } from '../storage/games';
import { resultOf } from '../storage/saved-game';
import { addAchievement, addTallies, readAchievements, readResults, writeResults } from '../storage/totals';
import type { LiveGame } from './live-games';

const NO_RESULTS = { wins: 0, losses: 0, ties: 0, streak: 0, bestStreak: 0 };

function settleStakes(db: Connection, { row, saved: { setup, log } }: LiveGame, now: number): void {
  if (!isBattleSetup(setup) || !setup.stakes) return;
  const before = readCampaign(db, row.profileId);
  const events = log[log.length - 1].events as readonly BattleEvent[];
  const after = events.reduce((campaign, event) => afterEvent(campaign, setup, event), before);
  if (after !== before) saveCampaign(db, row.profileId, after, { wonAt: now, wonFrom: setup.rivalId });
}

function addToTotals(db: Connection, { row }: LiveGame, result: GameResult & Summary): void {
  const { profileId, kind } = row;
  const before = readResults(db, profileId).filter((totals) => totals.kind === kind);
  for (const opponent of [null, result.opponent]) {
    const totals: ResultTotals = before.find((each) => each.opponent === opponent) ?? { kind, opponent, ...NO_RESULTS };
    writeResults(db, profileId, totalsAfter(totals, result.outcome, row.assisted));
  }
  // The daily challenge lends its cards, so their clashes are no part of the player's cards' records.
  const tallies = Object.entries(result.tallies).filter(([name]) => row.mode !== 'daily' || !name.startsWith('card.'));
  addTallies(db, profileId, kind, Object.fromEntries(tallies));
}

function award(db: Connection, { row, saved }: LiveGame, result: GameResult & Summary, now: number): AchievementId[] {
  const { profileId, kind, mode, assisted } = row;
  const held = readAchievements(db, profileId);
  const profile = { campaign: readCampaign(db, profileId), results: readResults(db, profileId) };
  const feat = { ...result, ...profile, kind, mode, assisted, level: levelOf(saved.setup) };
  const earned = achievementsEarnedBy(feat).filter((id) => !(id in held));
  for (const id of earned) addAchievement(db, profileId, id, now);
  return earned;
}

/**
 * Writes a game's newest log entry with all that follows from it: the exchange, History, totals and achievements.
 * It must run inside one transaction. Returns the achievements that are new.
 */
export function recordMove(db: Connection, game: LiveGame, now: number): AchievementId[] {
  const { row, saved } = game;
  const step = saved.log.length - 1;
  appendEntry(db, row.gameId, step, saved.log[step]);
  touchGame(db, row.gameId, now);
  settleStakes(db, game, now);

  const result = resultOf(row.kind, saved);
  if (!result) return [];
  finishGame(db, row.profileId, row.gameId, result);
  if (row.mode === 'practice') return [];
  addToTotals(db, game, result);
  return award(db, game, result, now);
}
