import type { CardId } from '../content/card';
import { isCardId } from '../content/catalog';
import { RIVALS, type RivalId } from '../content/rivals';
import type { FeatId } from '../gauntlet/kits';
import { OPENING_RUNG, rankId, RANKS, type Rank } from '../gauntlet/limits';
import type { RunRecord } from '../gauntlet/model';
import { scoreOf, type Scored } from '../gauntlet/spoils';
import type { RewardId } from '../rules/model';
import { isBeaten, type Campaign } from './campaign';

/** Its charms may be a newer release's, as may its cards. */
export interface BestRun extends Omit<RunRecord, 'charms'> {
  readonly charms: readonly string[];
  readonly finishedAt: number;
}

/** The deck of a cleared run, from which the player has yet to choose. */
export interface Prize {
  /** Which of the profile's cleared runs it was, from 1. */
  readonly clearing: number;
  readonly cards: readonly CardId[];
}

/** What regular runs leave in a profile's progress. */
export interface GauntletProgress {
  readonly clearings: number;
  /** By `rankId`. */
  readonly best: Readonly<Partial<Record<string, BestRun>>>;
  readonly prizes: readonly Prize[];
  /** When each was first done. They open kits and charms. */
  readonly feats: Readonly<Record<string, number>>;
}

export const NO_RUNS: GauntletProgress = { clearings: 0, best: {}, prizes: [], feats: {} };

/** The rival whose defeat opens the Gauntlet. */
export const GATEKEEPER: RivalId = RIVALS[OPENING_RUNG - 1].id;

/** A player who has run it keeps it, whatever becomes of the ladder. */
export function gauntletIsOpen(campaign: Campaign, { best }: GauntletProgress): boolean {
  return isBeaten(campaign, GATEKEEPER) || Object.keys(best).length > 0;
}

export function highestOpenRank({ best }: GauntletProgress): Rank {
  return RANKS.find((rank) => !best[rankId(rank)]?.cleared) ?? RANKS[RANKS.length - 1];
}

/** A cleared run stands until another is cleared, since it holds the next rank open. The first of equals stands. */
export function isBetter(run: Scored, than: Scored | undefined): boolean {
  return !than || (Number(run.cleared) - Number(than.cleared) || scoreOf(run, 1) - scoreOf(than, 1)) > 0;
}

export function prizeId(clearing: number, card: CardId): RewardId {
  return `gauntlet/${clearing}/${card}`;
}

/** The card that a reward names, if it is a run's prize. */
export function prizeCard(reward: RewardId): CardId | undefined {
  const card = /^gauntlet\/\d+\/(.+)$/.exec(reward)?.[1];
  return card && isCardId(card) ? card : undefined;
}

/** Those of these cards that are neither in the collection nor on their way to it. */
export function lackedAmong({ owned, earned, paid }: Campaign, cards: readonly CardId[]): CardId[] {
  const due = earned.filter((reward) => !(reward in paid)).map(prizeCard);
  return cards.filter((id) => isCardId(id) && !owned.includes(id) && !due.includes(id));
}

export interface RankRecord extends RunRecord {
  readonly rank: Rank;
  readonly finishedAt: number;
}

export interface OpenPrize extends Prize {
  /** Those of its cards that may be kept now. There is at least one. */
  readonly lacked: readonly CardId[];
}

/** Where a profile stands with the Gauntlet, between runs. */
export interface Lobby {
  readonly open: boolean;
  /** The highest that may be played. */
  readonly rank: Rank;
  /** Of each rank that has been played. */
  readonly best: readonly RankRecord[];
  /** When each was first done. */
  readonly feats: Readonly<Partial<Record<FeatId, number>>>;
  /** Oldest first. */
  readonly prizes: readonly OpenPrize[];
  /** A battle for stakes is in progress, so cards that are kept arrive when it ends. */
  readonly frozen: boolean;
}
