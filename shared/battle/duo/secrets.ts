import type { Secrets } from '../../core/rules';
import { SIDES } from '../../core/terms';
import { mapTriple, slotOf } from '../field';
import type { BattleView, Slot } from '../model';
import type { BattleGame } from '../rules';
import type { BattleTable } from '../table';

/** The cards left in a hand matter only for what they say of the face-down ones. */
function remain({ rows, reserves, outcome }: BattleTable): boolean {
  const hasAny = SIDES.some((side) => {
    const row = rows[side];
    return !row || [...row, ...(reserves?.[side] ?? [])].some(({ faceUp }) => !faceUp);
  });
  return hasAny && outcome === null;
}

function conceal(view: BattleView): BattleView {
  const { rows, reserves, outcome } = view;
  const isOpen = outcome !== null || [...(rows.me ?? []), ...(reserves?.me ?? [])].every(({ faceUp }) => faceUp);
  if (isOpen) return { ...view, hand: [] };
  const hidden = (slot: Slot): Slot => slotOf(slot, false);
  return {
    ...view,
    hand: [],
    rows: { ...rows, me: rows.me && mapTriple(rows.me, hidden) },
    // An attack names its blade's value, and a call its card.
    attacks: [],
    ...(reserves && { reserves: { ...reserves, me: reserves.me.map(hidden) }, calls: [] }),
  };
}

export const secrets: Secrets<BattleGame> = { remain, conceal };
