import { z } from 'zod';
import { TABLE_RULES_VARIANT } from '../battle/effects/table-rules';
import type { ResultTotals, Statistics, Totals } from '../contract/records';
import { daysBetween } from '../core/dates';
import type { Feat } from '../core/definition';
import { addTallies, type Summary, type Tallies } from '../core/rules';
import { count, time } from '../core/schemas';
import { CLASSIC, counts, type Mode, type Outcome } from '../core/terms';
import { GAME_KINDS, GAMES, perGame, type GameKind } from '../games';

const result = z.object({
  // A newer release may have more games.
  kind: z.string(),
  opponent: z.string().nullable(),
  wins: count,
  losses: count,
  ties: count,
  streak: count,
  bestStreak: count,
});

const variant = z.object({ results: z.array(result), tallies: z.record(z.string(), z.record(z.string(), count)) });

export const totalsSchema = z.object({
  variants: z.record(z.string(), variant).default(() => ({})),
  /** When each was earned. */
  achievements: z.record(z.string().max(80), time).default(() => ({})),
});

/** What a profile's finished games add up to, as it is stored. */
export type ProfileTotals = z.infer<typeof totalsSchema>;

interface CountedGame {
  readonly kind: GameKind;
  readonly variant: string;
  readonly mode: Mode;
  readonly assisted: boolean;
}

const COUNTED_AS = { win: 'wins', loss: 'losses', tie: 'ties' } as const;

/** Adds in place, since an import counts a million games. Returns the streak in the game's variant. */
export function countGame(
  totals: ProfileTotals,
  { kind, variant, mode, assisted }: CountedGame,
  { outcome, opponent, tallies }: Pick<Summary, 'opponent' | 'tallies'> & { readonly outcome: Outcome },
): number {
  // A visit to the casino for a refill alone is no game.
  if (!counts(mode) || tallies.hands === 0) return 0;
  // A battle under table rules is on the same ladder, so it has no totals of its own.
  const name = variant === TABLE_RULES_VARIANT ? CLASSIC : variant;
  const own = (totals.variants[name] ??= { results: [], tallies: {} });
  addTallies((own.tallies[kind] ??= {}), tallies);
  const [streak] = [null, opponent].map((against) => {
    let row = own.results.find((each) => each.kind === kind && each.opponent === against);
    if (!row)
      own.results.push((row = { kind, opponent: against, wins: 0, losses: 0, ties: 0, streak: 0, bestStreak: 0 }));
    row[COUNTED_AS[outcome]]++;
    // An assisted win neither lengthens nor ends a streak. Any loss or tie ends it, so a hint is no shield.
    row.streak = outcome === 'win' ? row.streak + Number(!assisted) : 0;
    row.bestStreak = Math.max(row.bestStreak, row.streak);
    return row.streak;
  });
  return streak;
}

const keyOf = ({ kind, opponent }: ResultTotals): string => `${kind} ${opponent ?? ''}`;

/** Of the games that this release has, in order. */
function known(results: readonly z.infer<typeof result>[]): ResultTotals[] {
  return results
    .filter((row): row is ResultTotals => GAME_KINDS.some((kind) => kind === row.kind))
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

export function resultsOfAllVariants({ variants }: ProfileTotals): ResultTotals[] {
  return known(Object.values(variants).flatMap(({ results }) => results));
}

export function talliesOfAllVariants({ variants }: ProfileTotals, kind: GameKind): Tallies {
  return Object.values(variants).reduce((sums, { tallies }) => addTallies(sums, tallies[kind]), {});
}

export function allTotals(totals: ProfileTotals): Totals {
  const rows = Map.groupBy(resultsOfAllVariants(totals), keyOf);
  const results = Array.from(rows.values(), (ofVariants) =>
    ofVariants.reduce((sum, row) => ({
      ...row,
      wins: sum.wins + row.wins,
      losses: sum.losses + row.losses,
      ties: sum.ties + row.ties,
      streak: Math.max(sum.streak, row.streak),
      bestStreak: Math.max(sum.bestStreak, row.bestStreak),
    })),
  );
  return { results, tallies: perGame((kind) => talliesOfAllVariants(totals, kind)) };
}

export function totalsByVariant({ variants }: ProfileTotals): Statistics['variants'] {
  const all = Object.entries({ [CLASSIC]: { results: [], tallies: {} }, ...variants } as typeof variants);
  return Object.fromEntries(
    all.map(([name, { results, tallies }]) => [
      name,
      { results: known(results), tallies: perGame((kind) => tallies[kind] ?? {}) },
    ]),
  );
}

const ALL_ROUNDER = 'all-rounder';
/** Fixed, so that a new game does not move the goal. */
const GAMES_FOR_ALL_ROUNDER = 3;

const BY_GAME = GAME_KINDS.flatMap((game) => GAMES[game].achievements.map((achievement) => ({ achievement, game })));
/** One that games share is listed under the first of them. */
export const ACHIEVEMENT_LIST: readonly { readonly id: string; readonly game: GameKind | 'all' }[] = [
  ...Array.from(Map.groupBy(BY_GAME, ({ achievement }) => achievement)).map(([{ id }, [{ game }]]) => ({ id, game })),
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
  const own = GAMES[kind].achievements.filter((each) => each.earnedBy(feat)).map(({ id }) => id);
  return isAllRounder(results) ? [...own, ALL_ROUNDER] : own;
}

/** Days in a row, among dates in rising order. Today's challenge may be still to come, so a run to yesterday is alive. */
export function dailyStreaks(dates: readonly string[], today: string): { streak: number; bestStreak: number } {
  let [run, streak, bestStreak] = [0, 0, 0];
  for (const [at, date] of dates.entries()) {
    run = at > 0 && daysBetween(dates[at - 1], date) === 1 ? run + 1 : 1;
    bestStreak = Math.max(bestStreak, run);
    if ([0, 1].includes(daysBetween(date, today))) streak = run;
  }
  return { streak, bestStreak };
}
