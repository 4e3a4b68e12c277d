import type { RivalId } from '@shared/battle/content/rivals';
import { bram, marla, pip, sorrel, wren } from './challengers';
import type { Shape } from './drawing';
import { drawFace, USUAL, type Mood } from './face';
import type { Likeness } from './likeness';
import { cairn, isaude, quill, regent, vesper } from './masters';

export const LIKENESSES: Readonly<Record<RivalId, Likeness>> = {
  pip,
  marla,
  bram,
  wren,
  sorrel,
  cairn,
  vesper,
  quill,
  regent,
  isaude,
};

const TILTS: Readonly<Record<Mood, string>> = {
  calm: 'rotate(0)',
  pleased: 'rotate(4 50 72)',
  worried: 'rotate(-3 50 72)',
  beaten: 'translate(0 3) rotate(6 50 72)',
  triumphant: 'rotate(-6 50 72)',
};

export interface Portrait {
  readonly body: readonly Shape[];
  readonly head: readonly Shape[];
  readonly tilt: string;
  readonly held: readonly Shape[];
}

export function portraitOf(rivalId: RivalId, mood: Mood): Portrait {
  const { body, head, features, worn, held, manner, tell } = LIKENESSES[rivalId];
  const [under, over] = drawFace({ ...USUAL[mood], ...manner[mood] }, features);
  return { body, head: [...head, ...under, ...worn, ...(tell?.(mood) ?? []), ...over], tilt: TILTS[mood], held };
}
