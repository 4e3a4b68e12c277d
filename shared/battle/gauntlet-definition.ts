import type { Achievement, Definition, MoveMade } from '../core/definition';
import { ok, refuse, type Result } from '../core/result';
import { DAILY_VICTOR } from './campaign/achievements';
import { campaignOf, type SavedCampaign } from './campaign/collection';
import { gauntletIsOpen, highestOpenRank, isBetter, lackedAmong, NO_RUNS } from './campaign/gauntlet-progress';
import { closedCharms, featsOf, openKits } from './gauntlet/kits';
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

/** Practice has every charm, so that a game code gives everybody the same offers. */
function setUp({ mode, rank, kit }: Exclude<RunStart, { mode: 'daily' }>, saved: SavedCampaign): Result<RunSetup> {
  const { gauntlet = NO_RUNS } = saved.progress;
  const done = Object.keys(gauntlet.feats);
  if (!gauntletIsOpen(campaignOf(saved), gauntlet)) return refuse('gauntlet-locked');
  if (rank > highestOpenRank(gauntlet)) return refuse('rank-locked');
  if (!openKits(done).includes(kit)) return refuse('kit-locked');
  return ok(runSetup(rank, kit, mode === 'regular' ? closedCharms(done) : []));
}

/** A run leaves its record, its feats and its prize. It never touches a card, so a battle for stakes may be waiting meanwhile. */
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
    feats: { ...Object.fromEntries(featsOf(record).map((feat) => [feat, now])), ...before.feats },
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
  achievements: [...ACHIEVEMENTS, DAILY_VICTOR],
};
