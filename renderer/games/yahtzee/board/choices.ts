import type { Advice } from '@shared/core/brain';
import type { Reroll } from '@shared/yahtzee/model';
import type { YahtzeeGame } from '@shared/yahtzee/rules';
import { facesAt, otherPlaces } from '@shared/yahtzee/scoring';

export interface AdvisedKeep {
  readonly move: Reroll;
  readonly places: readonly number[];
  readonly faces: readonly number[];
  readonly share: number;
}

/** Best first. Choices that keep the same faces from other places are listed once. */
export function advisedKeeps({ choices }: Advice<YahtzeeGame>, dice: readonly number[]): AdvisedKeep[] {
  const byFaces = new Map<string, AdvisedKeep>();
  for (const { move, share } of choices) {
    if (move.type !== 'reroll') continue;
    const places = otherPlaces(move.places);
    const faces = facesAt(dice, places);
    if (!byFaces.has(faces.join())) byFaces.set(faces.join(), { move, places, faces, share });
  }
  return [...byFaces.values()];
}
