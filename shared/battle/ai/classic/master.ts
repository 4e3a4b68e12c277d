import type { Reader } from './equilibrium/playbook';
import { readerFor } from './equilibrium/solve';
import type { Step } from './model/position';
import { ME, THEM, type Decks } from './model/stage';
import { decay, favouring, withoutLongShots, type Rival, type Strategy } from './model/strategy';
import { attackSharesAgainst, lineupSharesAgainst } from './reply/best-reply';

/** Where a playbook is not played as it stands, a seat is thought to stray from it this often. */
const STRAY = 0.05;
/** In share. With merged cards, a choice that the real cards make this much worse than the best is played less. */
const TOLERANCE = { lineup: 0.01, attack: 0.02 };
/** Lets a clearly better attack win through even where the playbook lacks it. */
const LEAST_CHANCE = 0.002;
const LONG_SHOT = 0.02;
const ROUNDING = 1e-9;

function rivalOf(reader: Reader): Rival {
  return {
    beliefAt(steps) {
      const belief = reader.beliefAt(steps, reader.exact || steps.length === 0 ? 0 : STRAY);
      return belief.placements.length > 0 ? belief : reader.beliefAt(steps, STRAY);
    },
    attackChances: (steps, stage, placements) => placements.flatMap(reader.mixesAt(steps, stage)),
    solvesEndings: true,
  };
}

/** Master, as the holder of their deck. It is exact unless cards are merged, or it would not have played the steps. */
export function masterAsRival(decks: Decks, effort = 1): Rival & { isExact(steps: readonly Step[]): boolean } {
  const reader = readerFor(decks, THEM, effort);
  return { ...rivalOf(reader), isExact: (steps) => reader.exact && reader.beliefAt(steps, 0).placements.length > 0 };
}

/** Plays an equilibrium: it mixes its lineups and attacks, and reads the rival's choices. */
export const master: Strategy = {
  lineupChances: (decks, options, effort) =>
    readerFor(decks, ME, effort).lineupMix(options) ??
    favouring(lineupSharesAgainst(masterAsRival(decks, effort), decks, options), TOLERANCE.lineup),

  attackChances(position, effort) {
    const { decks, steps, stage, lineup } = position;
    const reader = readerFor(decks, ME, effort);
    const mix = reader.mixesAt(steps, stage)(lineup);
    const onPath = reader.reachAt(steps, 0)(lineup) > 0;
    if (onPath && reader.exact) return [...mix];

    const shares = attackSharesAgainst(masterAsRival(decks, effort), position);
    const best = Math.max(...shares);
    const weights = shares.map((share, at) =>
      onPath && !stage.plain
        ? (mix[at] + LEAST_CHANCE) * decay((best - share) / TOLERANCE.attack)
        : Number(share > best - ROUNDING),
    );
    return withoutLongShots(weights, LONG_SHOT);
  },
};
