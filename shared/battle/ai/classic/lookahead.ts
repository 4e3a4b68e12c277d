import { Random } from '../../../core/random';
import { seedFromText } from '../../../core/seed';
import { SHARE } from '../../../core/terms';
import type { Card } from '../../content/card';
import { DICE_CHANCE } from '../../rules/clash';
import { habitual } from './habitual';
import type { AttackScorer } from './model/habits';
import { NOTHING_SEEN, placementsOf, placesOf, seenIn, UNSEEN, type Placement, type Position } from './model/position';
import {
  clashTables,
  hasLane,
  ME,
  MEETINGS,
  OPENING_STAGES,
  THEM,
  type Move,
  type Pair,
  type Stage,
} from './model/stage';

/** The most lineups of theirs that are tried, at full effort. */
export const GUESSES = { lineup: 240, attack: 720 };
const FEWEST_GUESSES = 12;
const SPREAD = { lineup: 0.012, attack: 0.005 };
const GUESS_SEED = seedFromText('lookahead');

/** How a meeting goes for me, in two bits: lost, left to the dice, or won. A deal is fourteen of these. */
const VERDICT = { lost: 0, dice: 1, won: 2, bits: 2, mask: 0b11 };

/** By the standing cards and the mover. Deals that agree on the meetings of those cards share a share, on any decks. */
const solved = Array.from({ length: 2 ** 7 }, (_, at) => {
  const possible = MEETINGS.filter(({ lanes }) => hasLane(at >> 4, lanes[ME]) && hasLane(at >> 1, lanes[THEM]));
  const mask = possible.reduce((bits, { id }) => bits | (VERDICT.mask << (VERDICT.bits * id)), 0);
  return { mask, shares: new Map<number, number>() };
});

/** Expectiminimax over one deal with every card face up. */
class OpenBattle {
  /** By meeting, at `mine * theirDeckSize + theirs`: the verdict, in its place among the deal's bits. */
  private readonly verdicts: Int32Array[];
  private readonly theirDeckSize: number;
  private dealt = 0;

  constructor(decks: Pair<readonly Card[]>) {
    const verdictOf = (chance: number): number =>
      chance === 1 ? VERDICT.won : chance > 0 ? VERDICT.dice : VERDICT.lost;
    this.verdicts = clashTables(decks).map((table, id) =>
      Int32Array.from(table, (chance) => verdictOf(chance) << (VERDICT.bits * id)),
    );
    this.theirDeckSize = decks[THEM].length;
  }

  deal(mine: Placement, theirs: Placement): void {
    let dealt = 0;
    for (let id = 0; id < MEETINGS.length; id++) {
      const { lanes } = MEETINGS[id];
      dealt |= this.verdicts[id][mine[lanes[ME]] * this.theirDeckSize + theirs[lanes[THEM]]];
    }
    this.dealt = dealt;
  }

  shareAfter({ id, by, after }: Move): number {
    const verdict = (this.dealt >> (VERDICT.bits * id)) & VERDICT.mask;
    if (verdict !== VERDICT.dice) return this.share(after[verdict === VERDICT.won ? ME : THEM]);
    const chance = by === ME ? DICE_CHANCE : 1 - DICE_CHANCE;
    return chance * this.share(after[ME]) + (1 - chance) * this.share(after[THEM]);
  }

  /** Keeps nothing for the opening, which has too many deals. */
  search(stage: Stage): number {
    const ideal = stage.mover === ME ? SHARE.win : SHARE.loss;
    let best = 1 - ideal;
    for (const move of stage.moves) {
      const share = this.shareAfter(move);
      if (stage.mover === ME ? share > best : share < best) best = share;
      if (best === ideal) break;
    }
    return best;
  }

  private share(stage: Stage): number {
    if (stage.moves.length === 0) return stage.share;
    const { mask, shares } = solved[(stage.standing[ME] << 4) | (stage.standing[THEM] << 1) | stage.mover];
    const known = shares.get(this.dealt & mask);
    if (known !== undefined) return known;
    const share = this.search(stage);
    shares.set(this.dealt & mask, share);
    return share;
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
      sum += battle.search(OPENING_STAGES[ME]) + battle.search(OPENING_STAGES[THEM]);
    }
    return sum / (2 * guesses.length);
  });
}

function attackScorers(decks: Pair<readonly Card[]>, effort: number): (seen: Placement) => AttackScorer {
  const battle = new OpenBattle(decks);
  return (seen) => {
    const guesses = guessesAt(decks[THEM], seen, GUESSES.attack * effort);
    return ({ moves }, lineup) => {
      const sums = moves.map(() => 0);
      for (const guess of guesses) {
        battle.deal(lineup, guess);
        for (let at = 0; at < moves.length; at++) sums[at] += battle.shareAfter(moves[at]);
      }
      return sums.map((sum) => sum / guesses.length);
    };
  };
}

/** Exact at a plain stage, so long as every guess is tried. */
export function lookaheadAttackShares({ decks, lineup, steps, stage }: Position, effort: number): number[] {
  return attackScorers(decks, effort)(seenIn(steps, THEM))(stage, lineup);
}

/** Plays the battle out for each thing that the hidden cards could be. It neither bluffs nor reads the rival. */
export const hard = habitual({ spread: SPREAD, lineupScores: lookaheadLineupShares, attackScorers });
