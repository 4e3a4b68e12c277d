import { Random } from '../../core/random';
import { seedFromText } from '../../core/seed';
import { SHARE } from '../../core/terms';
import type { Card } from '../card';
import { NOTHING_SEEN, placementsOf, placesOf, seenIn, UNSEEN, type Placement, type Position } from './model/position';
import { ME, MEETINGS, OPENING_STAGES, THEM, clashTables, type Move, type Pair, type Stage } from './model/stage';
import type { Strategy } from './strategy';
import { favouring } from './model/weights';

/** The most lineups of theirs that are tried, at full effort. */
const GUESSES = { lineup: 240, attack: 720 };
const FEWEST_GUESSES = 12;
const SPREAD = { lineup: 0.012, attack: 0.005 };
const UNKNOWN = -1;
const GUESS_SEED = seedFromText('lookahead');

/** Expectiminimax over one deal with every card face up. */
class OpenBattle {
  private readonly chances = new Float64Array(MEETINGS.length);
  /** By the standing cards and the mover. */
  private readonly shares = new Float64Array(2 ** 7);
  private readonly tables: Float64Array[];
  private readonly theirDeckSize: number;

  constructor(decks: Pair<readonly Card[]>) {
    this.tables = clashTables(decks);
    this.theirDeckSize = decks[THEM].length;
  }

  deal(mine: Placement, theirs: Placement): void {
    this.shares.fill(UNKNOWN);
    for (let id = 0; id < MEETINGS.length; id++) {
      const { lanes } = MEETINGS[id];
      this.chances[id] = this.tables[id][mine[lanes[ME]] * this.theirDeckSize + theirs[lanes[THEM]]];
    }
  }

  shareAfter({ id, after }: Move): number {
    const chance = this.chances[id];
    const won = chance > 0 ? chance * this.share(after[ME]) : 0;
    return chance < 1 ? won + (1 - chance) * this.share(after[THEM]) : won;
  }

  share(stage: Stage): number {
    if (stage.moves.length === 0) return stage.share;
    const at = (stage.standing[ME] << 4) | (stage.standing[THEM] << 1) | stage.mover;
    if (this.shares[at] === UNKNOWN) {
      const ideal = stage.mover === ME ? SHARE.win : SHARE.loss;
      let best = 1 - ideal;
      for (const move of stage.moves) {
        const share = this.shareAfter(move);
        if (stage.mover === ME ? share > best : share < best) best = share;
        if (best === ideal) break;
      }
      this.shares[at] = best;
    }
    return this.shares[at];
  }
}

/** Their possible lineups: all of them if they are few, and otherwise a fixed sample. */
function guessesAt(deck: readonly Card[], seen: Placement, most: number): Placement[] {
  const count = Math.max(FEWEST_GUESSES, Math.round(most));
  const cards = placesOf(deck);
  const unseen = cards.filter((card) => !seen.includes(card));
  const open = seen.filter((card) => card === UNSEEN);
  if (open.reduce((ways, _, filled) => ways * (unseen.length - filled), 1) <= count) return placementsOf(cards, seen);

  // Dealing from a shuffled pile until it runs out tries every card about equally often.
  const random = new Random(GUESS_SEED);
  let pile: number[] = [];
  return Array.from({ length: count }, (): Placement => {
    if (pile.length < open.length) pile = random.shuffled(unseen);
    const fill = (card: number): number => (card === UNSEEN ? pile.splice(-1)[0] : card);
    return [fill(seen[0]), fill(seen[1]), fill(seen[2])];
  });
}

function lookaheadLineupShares(decks: Pair<readonly Card[]>, options: readonly Placement[], effort: number): number[] {
  const battle = new OpenBattle(decks);
  const guesses = guessesAt(decks[THEM], NOTHING_SEEN, GUESSES.lineup * effort);
  return options.map((lineup) => {
    let sum = 0;
    for (const guess of guesses) {
      battle.deal(lineup, guess);
      sum += battle.share(OPENING_STAGES[ME]) + battle.share(OPENING_STAGES[THEM]);
    }
    return sum / (2 * guesses.length);
  });
}

/** Exact at a plain stage, so long as every guess is tried. */
export function lookaheadAttackShares({ decks, lineup, steps, stage }: Position, effort: number): number[] {
  const battle = new OpenBattle(decks);
  const guesses = guessesAt(decks[THEM], seenIn(steps, THEM), GUESSES.attack * effort);
  const sums = stage.moves.map(() => 0);
  for (const guess of guesses) {
    battle.deal(lineup, guess);
    stage.moves.forEach((move, at) => (sums[at] += battle.shareAfter(move)));
  }
  return sums.map((sum) => sum / guesses.length);
}

/** Plays the battle out for each thing that the hidden cards could be. It neither bluffs nor reads the rival. */
export const hard: Strategy = {
  lineupChances: (decks, options, effort) => favouring(lookaheadLineupShares(decks, options, effort), SPREAD.lineup),
  attackChances: (position, effort) => favouring(lookaheadAttackShares(position, effort), SPREAD.attack),
};
