import type { Lane } from '@shared/battle/card';
import { mapTriple } from '@shared/battle/field';
import type { BattleView, SeenClash, ShownBattleEvent } from '@shared/battle/model';
import type { Side } from '@shared/core/terms';

export function laneInClash(clash: SeenClash, side: Side): Lane {
  return side === clash.by ? clash.from : clash.to;
}

/** A frame's view already holds its result. While it plays, words and counters are drawn from this one instead. */
export function viewInSuspense(view: BattleView, event: ShownBattleEvent | null): BattleView {
  if (event?.type === 'coin') return { ...view, first: null, turn: null, attacks: [] };
  if (event?.type !== 'clash') return view;
  const clashes = view.clashes.slice(0, -1);
  const rowBefore = (side: Side): BattleView['rows'][Side] => {
    const row = view.rows[side];
    return (
      row &&
      mapTriple(row, (slot, lane) =>
        lane === laneInClash(event, side)
          ? { card: slot.card, destroyed: false, faceUp: clashes.some((clash) => laneInClash(clash, side) === lane) }
          : slot,
      )
    );
  };
  return { ...view, clashes, turn: event.by, attacks: [], rows: { me: rowBefore('me'), them: rowBefore('them') } };
}
