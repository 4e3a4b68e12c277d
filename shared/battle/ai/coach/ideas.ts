import { SHARE } from '../../../core/terms';
import { LANES, type Card, type CardId } from '../../content/card';
import type { BattleIdea } from '../../rules/insight';
import type { Placement } from '../classic/model/position';
import { hasLane, ME, OPENING_STAGES, THEM, type Pair, type Stage } from '../classic/model/stage';
import type { Belief } from '../classic/reply/rival';
import { chanceOf, commonest, shareIf, type Course, type Future, type Lanes } from './futures';
import { laneChancesOf, ROUNDING, winChance } from './odds';

/** What the words "likely", "seldom" and "often" may stand for. */
const LIKELY = 0.6;
export const SELDOM = 0.25;
const OFTEN = 0.3;
/** A reason must set the best choice apart from the other by this much. */
const MARKED = 0.2;

export interface Idea<C extends Course = Course> {
  readonly told: BattleIdea;
  /** Whether a future is an example of it. */
  readonly shownBy?: (future: C) => boolean;
}

/** What the reason for an attack reads of the board. */
export interface Scene<C extends Course> {
  cardIn(lane: number): CardId;
  isHidden(lane: number): boolean;
  /** Whether the rival is then left with no move but a losing attack. */
  readonly forces: (future: C) => boolean;
}

export interface WeighedAttack<C extends Course = Course> {
  readonly move: Lanes;
  readonly share: number;
  /** To win its own clash. */
  readonly chance: number;
  /** It beats every card that its target could be, however the rival plays. */
  readonly sure: boolean;
  readonly futures: readonly C[];
}

const isTie = ({ share }: Course): boolean => share === SHARE.tie;
const isWin = ({ share }: Course): boolean => share === SHARE.win;
const winsClash = ({ steps }: Course): boolean => steps[0].winner === ME;
const losesClash = (future: Course): boolean => !winsClash(future);
const losesToReply = ({ steps }: Course): boolean => steps.at(1)?.winner === THEM;

function playsForTie(best: readonly Course[], other: readonly Course[]): boolean {
  const ties = chanceOf(best, isTie);
  return ties >= 0.5 && chanceOf(best, isWin) < SELDOM && ties > chanceOf(other, isTie) + ROUNDING;
}

/** What the rival's likely reply to the other attack would take, if the best attack escapes that. */
function punishmentOf(best: WeighedAttack, other: WeighedAttack): Lanes | null {
  const punished = commonest(other.futures, (future) => (losesToReply(future) ? future.steps[1].move.lanes[ME] : null));
  if (chanceOf(punished, Boolean) < LIKELY) return null;
  const [{ steps }] = commonest(punished, (future) => future.steps[1].move.id);
  const victim = steps[1].move.lanes[ME];
  const losesItAnyway = (future: Course): boolean =>
    future.steps.slice(0, 2).some(({ move, winner }) => winner === THEM && move.lanes[ME] === victim);
  return chanceOf(best.futures, losesItAnyway) < LIKELY - MARKED ? steps[1].move : null;
}

export function classicScene(decks: Pair<readonly Card[]>, lineup: Placement, { hidden }: Stage): Scene<Future> {
  return {
    cardIn: (lane) => decks[ME][lineup[lane]].id,
    isHidden: (lane) => hasLane(hidden[ME], lane),
    forces: ({ theirs, steps }) =>
      steps.at(1)?.stage.moves.every((reply) => winChance(decks, lineup, theirs, reply) === 1) ?? false,
  };
}

