import { FACES, PLACES, type Category, type MatchCategory, type Scoring, type TurnScore } from './model';

const MATCH_OF_SIZE: readonly (MatchCategory | null)[] = [null, null, 'pair', 'three', 'four', 'yahtzee'];

export function otherPlaces(places: readonly number[]): number[] {
  return PLACES.filter((place) => !places.includes(place));
}

/** Rising, as a player reads them. */
export function facesAt(dice: readonly number[], places: readonly number[]): number[] {
  return places.map((place) => dice[place]).sort((a, b) => a - b);
}

/** The places of the most dice that match, the higher face if two pairs do. Empty if all differ. */
export function largestMatch(dice: readonly number[]): number[] {
  let largest: number[] = [];
  for (const face of FACES) {
    const places = PLACES.filter((place) => dice[place] === face);
    if (places.length >= Math.max(2, largest.length)) largest = places;
  }
  return largest;
}

export function scoreDice(dice: readonly number[], used: readonly Category[]): Scoring {
  const matching = largestMatch(dice);
  const match = MATCH_OF_SIZE[matching.length];
  const scoredAs = (category: Category | null, counted: readonly number[]): Scoring => ({
    category,
    points: counted.reduce((sum, place) => sum + dice[place], 0),
    match,
    counted,
  });
  if (match && !used.includes(match)) return scoredAs(match, matching);
  return used.includes('mess') ? scoredAs(null, []) : scoredAs('mess', PLACES);
}

export function usedIn(turns: readonly TurnScore[]): Category[] {
  return turns.flatMap(({ category }) => category ?? []);
}

export function totalOf(turns: readonly TurnScore[]): number {
  return turns.reduce((total, { points }) => total + points, 0);
}

export function arePlaces(places: readonly number[]): boolean {
  return places.every((place, index) => PLACES.includes(place) && (index === 0 || place > places[index - 1]));
}
