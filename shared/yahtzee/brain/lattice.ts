import { FACES, PLACES } from '../model';

/**
 * Every handful of up to five dice, order aside: 462 in all, smallest first, the last 252 being whole rolls.
 * Rolling several dice is rolling them one at a time, and choosing what to keep is dropping them one at a time,
 * so either takes one sweep over the links between handfuls that differ by a die.
 */
export const HANDFULS: readonly (readonly number[])[] = listHandfuls();
export const FIRST_ROLL = HANDFULS.findIndex((faces) => faces.length === PLACES.length);

function listHandfuls(): number[][] {
  const handfuls: number[][] = [[]];
  for (const faces of handfuls) {
    if (faces.length === PLACES.length) break;
    for (const face of FACES) if (face >= (faces.at(-1) ?? 1)) handfuls.push([...faces, face]);
  }
  return handfuls;
}

/** The count of each face as one digit in base 6. */
function codeOf(faces: readonly number[]): number {
  return faces.reduce((code, face) => code + 6 ** (face - 1), 0);
}

const INDEX_OF_CODE = new Uint16Array(6 ** FACES.length);
HANDFULS.forEach((faces, index) => (INDEX_OF_CODE[codeOf(faces)] = index));

export function handfulOf(faces: readonly number[]): number {
  return INDEX_OF_CODE[codeOf(faces)];
}

/** Six entries a handful: itself with one die more. */
const LARGER = Uint16Array.from(
  HANDFULS.slice(0, FIRST_ROLL).flatMap((faces) => FACES.map((face) => handfulOf([...faces, face]))),
);

/** Turns a value for each roll into the mean value of keeping each smaller handful and rolling the rest. */
export function averageOverRolling(values: Float64Array): void {
  for (let handful = FIRST_ROLL - 1; handful >= 0; handful--) {
    const at = handful * 6;
    values[handful] =
      (values[LARGER[at]] +
        values[LARGER[at + 1]] +
        values[LARGER[at + 2]] +
        values[LARGER[at + 3]] +
        values[LARGER[at + 4]] +
        values[LARGER[at + 5]]) /
      6;
  }
}

/** Raises the value of each handful to that of its best part. */
export function maximizeOverKeeping(values: Float64Array): void {
  for (let handful = 0; handful < FIRST_ROLL; handful++) {
    const value = values[handful];
    for (let at = handful * 6, end = at + 6; at < end; at++) {
      const larger = LARGER[at];
      if (value > values[larger]) values[larger] = value;
    }
  }
}

/** Moves the chance of holding each smaller handful on to the rolls that it grows into. */
export function spreadOverRolling(chances: Float64Array): void {
  for (let handful = 0; handful < FIRST_ROLL; handful++) {
    for (let at = handful * 6; at < handful * 6 + 6; at++) chances[LARGER[at]] += chances[handful] / 6;
    chances[handful] = 0;
  }
}
