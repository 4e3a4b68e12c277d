import { outcomeOfLead, SHARE } from '@shared/core/terms';
import { CATEGORIES, FACES, PLACES, REROLLS, TURNS_EACH } from '@shared/yahtzee/model';
import { scoreDice } from '@shared/yahtzee/scoring';

/** Each distinct result of rolling the rest of the dice beside `kept`, with its chance. */
function resultsOf(kept: string): Map<string, number> {
  if (kept.length === PLACES.length) return new Map([[[...kept].sort().join(''), 1]]);
  const results = new Map<string, number>();
  for (const face of FACES) {
    for (const [roll, chance] of resultsOf(kept + face)) results.set(roll, (results.get(roll) ?? 0) + chance / 6);
  }
  return results;
}

function partsOf(roll: string): string[] {
  return [...new Set([...roll].reduce((parts, face) => [...parts, ...parts.map((part) => part + face)], ['']))];
}

/**
 * The textbook solution, as a baseline: a memoised search in which every keep sums over a table of its results
 * and every roll looks through all of its keeps.
 */
export function solvePlainly(): { share: number; positions: number } {
  const rolls = [...resultsOf('').keys()];
  const keeps = [...new Set(rolls.flatMap(partsOf))];
  const keepsOfRoll = rolls.map((roll) => partsOf(roll).map((part) => keeps.indexOf(part)));
  const resultsOfKeep = keeps.map((kept) =>
    [...resultsOf(kept)].map(([roll, chance]) => ({ roll: rolls.indexOf(roll), chance })),
  );
  const scores = Array.from({ length: 32 }, (_, set) => {
    const used = CATEGORIES.filter((_, bit) => set & (1 << bit));
    return rolls.map((roll) => {
      const { category, points } = scoreDice([...roll].map(Number), used);
      return { points, usedAfter: category ? set | (1 << CATEGORIES.indexOf(category)) : set };
    });
  });
  const solved = new Map<number, number>();

  function meanOf(keep: number, values: readonly number[]): number {
    let mean = 0;
    for (const { roll, chance } of resultsOfKeep[keep]) mean += chance * values[roll];
    return mean;
  }

  function shareAt(turnsLeft: number, used: number, theirUsed: number, lead: number): number {
    if (turnsLeft === 0) return SHARE[outcomeOfLead(lead)];
    const key = ((turnsLeft * 32 + used) * 32 + theirUsed) * 256 + lead + 128;
    const known = solved.get(key);
    if (known !== undefined) return known;
    let values = scores[used].map(
      ({ points, usedAfter }) => 1 - shareAt(turnsLeft - 1, theirUsed, usedAfter, -lead - points),
    );
    for (let reroll = 0; reroll < REROLLS; reroll++) {
      const means = keeps.map((_, keep) => meanOf(keep, values));
      values = keepsOfRoll.map((choices) =>
        choices.reduce((best, keep) => (means[keep] > best ? means[keep] : best), 0),
      );
    }
    const share = meanOf(keeps.indexOf(''), values);
    solved.set(key, share);
    return share;
  }

  return { share: shareAt(2 * TURNS_EACH, 0, 0, 0), positions: solved.size };
}
