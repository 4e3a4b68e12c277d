import { disc } from '../art/paths';
import { both, flat, line, shade, solid, type Shape } from './drawing';
import type { Expression, Features, Mood } from './face';

/** A rival's portrait, from back to front. The head and what it wears tilt with the mood. */
export interface Likeness {
  /** The enamel behind it, lit and in shadow. */
  readonly ground: readonly [string, string];
  readonly body: readonly Shape[];
  readonly head: readonly Shape[];
  readonly features: Features;
  readonly worn: readonly Shape[];
  readonly held: readonly Shape[];
  /** Where its expressions differ from the usual. */
  readonly manner: Partial<Record<Mood, Partial<Expression>>>;
  /** What else on its head tells the mood. */
  readonly tell?: (mood: Mood) => Shape[];
}

export const SHOULDERS = 'M12 96Q14 75 38 72H62Q86 75 88 96Z';
export const OVAL = 'M32 46C32 23 68 23 68 46C68 63 60 73.5 50 73.5S32 63 32 46Z';
export const ROUND = 'M31 47C30 21 70 21 69 47C74 64 63 74.5 50 74.5S26 64 31 47Z';
export const HEART = 'M32 46C32 23 68 23 68 46C69 61 58 73.5 50 74C42 73.5 31 61 32 46Z';

export function neck(skin: string): Shape[] {
  return [solid(skin, 'M43 66V76Q50 86 57 76V66Z'), shade('M43 66V74Q50 80 57 74V66Z')];
}

export function ears(skin: string): Shape[] {
  return both(solid(skin, 'M33 49C25 44 25 59 34 59Z'), shade('M32 51C28 49 28 56 33 56Z'));
}

export function cheeks(colour: string): Shape[] {
  return both(flat(colour, disc([38, 59], 3.7), 0.45));
}

export function smallNose(colour: string): Shape {
  return line(colour, 1.2, 'M47.7 58.3Q50 60.5 52.3 58.3');
}
