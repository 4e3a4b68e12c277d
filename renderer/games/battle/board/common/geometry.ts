import { HAND_SIZE, LANES, type Lane } from '@shared/battle/content/card';
import { isFarCorner } from '@shared/battle/effects/table-rules';
import type { Attack, BattleView, Change } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';

/** A place on the table, in rem from its top left corner. Fixed places mean that nothing has to be measured. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const TABLE = { width: 44, height: 39 } as const;
export const CARD_HEIGHT = 15.4;
const LANE_PITCH = 14;
const ROW_Y: Readonly<Record<Side, number>> = { them: 8.2, me: 30.8 };

function laneX(lane: Lane): number {
  return TABLE.width / 2 + (LANES.indexOf(lane) - 1) * LANE_PITCH;
}

export function slotSpot(side: Side, lane: Lane): Spot {
  return { x: laneX(lane), y: ROW_Y[side] };
}

/** Above the blade that strikes. A far attack shares its blade, so it takes the place that a corner has spare. */
export function chipSpot({ from, to }: Attack, above = 2.5): Spot {
  const shift = Math.sign(laneX(to) - laneX(from)) * (isFarCorner(from, to) ? -1 : 1);
  return { x: laneX(from) + shift * 4.22, y: ROW_Y.me - CARD_HEIGHT / 2 - above };
}

/** The reserves stand to the right of the lanes, in the margin that a `benched` table has there. */
export const BENCH_X = 45.4;

const BENCH_SPAN = 7.9;

/** From one of so many reserves to the next. More than two overlap. */
export const benchPitch = (count: number): number => BENCH_SPAN / Math.max(1, count - 1);

export function benchSpot(side: Side, index: number, count: number): Spot {
  return { x: BENCH_X, y: ROW_Y[side] - BENCH_SPAN / 2 + index * benchPitch(count) };
}

/** For a lane or a place in the reserve, as the rules number them. */
export function spotIn({ reserves }: BattleView, { side, spot }: Pick<Change, 'side' | 'spot'>): Spot {
  if (spot < LANES.length) return slotSpot(side, LANES[spot]);
  return benchSpot(side, spot - LANES.length, reserves![side].length);
}

export function pickSpot(lane: Lane): Spot {
  return { x: laneX(lane), y: 17.7 };
}

/** A hand of more than five is drawn smaller, so that no card covers another's values. */
export const handScale = (count: number): number => Math.min(1, HAND_SIZE / count);

export function handSpot(index: number, count: number): Spot {
  const fromMiddle = (index - (count - 1) / 2) * handScale(count);
  return { x: TABLE.width / 2 + fromMiddle * 8.7, y: 32.3 + fromMiddle ** 2 * 0.14 };
}

/** Beside the table, where a side's charms hang. */
export function ringSpot(side: Side): Spot {
  return { x: -5, y: ROW_Y[side] };
}

export function between(from: Spot, to: Spot, fraction: number): Spot {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** For what travels to its spot. */
export function styleFrom(origin: Spot, { x, y }: Spot): Record<string, string> {
  return { '--from-x': `${origin.x - x}rem`, '--from-y': `${origin.y - y}rem` };
}

/** For the `at-spot` class. */
export function styleAt({ x, y }: Spot): Record<string, string> {
  return { '--x': `${x}rem`, '--y': `${y}rem` };
}
