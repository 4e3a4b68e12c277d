import { formatList, sentences, t } from '@renderer/i18n';
import { LANES } from '@shared/battle/content/card';
import type { RivalId } from '@shared/battle/content/rivals';
import type { CharmId } from '@shared/battle/effects/charms';
import { RANK_PLANS } from '@shared/battle/gauntlet/difficulty';
import { STEPS, type Rank, type ValuePlace } from '@shared/battle/gauntlet/limits';
import type { RunRecord, Signpost } from '@shared/battle/gauntlet/model';
import { charmName, ruleName } from '../../cards/effects/words';
import { rivalName } from '../../cards/faces/card-text';

export const rankName = (rank: Rank): string => t('gauntlet.rank', { rank });
export const roadName = (rank: Rank): string => t(`gauntlet.roads.${rank}`);
export const charmNames = (charms: readonly CharmId[]): string => formatList(charms.map(charmName));

export function championSays(rivalId: RivalId, part: 'title' | 'greeting' | 'beaten' | 'victorious'): string {
  return t(`gauntlet.champions.${rivalId}.${part}`);
}

/** `step` counts from 0. */
export function stepName(step: number): string {
  return step >= STEPS - 1 ? t('gauntlet.champion') : t('gauntlet.step', { step: step + 1, steps: STEPS });
}

export function valueName(place: ValuePlace): string {
  return t(`gauntlet.values.${place < LANES.length ? 'attack' : 'defend'}.${LANES[place % LANES.length]}`);
}

export function describeStop({ rivalId, level, added, charms, reward }: Signpost): string {
  return sentences(
    t('gauntlet.spoken.stop', { rival: rivalName(rivalId), level: t(`common.levels.${level}`) }),
    added.length > 0 && t('gauntlet.spoken.rule', { rules: formatList(added.map(ruleName)) }),
    charms.length > 0 && t('gauntlet.spoken.charms', { charms: charmNames(charms) }),
    reward && t('gauntlet.spoken.reward', { reward: t(`gauntlet.rewards.${reward}.name`) }),
  );
}

export function describeRank(rank: Rank): string {
  const { levels, championCharms: count } = RANK_PLANS[rank];
  const [first, last] = [levels[0], levels[STEPS - 1]].map((level) => t(`common.levels.${level}`));
  return t('gauntlet.lobby.terms', { first, last, count }, count);
}

export function describeRecord({ cleared, steps, lives }: RunRecord): string {
  return cleared
    ? t('gauntlet.lobby.cleared', { count: lives }, lives)
    : t('gauntlet.lobby.passed', { count: steps, steps: STEPS });
}
