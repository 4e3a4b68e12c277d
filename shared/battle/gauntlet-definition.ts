import type { Achievement, Definition } from '../core/definition';
import { ok, refuse, type Result } from '../core/result';
import { gauntletCalls } from './campaign/gauntlet-calls';
import { gauntletIsOpen, highestOpenRank, isBetter, lackedAmong, NO_RUNS } from './campaign/gauntlet-progress';
import { campaignOf, type Holdings } from './campaign/holdings';
import { rankId, RANKS, type Rank } from './gauntlet/limits';
import type { RunEvent, RunSetup } from './gauntlet/model';
import { runRules, runSetup, type GauntletGame } from './gauntlet/rules';
import { runSchemas } from './gauntlet/schemas';

const ACHIEVEMENTS: readonly Achievement<GauntletGame>[] = Object.entries({
  'gauntlet-cleared': 'cleared',
  'gauntlet-unscathed': 'unscathed',
  'gauntlet-last-life': 'last-life',
  'gauntlet-one-type': 'one-type',
  'gauntlet-one-build': 'one-build',
  'gauntlet-honed': 'honed',
  'gauntlet-charmless': 'charmless',
  'gauntlet-top-rank': `cleared.${RANKS[RANKS.length - 1]}`,
}).map(([id, counter]) => ({ id, earnedBy: ({ tallies }) => counter in tallies }));

function admission(rank: Rank, holdings: Holdings): Result<RunSetup> {
  const { gauntlet = NO_RUNS } = holdings.progress;
  if (!gauntletIsOpen(campaignOf(holdings), gauntlet)) return refuse('gauntlet-locked');
  return rank > highestOpenRank(gauntlet) ? refuse('rank-locked') : ok(runSetup(rank));
}

/** A run leaves its record and its prize. It never touches a card, so a battle for stakes may be waiting meanwhile. */
function afterMove(holdings: Holdings, { rank }: RunSetup, events: readonly RunEvent[], now: number): Holdings {
  const record = events.find((event) => event.type === 'finished')?.record;
  if (!record) return holdings;
  const { gauntlet: before = NO_RUNS } = holdings.progress;
  const clearings = before.clearings + Number(record.cleared);
  const won = record.cleared ? [{ clearing: clearings, cards: record.deck.map(({ id }) => id) }] : [];
  const isBest = isBetter(record, before.best[rankId(rank)]);
  const gauntlet = {
    clearings,
    best: isBest ? { ...before.best, [rankId(rank)]: { ...record, finishedAt: now } } : before.best,
    prizes: [...before.prizes, ...won].filter(({ cards }) => lackedAmong(campaignOf(holdings), cards).length > 0),
  };
  return { ...holdings, progress: { ...holdings.progress, gauntlet } };
}

export const gauntlet: Definition<GauntletGame> = {
  kind: 'gauntlet',
  rules: [runRules],
  schemas: runSchemas,
  setUp: ({ rank }, holdings) => admission(rank, holdings),
  within: { kind: 'battle', afterMove },
  calls: gauntletCalls,
  achievements: ACHIEVEMENTS,
  concession: 'abandon',
  roundConcession: 'concede',
};
