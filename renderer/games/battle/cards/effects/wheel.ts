import { CARD_TYPES, type CardType } from '@shared/battle/content/card';
import { PREY } from '@shared/battle/effects/table-rules';

/** Each beats the next, and the last beats the first. */
export const WHEEL: readonly CardType[] = CARD_TYPES.slice(1).reduce<CardType[]>(
  (types) => [...types, PREY[types.at(-1)!]],
  ['tide'],
);
