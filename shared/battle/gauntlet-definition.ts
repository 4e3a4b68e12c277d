import type { Achievement, Definition, MoveMade } from '../core/definition';
import { ok, refuse, type Result } from '../core/result';
import { campaignOf, type SavedCampaign } from './campaign/collection';
import { gauntletIsOpen, highestOpenRank, isBetter, lackedAmong, NO_RUNS } from './campaign/gauntlet-progress';
import { rankId, RANKS } from './gauntlet/limits';
import type { RunSetup, RunStart } from './gauntlet/model';
import { runRules, runSetup, type GauntletGame } from './gauntlet/rules';
import { runSchemas } from './gauntlet/schemas';

const ACHIEVEMENTS: readonly Achievement[] = Object.entries({
  'gauntlet-cleared': 'cleared',
  'gauntlet-unscathed': 'unscathed',
  'gauntlet-last-life': 'last-life',
  'gauntlet-one-type': 'one-type',
  'gauntlet-one-build': 'one-build',
  'gauntlet-honed': 'honed',
  'gauntlet-charmless': 'charmless',
  'gauntlet-top-rank': `cleared.${RANKS[RANKS.length - 1]}`,
}).map(([id, counter]) => ({ id, earnedBy: ({ tallies }) => counter in tallies }));

function setUp({ rank }: RunStart, saved: SavedCampaign): Result<RunSetup> {
  const { gauntlet = NO_RUNS } = saved.progress;
  if (!gauntletIsOpen(campaignOf(saved), gauntlet)) return refuse('gauntlet-locked');
  return rank > highestOpenRank(gauntlet) ? refuse('rank-locked') : ok(runSetup(rank));
}

/** A run leaves its record and its prize. It never touches a card, so a battle for stakes may be waiting meanwhile. */
function afterMove(
  saved: SavedCampaign,
  { mode, setup: { rank }, events, now }: MoveMade<GauntletGame>,
): SavedCampaign {
  const record = events.find((event) => event.type === 'finished')?.record;
  if (!record || mode !== 'regular') return saved;
  const { gauntlet: before = NO_RUNS } = saved.progress;
  const clearings = before.clearings + Number(record.cleared);
  const won = record.cleared ? [{ clearing: clearings, cards: record.deck.map(({ id }) => id) }] : [];
  const isBest = isBetter(record, before.best[rankId(rank)]);
  const gauntlet = {
    clearings,
    best: isBest ? { ...before.best, [rankId(rank)]: { ...record, finishedAt: now } } : before.best,
    prizes: [...before.prizes, ...won].filter(({ cards }) => lackedAmong(campaignOf(saved), cards).length > 0),
  };
  return { ...saved, progress: { ...saved.progress, gauntlet } };
}

export const gauntlet: Definition<GauntletGame, SavedCampaign> = {
  rules: [runRules],
  schemas: runSchemas,
  progress: 'battle',
  setUp,
  afterMove,
  achievements: ACHIEVEMENTS,
};
