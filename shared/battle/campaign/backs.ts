import { FULL_DECK } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import { RANKS } from '../gauntlet/limits';
import { isBeaten, standingWith, type Campaign } from './campaign';
import type { RankRecord } from './gauntlet-progress';
import type { Back, Ending } from './seen';

/** A back is earned once `done` reaches `needed`. */
export interface Earning {
  readonly done: number;
  readonly needed: number;
}

export function thirdStars(campaign: Campaign): number {
  return RIVALS.filter(({ id }) => standingWith(campaign, id).housed).length;
}

/** An ending that has been seen keeps its back, even if a card is lost afterwards. */
export function earningsOf(
  campaign: Campaign,
  runs: readonly Pick<RankRecord, 'rank' | 'cleared'>[],
  seen: readonly Ending[],
): Record<Back, Earning> {
  const beaten = RIVALS.filter(({ id }) => isBeaten(campaign, id)).length;
  const highest = Math.max(0, ...runs.filter(({ cleared }) => cleared).map(({ rank }) => rank));
  const towards = (ending: Ending, done: number, needed: number): Earning => ({
    done: seen.includes(ending) ? needed : done,
    needed,
  });
  return {
    lanes: { done: 0, needed: 0 },
    tide: { done: thirdStars(campaign), needed: 1 },
    road: { done: highest, needed: 1 },
    crown: towards('ladder', beaten, RIVALS.length),
    stars: { done: thirdStars(campaign), needed: RIVALS.length },
    ember: { done: highest, needed: RANKS.length },
    keeper: towards('full-set', campaign.owned.length, FULL_DECK.length),
  };
}
