import type { Card } from '../../../content/card';

/** The side that is thinking sits at 0. Every share and chance in this folder is that side's. */
export type Seat = 0 | 1;
export type Pair<T> = readonly [T, T];
export type Decks = Pair<readonly Card[]>;

export const ME: Seat = 0;
export const THEM: Seat = 1;
export const SEATS: Pair<Seat> = [ME, THEM];

export function otherSeat(seat: Seat): Seat {
  return seat === ME ? THEM : ME;
}

export function bySeat<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(ME), make(THEM)];
}
