import { t } from '@renderer/i18n';
import { formatList } from '@renderer/i18n/format';
import { LANES } from '@shared/battle/card';
import type { CharmId } from '@shared/battle/charms';
import { EVERY_TABLE, STEPS, type Rank } from '@shared/battle/gauntlet/limits';
import type { Signpost, ValuePlace } from '@shared/battle/gauntlet/model';
import type { RivalId } from '@shared/battle/model';
import type { TableRule } from '@shared/battle/table-rules';
import { rivalName } from '../../cards/card-text';
import { charmName, ruleName } from '../../rules/words';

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

/** Beyond the two that every table has. */
export function addedRules({ rules }: Pick<Signpost, 'rules'>): TableRule[] {
  return rules.filter((rule) => !EVERY_TABLE.includes(rule));
}

export function describeStop(stop: Signpost): string {
  const { rivalId, level, charms, reward } = stop;
  const rules = addedRules(stop);
  return [
    t('gauntlet.spoken.stop', { rival: rivalName(rivalId), level: t(`common.levels.${level}`) }),
    rules.length > 0 && t('gauntlet.spoken.rule', { rules: formatList(rules.map(ruleName)) }),
    charms.length > 0 && t('gauntlet.spoken.charms', { charms: charmNames(charms) }),
    reward && t('gauntlet.spoken.reward', { reward: t(`gauntlet.rewards.${reward}.name`) }),
  ]
    .filter(Boolean)
    .join(' ');
}
