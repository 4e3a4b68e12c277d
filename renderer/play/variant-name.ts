import { hasMessage, t } from '@renderer/i18n';
import type { GameHeader } from '@shared/contract/play';

/** Null for a variant that its game gives no name. A game may name it one way for stakes and another way otherwise. */
export function variantName({ kind, variant, mode }: Pick<GameHeader, 'kind' | 'variant' | 'mode'>): string | null {
  const key = `${kind}.variants.${variant}.mark.${mode === 'regular' ? mode : 'other'}`;
  return hasMessage(key) ? t(key) : null;
}
