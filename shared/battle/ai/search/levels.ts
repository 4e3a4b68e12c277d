import { sumOf } from '../../../core/numbers';
import type { Level } from '../../../core/terms';
import { LANES, strengthOf } from '../../content/card';
import { attackValue } from '../../rules/clash';
import type { BattleKnowledge } from '../../rules/model';
import { unseenCards } from '../../rules/prospects';
import { decksOf, placeIn, type Placement } from '../classic/model/position';
import { ME, THEM } from '../classic/model/seats';
import { favouring } from '../classic/model/strategy';
import {
  afterCall,
  countOf,
  FIRST_CALL,
  matchUpOf,
  playsIn,
  SLOTS,
  sourceOf,
  targetOf,
  type Deal,
  type MatchUp,
  type Play,
} from './deal';
import { lineupShares, sharesAfter, type Method } from './estimate';
import { guessesAt, LANE_WEIGHTS } from './guesses';
import { callAppeal } from './playout';

/** So far below any other move that no rule of thumb makes it. */
const THROWN_AWAY = -1;

/** An attack's chance to win its own clash, with every unseen card equally likely. */
function ownChance({ field, theirDeck, clashes }: BattleKnowledge, deal: Deal, attack: Play): number {
  const at = THEM * SLOTS + targetOf(attack);
  const { card } = field!.them[targetOf(attack)];
  const targets = card ? [card] : unseenCards(field!, theirDeck, clashes);
  const chances = targets.map(({ id }) => {
    deal.cards[at] = placeIn(theirDeck, id);
    return deal.chance(ME, ...deal.formations, attack);
  });
  return sumOf(chances) / targets.length;
}

/** A face-up card of theirs is sure to destroy the called card at once. */
function isDoomed({ field }: BattleKnowledge, deal: Deal, call: Play): boolean {
  const mine = afterCall(deal.formations[ME], sourceOf(call), targetOf(call));
  const theirs = deal.formations[THEM];
  return playsIn(deal.matchUp.plays, theirs, mine).some(
    (reply) =>
      reply < FIRST_CALL &&
      targetOf(reply) === targetOf(call) &&
      field!.them[sourceOf(reply)].faceUp &&
      deal.chance(THEM, theirs, mine, reply) === 1,
  );
}

/**
 * What each of my moves looks like, without looking ahead. A doomed call is like an attack that cannot win, and is
 * `THROWN_AWAY` while any move has hope: to feed cards to the same killer looks like giving up.
 */
function glanceAt(knowledge: BattleKnowledge, deal: Deal): number[] {
  const plays = deal.playsOf(ME);
  const looks = plays.map((play) => {
    if (play < FIRST_CALL) return ownChance(knowledge, deal, play);
    return isDoomed(knowledge, deal, play) ? 0 : callAppeal(deal, ME, play);
  });
  const hasHope = looks.some((look) => look > 0);
  return looks.map((look, at) => (hasHope && look === 0 && plays[at] >= FIRST_CALL ? THROWN_AWAY : look));
}

/** One level of play under table rules or charms. `effort` scales the work of the levels that search. */
interface Tactics {
  lineupChances(knowledge: BattleKnowledge, options: readonly Placement[], effort: number): number[];
  /** A chance for each of the deal's plays. */
  playChances(knowledge: BattleKnowledge, deal: Deal, effort: number): number[];
}

export function matchUpIn(knowledge: BattleKnowledge): MatchUp {
  return matchUpOf(decksOf(knowledge), knowledge.terms!);
}

function fitsOf(matchUp: MatchUp, options: readonly Placement[]): number[] {
  const fits = matchUp.fits(ME);
  return options.map((lineup) => sumOf(lineup.map((card, lane) => LANE_WEIGHTS[lane] * fits[3 * card + lane])));
}

const TOP_VALUE = 9;
const EASY = { lineupSpread: 6, playSpread: 0.35, call: 0.9 };

/** Likes big cards whatever their lane, or small ones under Reverse, and trusts such a blade as much as the real odds. */
const easy: Tactics = {
  lineupChances: ({ deck, terms }, options) => {
    const sign = terms!.rules.includes('reverse') ? -1 : 1;
    const strengths = options.map((lineup) => sign * sumOf(lineup.map((card) => strengthOf(deck[card]))));
    return favouring(strengths, EASY.lineupSpread);
  },
  playChances: (knowledge, deal) => {
    const glances = glanceAt(knowledge, deal);
    const scoreOf = (play: Play, at: number): number => {
      if (play >= FIRST_CALL) return glances[at] === THROWN_AWAY ? -Infinity : EASY.call;
      const lanes = { from: LANES[sourceOf(play)], to: LANES[targetOf(play)] };
      const blade = attackValue(knowledge.field!.me[sourceOf(play)].card!, lanes);
      const looks = knowledge.terms!.rules.includes('reverse') ? TOP_VALUE + 1 - blade : blade;
      return glances[at] + looks / TOP_VALUE;
    };
    return favouring(deal.playsOf(ME).map(scoreOf), EASY.playSpread);
  },
};

