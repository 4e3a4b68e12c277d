import { daysBetween } from '../core/dates';
import type { TableRule } from './table-rules';

const FIRST_DAY = '2027-01-04';

/** Days take these in turn. A day that has passed must not change, so other rules need a list with a later first day. */
const ROTATION: readonly (readonly TableRule[])[] = [
  ['reserves', 'herald'],
  ['long-reach', 'elements'],
  ['reserves', 'long-reach'],
  ['herald', 'reverse'],
  ['reserves', 'herald', 'elements'],
  ['reserves', 'long-reach', 'reverse'],
  ['herald', 'elements'],
  ['reserves', 'herald', 'long-reach'],
  ['reserves', 'herald', 'reverse'],
  ['herald', 'long-reach'],
  ['reserves', 'long-reach', 'elements'],
  ['reserves', 'herald', 'elements', 'reverse'],
  ['reserves', 'herald', 'long-reach', 'elements'],
];

/** None before the first day. The date is written as 2026-12-31. */
export function rulesOfTheDay(date: string): readonly TableRule[] {
  return date < FIRST_DAY ? [] : ROTATION[daysBetween(FIRST_DAY, date) % ROTATION.length];
}
