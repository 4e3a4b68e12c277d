import { t } from '@renderer/i18n';
import { STEPS } from '@shared/battle/gauntlet/limits';
import type { RunRecord } from '@shared/battle/gauntlet/model';

export function describeRecord({ cleared, steps, lives }: RunRecord): string {
  return cleared
    ? t('gauntlet.lobby.cleared', { count: lives }, lives)
    : t('gauntlet.lobby.passed', { count: steps, steps: STEPS });
}
