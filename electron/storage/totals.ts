import type { ResultTotals, Statistics, Totals } from '@shared/contract/records';
import type { Tallies } from '@shared/core/rules';
import { CLASSIC } from '@shared/core/terms';
import { GAME_KINDS, GAMES, perGame, type GameKind } from '@shared/games';
import type { Connection } from './connection';

/** The variant in whose totals a game is counted. */
export function countedAs(kind: GameKind, variant: string): string {
  return GAMES[kind].countsAsClassic?.includes(variant) ? CLASSIC : variant;
}

/** With a null variant, the rows of every variant. */
export function readResults(db: Connection, profileId: number, variant: string | null): ResultTotals[] {
  const sql = `SELECT kind, nullif(opponent, '') AS opponent, wins, losses, ties, streak, best_streak AS bestStreak
               FROM results WHERE profile_id = ? AND variant = coalesce(?, variant) ORDER BY kind, results.opponent`;
  return db.all(sql, profileId, variant);
}

export function writeResults(db: Connection, profileId: number, variant: string, totals: ResultTotals): void {
  const sql = `INSERT OR REPLACE INTO results VALUES
               (@profileId, @variant, @kind, coalesce(@opponent, ''), @wins, @losses, @ties, @streak, @bestStreak)`;
  db.run(sql, { ...totals, profileId, variant });
}

/** With a null variant, the sums over all variants. */
export function readTallies(db: Connection, profileId: number, kind: GameKind, variant: string | null): Tallies {
  const sql = `SELECT name, sum(count) AS count FROM tallies
               WHERE profile_id = ? AND kind = ? AND variant = coalesce(?, variant) GROUP BY name ORDER BY name`;
  const rows = db.all<{ name: string; count: number }>(sql, profileId, kind, variant);
  return Object.fromEntries(rows.map(({ name, count }) => [name, count]));
}

export function addTallies(db: Connection, profileId: number, kind: GameKind, variant: string, tallies: Tallies): void {
  const sql = 'INSERT INTO tallies VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count';
  for (const [name, count] of Object.entries(tallies)) db.run(sql, profileId, kind, variant, name, count);
}

/** The classic variant's totals, with the other variants' beside them. */
export type AllTotals = Pick<Statistics, keyof Totals | 'variants'>;

export function readTotals(db: Connection, profileId: number): AllTotals {
  const of = (variant: string): Totals => ({
    results: readResults(db, profileId, variant),
    tallies: perGame((kind) => readTallies(db, profileId, kind, variant)),
  });
  const sql = 'SELECT DISTINCT variant FROM results WHERE profile_id = ? AND variant <> ? ORDER BY variant';
  const others = db.column<string>(sql, profileId, CLASSIC);
  return { ...of(CLASSIC), variants: Object.fromEntries(others.map((variant) => [variant, of(variant)])) };
}

export function writeTotals(db: Connection, profileId: number, all: AllTotals): void {
  for (const [variant, { results, tallies }] of Object.entries({ ...all.variants, [CLASSIC]: all })) {
    for (const totals of results) writeResults(db, profileId, variant, totals);
    for (const kind of GAME_KINDS) addTallies(db, profileId, kind, variant, tallies[kind]);
  }
}

export function readAchievements(db: Connection, profileId: number): Statistics['achievements'] {
  const sql = 'SELECT id, earned_at AS at FROM achievements WHERE profile_id = ? ORDER BY id';
  return Object.fromEntries(db.all<{ id: string; at: number }>(sql, profileId).map(({ id, at }) => [id, at]));
}

export function addAchievement(db: Connection, profileId: number, id: string, earnedAt: number): void {
  db.run('INSERT INTO achievements VALUES (?, ?, ?)', profileId, id, earnedAt);
}
