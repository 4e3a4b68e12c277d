import type { Lobby } from '@shared/battle/campaign/gauntlet-progress';
import type { RunCharm } from '@shared/battle/effects/charms';
import { FEAT_IDS, FEATS, featsOf, type FeatId } from '@shared/battle/gauntlet/kits';
import type { KitId } from '@shared/battle/gauntlet/limits';
import type { RunRecord } from '@shared/battle/gauntlet/model';

export function openedBy(feats: readonly FeatId[]): { kits: KitId[]; charms: RunCharm[] } {
  const all = feats.map((id) => FEATS[id]);
  return {
    kits: all.flatMap((feat) => ('kit' in feat ? feat.kit : [])),
    charms: all.flatMap((feat) => ('charms' in feat ? feat.charms : [])),
  };
}

/** The nearest first. */
export const featsLeft = ({ feats }: Pick<Lobby, 'feats'>): FeatId[] => FEAT_IDS.filter((id) => !(id in feats));

/** A feat bears the time at which the first run to do it ended. */
export function firstDoneBy(run: RunRecord, finishedAt: number, { feats }: Pick<Lobby, 'feats'>): FeatId[] {
  return featsOf(run).filter((id) => feats[id] === finishedAt);
}
