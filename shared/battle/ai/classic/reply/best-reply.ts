import { sumOf } from '../../../../core/numbers';
import type { Placement, Position, Step } from '../model/position';
import { ME, SEATS, THEM, type Decks } from '../model/seats';
import { clashTables, OPENING_STAGES, type Move, type Stage } from '../model/stage';
import type { Belief, Rival } from '../model/strategy';

/** The places of `placements`, by the card in one lane. Those with no chance are left out. */
function byCard(placements: readonly Placement[], lane: number, chances?: ArrayLike<number>): number[][] {
  const groups: (number[] | undefined)[] = [];
  for (let at = 0; at < placements.length; at++) {
    if (!chances || chances[at] > 0) (groups[placements[at][lane]] ??= []).push(at);
  }
  return groups.filter((group) => group !== undefined);
}

/**
 * Walks all that both sides can come to see. It carries every lineup of mine and of theirs that fits what has been
 * seen, and the chances of theirs shrink on the way, so each share comes back multiplied by the chance of getting there.
 */
class Walk {
  private readonly tables: Float64Array[];
  private readonly theirDeckSize: number;

  constructor(
    private readonly rival: Rival,
    decks: Decks,
  ) {
    this.tables = clashTables(decks);
    this.theirDeckSize = decks[THEM].length;
  }

  shares(steps: readonly Step[], stage: Stage, mine: readonly Placement[], theirs: Belief): number[] {
    const { moves } = stage;
    const { placements, chances } = theirs;
    if (moves.length === 0) return mine.map(() => stage.share * sumOf(chances));
    if (stage.plain && this.rival.solvesEndings) {
      return mine.map((lineup) =>
        placements.reduce((sum, other, at) => sum + chances[at] * this.openShare(stage, lineup, other), 0),
      );
    }
    if (stage.mover === ME || moves.length === 1) {
      const options = moves.map((move) => this.sharesAfter(steps, stage, move, mine, theirs));
      return mine.map((_, at) => options.reduce((best, shares) => Math.max(best, shares[at]), 0));
    }
    const mixes = this.rival.attackChances(steps, stage, placements);
    const parts = moves.map((move, made) => {
      const making = placements.map((_, at) => chances[at] * mixes[at * moves.length + made]);
      return this.sharesAfter(steps, stage, move, mine, { placements, chances: making });
    });
    return mine.map((_, at) => parts.reduce((sum, shares) => sum + shares[at], 0));
  }

  sharesAfter(steps: readonly Step[], stage: Stage, move: Move, mine: readonly Placement[], theirs: Belief): number[] {
    const sums = mine.map(() => 0);
    const [myLane, theirLane] = move.lanes;
    const myGroups = byCard(mine, myLane).map((places) => ({ places, lineups: places.map((at) => mine[at]) }));
    for (const group of byCard(theirs.placements, theirLane, theirs.chances)) {
      const shown = {
        placements: group.map((at) => theirs.placements[at]),
        chances: group.map((at) => theirs.chances[at]),
      };
      for (const { places, lineups } of myGroups) {
        const cards = [lineups[0][myLane], shown.placements[0][theirLane]] as const;
        const won = this.chance(move, lineups[0], shown.placements[0]);
        for (const winner of SEATS) {
          const luck = winner === ME ? won : 1 - won;
          if (luck === 0) continue;
          const shares = this.shares([...steps, { stage, move, cards, winner }], move.after[winner], lineups, shown);
          places.forEach((place, at) => (sums[place] += luck * shares[at]));
        }
      }
    }
    return sums;
  }

  private chance({ id, lanes }: Move, mine: Placement, theirs: Placement): number {
    return this.tables[id][mine[lanes[ME]] * this.theirDeckSize + theirs[lanes[THEM]]];
  }

  private openShare(stage: Stage, mine: Placement, theirs: Placement): number {
    if (stage.moves.length === 0) return stage.share;
    let best = stage.mover === ME ? 0 : 1;
    for (const move of stage.moves) {
      const won = this.chance(move, mine, theirs);
      let share = won > 0 ? won * this.openShare(move.after[ME], mine, theirs) : 0;
      if (won < 1) share += (1 - won) * this.openShare(move.after[THEM], mine, theirs);
      best = stage.mover === ME ? Math.max(best, share) : Math.min(best, share);
    }
    return best;
  }
}

/** My share with each lineup, if I make the best reply to this rival from then on. */
export function lineupSharesAgainst(rival: Rival, decks: Decks, options: readonly Placement[]): number[] {
  const walk = new Walk(rival, decks);
  const [first, second] = OPENING_STAGES.map((stage) => walk.shares([], stage, options, rival.beliefAt([])));
  return options.map((_, at) => (first[at] + second[at]) / 2);
}

/** My share after each of the stage's attacks, likewise. */
export function attackSharesAgainst(rival: Rival, { decks, lineup, steps, stage }: Position): number[] {
  const walk = new Walk(rival, decks);
  const belief = rival.beliefAt(steps);
  return stage.moves.map((move) => walk.sharesAfter(steps, stage, move, [lineup], belief)[0]);
}
