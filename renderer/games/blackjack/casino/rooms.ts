import type { CasinoView } from '@shared/blackjack/casino/model';
import type { HandRoom } from '../table/CardHand.vue';

export const WHOLE_WIDTH: HandRoom = { centre: 0, step: 8.6, spread: 21 };

/** Each hand's total stands to its left, so the halves are not mirrored. */
const HALVES: readonly HandRoom[] = [-8, 13].map((centre) => ({ centre, step: 4.4, spread: 7 }));

export function roomOf({ hands }: CasinoView, at: number): HandRoom {
  return hands.length > 1 ? HALVES[at] : WHOLE_WIDTH;
}
