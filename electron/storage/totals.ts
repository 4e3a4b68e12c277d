import type { ResultTotals, Statistics } from '@shared/contract/records';
import type { Tallies } from '@shared/core/rules';
import type { GameKind } from '@shared/core/terms';
import type { Connection } from './connection';

export function readResults(db: Connection, profileId: number): ResultTotals[] {
  const sql = `SELECT kind, nullif(opponent, '') AS opponent, wins, losses, ties, streak, best_streak AS bestStreak
               FROM results WHERE profile_id = ? ORDER BY kind, results.opponent`;
  return db.all(sql, profileId);
}

export function writeResults(db: Connection, profileId: number, totals: ResultTotals): void {
  const sql = `INSERT OR REPLACE INTO results
               VALUES (@profileId, @kind, coalesce(@opponent, ''), @wins, @losses, @ties, @streak, @bestStreak)`;
  db.run(sql, { ...totals, profileId });
}

export function readTallies(db: Connection, profileId: number): Record<GameKind, Tallies> {
  const sql = 'SELECT name, count FROM tallies WHERE profile_id = ? AND kind = ? ORDER BY name';
  const of = (kind: GameKind): Tallies =>
    Object.fromEntries(
      db.all<{ name: string; count: number }>(sql, profileId, kind).map((row) => [row.name, row.count]),
    );
  return { battle: of('battle'), blackjack: of('blackjack'), yahtzee: of('yahtzee') };
}

export function addTallies(db: Connection, profileId: number, kind: GameKind, tallies: Tallies): void {
  const sql = 'INSERT INTO tallies VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count';
  for (const [name, count] of Object.entries(tallies)) db.run(sql, profileId, kind, name, count);
}

export function readAchievements(db: Connection, profileId: number): Statistics['achievements'] {
  const sql = 'SELECT id, earned_at AS at FROM achievements WHERE profile_id = ? ORDER BY id';
  return Object.fromEntries(db.all<{ id: string; at: number }>(sql, profileId).map(({ id, at }) => [id, at]));
}

export function addAchievement(db: Connection, profileId: number, id: string, earnedAt: number): void {
  db.run('INSERT INTO achievements VALUES (?, ?, ?)', profileId, id, earnedAt);
}
