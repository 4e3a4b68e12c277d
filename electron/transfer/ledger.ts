import type { ResultTotals, Totals } from '@shared/contract/records';
import { duplicate, type Fault } from '@shared/core/faults';
import { CLASSIC, counts } from '@shared/core/terms';
import { GAME_KINDS, type GameKind } from '@shared/games';
import { canHaveEarned } from '@shared/progress/earn';
import { NO_RESULTS, totalsAfter } from '@shared/progress/streaks';
import { countedAs } from '../storage/totals';
import type { CheckedGame } from './check-game';
import type { ExportedProfile } from './format';

const COUNTS = ['wins', 'losses', 'ties'] as const;

const gamesIn = ({ wins, losses, ties }: typeof NO_RESULTS): number => wins + losses + ties;
const keyOf = (...parts: (string | null)[]): string => JSON.stringify(parts);

function wrongTotals(place: string, cause: string): Fault {
  return { place, cause, problem: 'totals' };
}

function wrongStreak(place: string): Fault {
  return { place, cause: 'the streak is longer than its wins allow', problem: 'streak' };
}

/** What a variant's results must satisfy, whichever games they count. */
function faultInResults(place: string, results: readonly ResultTotals[]): Fault | null {
  const seen = new Set<string>();
  for (const [index, row] of results.entries()) {
    const [at, key] = [`${place}[${index}]`, `${row.kind} ${row.opponent ?? 'all'}`];
    if (seen.has(key)) return duplicate(at, key);
    seen.add(key);
    if (gamesIn(row) === 0) return wrongTotals(at, 'it counts no game');
    const isUnbroken = gamesIn(row) === row.wins;
    if (row.bestStreak > row.wins || row.streak > row.bestStreak || (isUnbroken && row.streak < row.bestStreak)) {
      return wrongStreak(at);
    }
  }
  for (const kind of GAME_KINDS) {
    const all = results.findIndex((row) => row.kind === kind && row.opponent === null);
    const parts = results.filter((row) => row.kind === kind && row.opponent !== null);
    if (COUNTS.some((count) => (results[all]?.[count] ?? 0) !== parts.reduce((sum, row) => sum + row[count], 0))) {
      return wrongTotals(all < 0 ? place : `${place}[${all}]`, 'the opponents do not add up to the whole');
    }
  }
  return null;
}

/**
 * Adds up a file's games, to hold its profile's totals against them. An export leaves out unreadable games, so totals
 * may count more games than the file holds, but never fewer. Where it holds them all, nothing else may be higher.
 */
export class Ledger {
  private readonly results = new Map<string, { variant: string; totals: ResultTotals }>();
  private readonly tallies = new Map<string, Map<string, number>>();

  add({ header: { kind, mode, assisted }, saved, result }: CheckedGame): void {
    if (!result || !counts(mode)) return;
    const variant = countedAs(kind, saved.setup.variant);
    for (const opponent of [null, result.opponent]) {
      const totals = totalsAfter(this.counted(variant, kind, opponent), result.outcome, assisted);
      this.results.set(keyOf(variant, kind, opponent), { variant, totals });
    }
    const sums = this.tallies.get(keyOf(variant, kind)) ?? new Map<string, number>();
    for (const [name, count] of Object.entries(result.tallies)) sums.set(name, (sums.get(name) ?? 0) + count);
    this.tallies.set(keyOf(variant, kind), sums);
  }

  faultIn(profile: ExportedProfile): Fault | null {
    if (CLASSIC in profile.variants) return duplicate(`profile.variants.${CLASSIC}`, CLASSIC);
    const variants = new Map<string, Totals>([[CLASSIC, profile], ...Object.entries(profile.variants)]);
    for (const { variant } of this.results.values()) {
      if (!variants.has(variant)) return wrongTotals('profile.variants', `${variant} has games and no totals`);
    }
    for (const [variant, totals] of variants) {
      const place = variant === CLASSIC ? 'profile' : `profile.variants.${variant}`;
      const fault =
        faultInResults(`${place}.results`, totals.results) ??
        this.resultsFault(`${place}.results`, variant, totals) ??
        this.talliesFault(`${place}.tallies`, variant, totals);
      if (fault) return fault;
    }
    const results = [...variants.values()].flatMap((totals) => totals.results);
    const unearned = Object.keys(profile.achievements).find((id) => !canHaveEarned(id, results));
    if (!unearned) return null;
    return { place: `profile.achievements.${unearned}`, cause: 'no game can have earned it', problem: 'achievement' };
  }

  private counted(variant: string, kind: GameKind, opponent: string | null): ResultTotals {
    return this.results.get(keyOf(variant, kind, opponent))?.totals ?? { kind, opponent, ...NO_RESULTS };
  }

  private resultsFault(place: string, wanted: string, { results }: Totals): Fault | null {
    for (const { variant, totals: counted } of this.results.values()) {
      if (variant !== wanted) continue;
      const index = results.findIndex(({ kind, opponent }) => kind === counted.kind && opponent === counted.opponent);
      const [at, claimed] = index < 0 ? [place, NO_RESULTS] : [`${place}[${index}]`, results[index]];
      if (COUNTS.some((count) => claimed[count] < counted[count])) {
        return wrongTotals(at, 'it counts fewer games than the file holds');
      }
      const isHigher = claimed.streak > counted.streak || claimed.bestStreak > counted.bestStreak;
      if (isHigher && gamesIn(claimed) === gamesIn(counted)) return wrongStreak(at);
    }
    return null;
  }

  private talliesFault(place: string, variant: string, { results, tallies }: Totals): Fault | null {
    for (const kind of GAME_KINDS) {
      const claimed = results.find((row) => row.kind === kind && row.opponent === null) ?? NO_RESULTS;
      if (gamesIn(claimed) > gamesIn(this.counted(variant, kind, null))) continue;
      const sums = this.tallies.get(keyOf(variant, kind));
      const name = Object.keys(tallies[kind]).find((each) => tallies[kind][each] > (sums?.get(each) ?? 0));
      if (name !== undefined) return wrongTotals(`${place}.${kind}.${name}`, 'it is more than the games add up to');
    }
    return null;
  }
}
