import type { ResultTotals } from '@shared/contract/records';
import type { Summary } from '@shared/core/rules';
import { brainsAt } from '@shared/core/seats';
import { counts, type Outcome } from '@shared/core/terms';
import { holderOf, stakesOf } from '@shared/games';
import { achievementsEarnedBy } from '@shared/progress/earn';
import { NO_RESULTS, totalsAfter } from '@shared/progress/streaks';
import type { Connection } from './connection';
import type { GameResult, GameRow } from './games';
import { readHoldings, writeHoldings } from './holdings';
import type { SavedGame } from './saved-game';
import { addAchievement, addTallies, countedAs, readAchievements, readResults, writeResults } from './totals';

interface Game {
  readonly row: GameRow;
  readonly saved: SavedGame;
}

/** What a game's log, from this step on, does to the holdings. */
export function settleStakes(
  db: Connection,
  { row, saved: { setup, log } }: Game,
  fromStep: number,
  now: number,
): void {
  const { profileId, kind, mode } = row;
  const keeping = stakesOf(kind);
  const settle = mode === 'regular' ? 'afterMove' : 'afterPractice';
  if (mode === 'daily' || mode === 'duo' || !keeping?.[settle]) return;
  const events = log.slice(fromStep).flatMap((entry) => entry.events);
  const before = readHoldings(db, profileId, holderOf(kind));
  const after = keeping[settle](before, setup, events, now);
  if (after !== before) writeHoldings(db, profileId, holderOf(kind), after, now);
}

/** Returns the streak in this variant, against all opponents. */
export function addToResults(db: Connection, row: GameRow, outcome: Outcome): number {
  const { profileId, kind } = row;
  const variant = countedAs(kind, row.variant);
  const before = readResults(db, profileId, variant).filter((totals) => totals.kind === kind);
  const after = [null, row.opponent].map((opponent) => {
    const totals: ResultTotals = before.find((each) => each.opponent === opponent) ?? { kind, opponent, ...NO_RESULTS };
    return totalsAfter(totals, outcome, row.assisted);
  });
  for (const totals of after) writeResults(db, profileId, variant, totals);
  return after[0].streak;
}

function award(
  db: Connection,
  { row, saved }: Game,
  result: GameResult & Summary & { streak: number },
  now: number,
): string[] {
  const { profileId, kind, mode } = row;
  const level = brainsAt(saved.rules, saved.setup).at(0)?.level ?? null;
  const feat = { ...result, mode, level, holdings: readHoldings(db, profileId, holderOf(kind)) };
  const held = readAchievements(db, profileId);
  const earned = achievementsEarnedBy(kind, feat, readResults(db, profileId, null)).filter((id) => !(id in held));
  for (const id of earned) addAchievement(db, profileId, id, now);
  return earned;
}

/** Adds a finished game to the totals. Returns the achievements that are new. */
export function countResult(db: Connection, game: Game, result: GameResult & Summary, now: number): string[] {
  const { profileId, kind, variant, mode } = game.row;
  if (!counts(mode)) return [];
  const streak = addToResults(db, game.row, result.outcome);
  addTallies(db, profileId, kind, countedAs(kind, variant), result.tallies);
  return game.row.assisted ? [] : award(db, game, { ...result, streak }, now);
}
