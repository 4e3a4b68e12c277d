import { LANES, type CardId, type Lane, type Triple } from '@shared/battle/card';
import { mapTriple } from '@shared/battle/field';
import type { Lineup } from '@shared/battle/model';

/** A lineup that is not confirmed yet. */
export type Draft = Triple<CardId | null>;

export const EMPTY_DRAFT: Draft = [null, null, null];

export function laneOf(draft: Draft, id: CardId): Lane | null {
  return LANES[draft.indexOf(id)] ?? null;
}

/** The card that was in that lane goes to where this one came from. A null lane is the hand. */
export function moved(draft: Draft, id: CardId, to: Lane | null): Draft {
  const displaced = to && draft[LANES.indexOf(to)];
  return mapTriple(draft, (held, lane) => {
    if (lane === to) return id;
    return held === id ? displaced : held;
  });
}

export function lineupOf([left, center, right]: Draft): Lineup | null {
  return left && center && right ? [left, center, right] : null;
}
