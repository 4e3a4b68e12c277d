import { t } from '@renderer/i18n';
import { formatNumber } from '@renderer/i18n/format';

/** Chips won or lost, in words and not by a sign. An average keeps one decimal. */
export function describeChips(chips: number): string {
  const size = Math.round(10 * Math.abs(chips)) / 10;
  if (size === 0) return t('table.chips.even');
  return t(`table.chips.${chips > 0 ? 'wins' : 'loses'}`, {
    chips: formatNumber(size, Number.isInteger(chips) ? 0 : 1),
  });
}