const NORMAL_SPREAD = 0.04;

/** The cards that fit each lane best, then the attack likeliest to win at once. It calls when none is likely to. */
const normal: Tactics = {
  lineupChances: (knowledge, options) => favouring(fitsOf(matchUpIn(knowledge), options), NORMAL_SPREAD),
  playChances: (knowledge, deal) => favouring(glanceAt(knowledge, deal), NORMAL_SPREAD),
};

/** How a level that searches does so, at full effort. */
interface Depth {
  /** Whether it weighs a guess by how a player would place. */
  readonly reads: boolean;
  /** How many lineups it tries, from the best fit down, and against how many guesses. */
  readonly lineups: number;
  readonly lineupGuesses: number;
  readonly guesses: number;
  readonly playouts: number;
  /** The positions that it may search in the open for one move. */
  readonly work: number;
}

/** A battle without reserves has six. With more, the open search is too dear to repeat for every lineup. */
const FEW_CARDS = 6;
/** Likewise for finishing a lineup's playouts. */
const LAST_CARDS = 4;
const ALL_CARDS = 2 * SLOTS;
const OPEN_PART = 0.5;

const HARD: Depth = { reads: false, lineups: 12, lineupGuesses: 32, guesses: 24, playouts: 48, work: 0 };
export const MASTER: Depth = {
  reads: true,
  lineups: 24,
  lineupGuesses: 160,
  guesses: 48,
  playouts: 256,
  work: 100_000,
};

const scaled = (count: number, effort: number): number => Math.max(1, Math.round(count * effort));

export function lineupMethod({ lineupGuesses, work }: Depth, { opening }: MatchUp, effort: number): Method {
  const open = 2 * countOf(opening) <= FEW_CARDS ? OPEN_PART : 0;
  return { playouts: scaled(lineupGuesses, effort), open, work: work * effort, searchUpTo: LAST_CARDS };
}

export function playMethod({ playouts, work }: Depth, effort: number): Method {
  return { playouts: scaled(playouts, effort), open: OPEN_PART, work: work * effort, searchUpTo: ALL_CARDS };
}

const SEARCH_SPREAD = { lineup: 0.012, play: 0.002 };
/** Of choices that are worth the same, the one that looks best leaves the most room for the other side to go wrong. */
const GLANCE_PART = 0.02;

function searching(depth: Depth): Tactics {
  return {
    lineupChances: (knowledge, options, effort) => {
      const matchUp = matchUpIn(knowledge);
      const fits = fitsOf(matchUp, options);
      const least = fits.toSorted((a, b) => b - a)[depth.lineups - 1];
      const tried = options.filter((_, at) => fits[at] >= least);
      const guesses = guessesAt(knowledge, matchUp, scaled(depth.lineupGuesses, effort), depth.reads);
      const shares = lineupShares(knowledge, matchUp, tried, guesses, lineupMethod(depth, matchUp, effort));
      const scores = fitsOf(matchUp, tried).map((fit, at) => shares[at] + GLANCE_PART * fit);
      const chances = favouring(scores, SEARCH_SPREAD.lineup);
      return options.map((lineup) => chances[tried.indexOf(lineup)] ?? 0);
    },
    playChances: (knowledge, deal, effort) => {
      const glances = glanceAt(knowledge, deal);
      const guesses = guessesAt(knowledge, deal.matchUp, scaled(depth.guesses, effort), depth.reads);
      const sharesBy = (method: Method): number[] => sharesAfter(deal, ME, deal.playsOf(ME), guesses, method);
      const method = playMethod(depth, effort);
      const careful = sharesBy(method);
      // Where good play would beat every move, only the other side's slips are left to play for.
      const shares = Math.max(...careful) > 0 ? careful : sharesBy({ ...method, open: 0, searchUpTo: 0 });
      return favouring(
        shares.map((share, at) => share + GLANCE_PART * glances[at]),
        SEARCH_SPREAD.play,
      );
    },
  };
}

export const TACTICS: Record<Level, Tactics> = { easy, normal, hard: searching(HARD), master: searching(MASTER) };
