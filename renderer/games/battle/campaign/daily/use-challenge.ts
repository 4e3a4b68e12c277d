import { computed, type ComputedRef } from 'vue';
import { formatNumber, t } from '@renderer/i18n';
import { dailyStart, useLaunchStore } from '@renderer/play/launch';
import { otherDay } from '@renderer/play/words';
import { challengeOn } from '@shared/battle/campaign/daily';
import type { GameListing, PlayerStatus } from '@shared/contract/player';
import type { DailyResult } from '@shared/contract/records';
import { rivalName } from '../../cards/faces/card-text';

export function challengeName(date: string): string {
  const challenge = challengeOn(date);
  return 'kit' in challenge ? t(`gauntlet.kits.${challenge.kit}.name`) : rivalName(challenge.rivalId);
}

export function describeResult({ outcome, points }: Pick<DailyResult, 'outcome' | 'points'>): string {
  return points === null
    ? t(`common.outcomes.${outcome}`)
    : t('common.points', { points: formatNumber(points) }, points);
}

interface Challenge {
  /** The counted attempt, which may be an earlier day's, or else a retry of today's. */
  readonly underWay: ComputedRef<GameListing | undefined>;
  /** Null while today's attempt is still to come. */
  readonly standing: ComputedRef<string | null>;
  start(): Promise<void>;
}

export function useChallenge(player: () => PlayerStatus): Challenge {
  const launch = useLaunchStore();

  const underWay = computed(() => {
    const { inProgress, daily } = player();
    return (
      inProgress.find(({ mode }) => mode === 'daily') ?? inProgress.find(({ dailyDate }) => dailyDate === daily.date)
    );
  });
  const standing = computed(() => {
    const { daily } = player();
    if (underWay.value?.mode === 'daily') {
      const day = otherDay(underWay.value.dailyDate, daily.date);
      return day ? t('daily.underWaySince', { day }) : t('daily.underWay');
    }
    if (underWay.value) return t('daily.retrying');
    if (daily.outcome) return t('daily.played', { outcome: describeResult(daily) });
    return daily.attempted ? t('daily.retry') : null;
  });

  function start(): Promise<void> {
    const { date, attempted } = player().daily;
    return launch.start(dailyStart(date, attempted));
  }

  return { underWay, standing, start };
}
