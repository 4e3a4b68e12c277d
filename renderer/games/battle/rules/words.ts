import { t } from '@renderer/i18n';
import { formatList } from '@renderer/i18n/format';
import { amountOf, type CharmId } from '@shared/battle/charms';
import { ELEMENT_BONUS, LONG_REACH_PENALTY, type TableRule } from '@shared/battle/table-rules';

export function ruleName(rule: TableRule): string {
  return t(`rules.${rule}.name`);
}

export function ruleSentence(rule: TableRule): string {
  return t(`rules.${rule}.sentence`, { bonus: ELEMENT_BONUS, penalty: LONG_REACH_PENALTY });
}

/** "Reserves and Herald", or "Classic" for none. */
export function ruleNames(rules: readonly TableRule[]): string {
  return rules.length > 0 ? formatList(rules.map(ruleName)) : t('rules.classic');
}

export function charmName(charm: CharmId): string {
  return t(`charms.${charm}.name`);
}

/** As its holder reads it, whichever side that is. */
export function charmSentence(charm: CharmId): string {
  return t(`charms.${charm}.sentence`, { amount: amountOf(charm) });
}
