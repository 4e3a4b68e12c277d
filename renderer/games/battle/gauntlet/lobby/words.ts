import { t } from '@renderer/i18n';
import { HAND_SIZE } from '@shared/battle/content/card';
import { MAX_CHARMS } from '@shared/battle/effects/charms';
import { FEAT_FIGURES, type FeatId } from '@shared/battle/gauntlet/kits';
import type { KitId } from '@shared/battle/gauntlet/limits';

export const kitName = (kit: KitId): string => t(`gauntlet.kits.${kit}.name`);

export function featTask(feat: FeatId): string {
  return t(`gauntlet.feats.${feat}`, { ...FEAT_FIGURES, charms: MAX_CHARMS, cards: HAND_SIZE });
}
