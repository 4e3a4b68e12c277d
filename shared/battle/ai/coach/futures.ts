import { sumOf } from '../../../core/sum';
import type { Placement, Step } from '../classic/model/position';
import {
  bySeat,
  ME,
  OPENING_STAGES,
  SEATS,
  THEM,
  type Meeting,
  type Move,
  type Seat,
  type Stage,
} from '../classic/model/stage';
import type { Belief } from '../classic/reply/rival';
import { winChance } from './odds';
import type { Reading } from './reading';

/** The most lineups of theirs that are played out. Futures choose words and examples, and never a figure. */
const MOST_DEALS = 64;

/** A choice of mine: a lineup, or an attack with the lineup that I have. */
export interface Option {
  readonly lineup: Placement;
  readonly attack: { readonly stage: Stage; readonly move: Move } | null;
}

export type Lanes = Pick<Meeting, 'id' | 'by' | 'lanes'>;

/** One way in which the battle could go on to its end, under any terms. */
export interface Course {
  /** The cards that the rival is supposed to hold. */
  readonly theirs: readonly number[];
  /** The moves still to come. A call has no winner. */
  readonly steps: readonly { readonly move: Lanes; readonly winner: Seat | null }[];
  readonly chance: number;
  readonly share: number;
}

/** A course of a Classic battle, if I play my best and the rival plays as it does. */
export interface Future extends Course {
  readonly theirs: Placement;
  readonly steps: readonly Step[];
}

/** Evenly spaced draws, so that a likely lineup is never missed. */
function dealsOf({ placements, chances }: Belief): [Placement, number][] {
  if (placements.length <= MOST_DEALS) return placements.map((theirs, at) => [theirs, chances[at]]);
  let reached = 0;
  return placements.flatMap((theirs, at): [Placement, number][] => {
    const before = Math.round(reached * MOST_DEALS);
    reached += chances[at];
    const draws = Math.round(reached * MOST_DEALS) - before;
    return draws > 0 ? [[theirs, draws / MOST_DEALS]] : [];
  });
}

/** Every option is played out against the same deals. My later attacks see only what the clashes have shown. */
export function futuresOf(
  reading: Reading,
  past: readonly Step[],
  belief: Belief,
  { lineup, attack }: Option,
): Future[] {
  const { decks, rival } = reading;
  const futures: Future[] = [];
  const decided = new Map<string, Move>();

  function bestAttack(steps: readonly Step[], stage: Stage): Move {
    const seen = steps.map(({ move, cards, winner }) => [move.id, cards[THEM], winner].join()).join(' ');
    if (!decided.has(seen)) {
      const shares = reading.attackShares({ decks, lineup, steps, stage });
      decided.set(seen, stage.moves[shares.indexOf(Math.max(...shares))]);
    }
    return decided.get(seen)!;
  }

  function clash(theirs: Placement, steps: readonly Step[], stage: Stage, move: Move, chance: number): void {
    const won = winChance(decks, lineup, theirs, move);
    const cards = bySeat((seat) => (seat === ME ? lineup : theirs)[move.lanes[seat]]);
    for (const winner of SEATS) {
      const reached = chance * (winner === ME ? won : 1 - won);
      if (reached > 0) turn(theirs, [...steps, { stage, move, cards, winner }], move.after[winner], reached);
    }
  }

  function turn(theirs: Placement, steps: readonly Step[], stage: Stage, chance: number): void {
    const { moves, mover, share } = stage;
    if (moves.length === 0) futures.push({ theirs, steps: steps.slice(past.length), chance, share });
    else if (moves.length === 1) clash(theirs, steps, stage, moves[0], chance);
    else if (mover === ME) clash(theirs, steps, stage, bestAttack(steps, stage), chance);
    else {
      const mix = rival.attackChances(steps, stage, [theirs]);
      moves.forEach((move, at) => clash(theirs, steps, stage, move, chance * mix[at]));
    }
  }

  for (const [theirs, chance] of dealsOf(belief)) {
    if (attack) clash(theirs, past, attack.stage, attack.move, chance);
    else for (const opening of OPENING_STAGES) turn(theirs, past, opening, chance / OPENING_STAGES.length);
  }
  return futures;
}

export function chanceOf<C extends Course>(futures: readonly C[], happens: (future: C) => boolean): number {
  return sumOf(futures.filter(happens).map(({ chance }) => chance));
}

/** Null if it never happens. */
export function shareIf<C extends Course>(futures: readonly C[], happens: (future: C) => boolean): number | null {
  const chance = chanceOf(futures, happens);
  return chance > 0 ? sumOf(futures.filter(happens).map((future) => future.chance * future.share)) / chance : null;
}

/** The futures that agree on `what` and are together the likeliest. Null counts for nothing. */
export function commonest<C extends Course>(futures: readonly C[], what: (future: C) => number | null): C[] {
  const groups = [...Map.groupBy(futures, what)].flatMap(([key, group]) => (key === null ? [] : [group]));
  return groups.reduce((most, group) => (chanceOf(group, Boolean) > chanceOf(most, Boolean) ? group : most), []);
}