/** Why `best` is better than `other`. The first reason that fits is the most telling. */
export function attackIdea<C extends Course>(
  scene: Scene<C>,
  best: WeighedAttack<C>,
  other: WeighedAttack<C>,
): Idea<C> {
  const { forces } = scene;
  const card = scene.cardIn(best.move.lanes[ME]);
  const sacrifices = best.chance <= SELDOM && other.chance >= best.chance + MARKED;

  const forced = chanceOf(best.futures, forces);
  if (best.share > SELDOM && forced >= LIKELY && forced >= chanceOf(other.futures, forces) + MARKED) {
    return { told: sacrifices ? { name: 'sacrificeToForce', card } : { name: 'force' }, shownBy: forces };
  }
  if (playsForTie(best.futures, other.futures)) {
    return { told: sacrifices ? { name: 'sacrificeToTie', card } : { name: 'tie' }, shownBy: isTie };
  }

  const punishment = other.chance > best.chance - MARKED ? punishmentOf(best, other) : null;
  const saved = punishment && scene.cardIn(punishment.lanes[ME]);
  if (sacrifices) {
    return {
      told: saved ? { name: 'sacrificeToSave', card, saved } : { name: 'sacrifice', card },
      shownBy: losesClash,
    };
  }
  if (punishment && saved) {
    const [victim, threat] = punishment.lanes;
    if (threat === best.move.lanes[THEM] && best.chance >= 0.5)
      return { told: { name: 'threat', saved }, shownBy: winsClash };
    const exposes = victim === other.move.lanes[ME] && victim !== best.move.lanes[ME] && scene.isHidden(victim);
    return { told: { name: exposes ? 'hide' : 'bait', saved } };
  }
  if (best.share === SHARE.win) return { told: { name: 'winning' } };
  if (best.chance > other.chance + ROUNDING) {
    const name = best.sure ? 'sure' : best.chance > SELDOM ? 'likelier' : 'longShot';
    return { told: { name }, shownBy: winsClash };
  }
  const [won, otherWon] = [best, other].map(({ futures }) => shareIf(futures, winsClash));
  if (won !== null && otherWon !== null && won > otherWon) return { told: { name: 'prize' }, shownBy: winsClash };
  const sameCard = best.move.lanes[ME] === other.move.lanes[ME];
  return { told: sameCard ? { name: 'scout', card } : { name: 'spare', card }, shownBy: losesClash };
}

/** Their card that is likeliest to stand in some lane where one of mine can attack it and win. */
function counterOf(
  decks: Pair<readonly Card[]>,
  lineup: Placement,
  { placements, chances }: Belief,
): Idea<Future> | null {
  const counters = OPENING_STAGES[ME].moves.flatMap((move) => {
    const lane = move.lanes[THEM];
    return [...Map.groupBy(placements.keys(), (at) => placements[at][lane])]
      .filter(([, [at]]) => winChance(decks, lineup, placements[at], move) === 1)
      .map(([target, holding]) => ({ move, target, chance: holding.reduce((sum, at) => sum + chances[at], 0) }));
  });
  const likeliest = counters.sort((a, b) => b.chance - a.chance).at(0);
  if (!likeliest || likeliest.chance < OFTEN) return null;
  const { move, target, chance } = likeliest;
  const [lane, theirLane] = move.lanes;
  return {
    told: {
      name: 'counter',
      card: decks[ME][lineup[lane]].id,
      target: decks[THEM][target].id,
      lane: LANES[theirLane],
      chance,
    },
    shownBy: ({ steps }) => steps.some((step) => step.move.id === move.id && step.cards[THEM] === target),
  };
}

/** The card that wins most in its lane, unless the lineup plays for the tie. */
export function anchorIdea(cards: readonly CardId[], chances: readonly number[], futures: readonly Course[]): Idea {
  if (playsForTie(futures, [])) return { told: { name: 'tie' }, shownBy: isTie };
  const chance = Math.max(...chances);
  return { told: { name: chance >= 0.5 ? 'anchor' : 'makeDo', card: cards[chances.indexOf(chance)], chance } };
}

export function lineupIdea(
  decks: Pair<readonly Card[]>,
  lineup: Placement,
  belief: Belief,
  futures: readonly Future[],
): Idea<Future> {
  const cards = lineup.map((card) => decks[ME][card].id);
  const anchor = anchorIdea(cards, laneChancesOf(decks, lineup, belief), futures);
  return anchor.told.name === 'tie' ? anchor : (counterOf(decks, lineup, belief) ?? anchor);
}
