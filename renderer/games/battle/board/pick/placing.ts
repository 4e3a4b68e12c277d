import { LANES, type CardId, type Lane, type Triple } from '@shared/battle/content/card';
import { mapTriple } from '@shared/battle/rules/field';
import type { Lineup } from '@shared/battle/rules/model';
import type { Pending } from '@shared/contract/play';

/** A lineup that is not confirmed yet. */
export type Placing = Triple<CardId | null>;

export const NOTHING_PLACED: Placing = [null, null, null];

/** Null unless it is one that this hand can make. */
export function placingFrom(pending: Pending | null | undefined, hand: readonly { id: CardId }[]): Placing | null {
  if (pending?.length !== LANES.length) return null;
  const placed = pending.filter((id) => id !== null);
  return hand.filter(({ id }) => placed.includes(id)).length === placed.length ? (pending as Placing) : null;
}

export function laneOf(placing: Placing, id: CardId): Lane | null {
  return LANES[placing.indexOf(id)] ?? null;
}

/** The card that was in that lane goes to where this one came from. A null lane is the hand. */
export function moved(placing: Placing, id: CardId, to: Lane | null): Placing {
  const displaced = to && placing[LANES.indexOf(to)];
  return mapTriple(placing, (held, lane) => {
    if (lane === to) return id;
    return held === id ? displaced : held;
  });
}

/** Where a pressed card goes: the lane that is wanted if it is empty, or else the first that is. */
export function nextLaneOf(placing: Placing, wanted: Lane | null): Lane | null {
  const empty = LANES.filter((_, at) => placing[at] === null);
  return empty.find((lane) => lane === wanted) ?? empty.at(0) ?? null;
}

export function lineupOf([left, center, right]: Placing): Lineup | null {
  return left && center && right ? [left, center, right] : null;
}
