import { sumOf } from '../../../core/numbers';
import { seedFromText } from '../../../core/random';
import { SHARE, type Level } from '../../../core/terms';
import { strengthOf, type Card } from '../../content/card';
import { attackValue, contest, DICE_CHANCE } from '../../rules/clash';
import type { Reader } from './equilibrium/playbook';
import { readerFor } from './equilibrium/solve';
import { fillingsOf, lineupScorer, NOTHING_SEEN, placesOf, UNSEEN, type Placement, type Step } from './model/position';
import { ME, THEM, type Decks } from './model/seats';
import { clashTables, hasLane, MEETINGS, OPENING_STAGES, type Move, type Stage } from './model/stage';
import {
  decay,
  favouring,
  habitual,
  withoutLongShots,
  type AttackScorer,
  type Habits,
  type Rival,
  type Strategy,
} from './model/strategy';
import { attackSharesAgainst, lineupSharesAgainst } from './reply/best-reply';

const TOP_VALUE = 9;

/** Scores an attack by its blade and its chance to win its own clash, with every unseen card equally likely. */
function byOwnClash(appeal: (chance: number, blade: number) => number): Habits['attackScorers'] {
  return ([deck, theirDeck]) =>
    (seen) => {
      const unseen = theirDeck.filter((_, card) => !seen.includes(card));
      const scoreOf = (card: number, { lanes, attack }: Move): number => {
        const targets = seen[lanes[THEM]] === UNSEEN ? unseen : [theirDeck[seen[lanes[THEM]]]];
        const wins = sumOf(targets.map((target) => contest(deck[card], target, attack).chance));
        return appeal(wins / targets.length, attackValue(deck[card], attack));
      };
      // Typed and in a plain loop, since the coach asks this of every position that a rival could reach.
      const known = new Float64Array(deck.length * MEETINGS.length).fill(NaN);
      return ({ moves }, lineup) => {
        const scores: number[] = [];
        for (let at = 0; at < moves.length; at++) {
          const card = lineup[moves[at].lanes[ME]];
          const place = card * MEETINGS.length + moves[at].id;
          if (Number.isNaN(known[place])) known[place] = scoreOf(card, moves[at]);
          scores.push(known[place]);
        }
        return scores;
      };
    };
}

/** Likes big cards whatever their lane, and trusts a big attack value as much as the real odds. */
export const easy = habitual({
  spread: { lineup: 6, attack: 0.35 },
  lineupScores: (decks, options) => options.map((lineup) => sumOf(lineup.map((card) => strengthOf(decks[ME][card])))),
  attackScorers: byOwnClash((chance, blade) => chance + blade / TOP_VALUE),
});

/** The strongest values for each lane, then the attack likeliest to win at once. */
export const normal = habitual({
  spread: { lineup: 1, attack: 0.04 },
  lineupScores: (decks, options) => options.map(lineupScorer(decks[ME])),
  attackScorers: byOwnClash((chance) => chance),
});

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

  constructor(decks: Decks) {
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
  const unseen = placesOf(deck).filter((card) => !seen.includes(card));
  return fillingsOf(seen, unseen, Math.max(FEWEST_GUESSES, Math.round(most)), GUESS_SEED) as Placement[];
}

function lookaheadLineupShares(decks: Decks, options: readonly Placement[], effort: number): number[] {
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

function attackScorers(decks: Decks, effort: number): (seen: Placement) => AttackScorer {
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

/** Plays the battle out for each thing that the hidden cards could be. It neither bluffs nor reads the rival. */
export const hard = habitual({ spread: SPREAD, lineupScores: lookaheadLineupShares, attackScorers });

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

export const STRATEGIES: Record<Level, Strategy> = { easy, normal, hard, master };
