import type { Advice, Brain } from '../../core/brain';
import type { Level } from '../../core/terms';
import { PLACES, type Reroll, type YahtzeeInsight, type YahtzeeKnowledge, type YahtzeeMove } from '../model';
import type { YahtzeeGame } from '../rules';
import { largestMatch, otherPlaces } from '../scoring';
import { gamePointsGoal, ShareTable, turnPointsGoal } from './goals';
import { FIRST_ROLL, handfulOf, HANDFULS, spreadOverRolling } from './lattice';
import { endingsOf, keepValues, usedSetOf, type Goal, type UsedSet } from './turn';

/** Values that are equal in truth can differ by rounding, about a thousandth of this. */
const ROUNDING = 1e-12;

export interface Keep {
  readonly move: Reroll;
  readonly handful: number;
}

/** Fewest dice first, so that of equal choices the one that ends the turn wins. */
const REROLL_CHOICES = Array.from({ length: 1 << PLACES.length }, (_, bits) =>
  PLACES.filter((place) => bits & (1 << place)),
)
  .sort((a, b) => a.length - b.length)
  .map((places) => ({ move: { type: 'reroll', places } satisfies Reroll, kept: otherPlaces(places) }));

/** All 32 choices for these dice. */
function keepsOf(dice: readonly number[]): Keep[] {
  return REROLL_CHOICES.map(({ move, kept }) => ({ move, handful: handfulOf(kept.map((place) => dice[place])) }));
}

/** The best by the first values, with each later set of values breaking the ties that remain. */
function bestKeep(keeps: readonly Keep[], priorities: readonly Float64Array[]): Keep {
  let best = keeps;
  for (const values of priorities) {
    const top = best.reduce((most, { handful }) => Math.max(most, values[handful]), -Infinity);
    best = best.filter(({ handful }) => values[handful] >= top - ROUNDING);
  }
  return best[0];
}

const keepsOfRoll: (Keep[] | undefined)[] = [];

function afterLastChoice(chances: Float64Array, used: UsedSet, goals: readonly Goal[]): Float64Array {
  const priorities = goals.map((goal) => keepValues(used, 1, goal));
  const after = new Float64Array(HANDFULS.length);
  for (let roll = FIRST_ROLL; roll < HANDFULS.length; roll++) {
    if (chances[roll] === 0) continue;
    const keeps = (keepsOfRoll[roll] ??= keepsOf(HANDFULS[roll]));
    after[bestKeep(keeps, priorities).handful] += chances[roll];
  }
  spreadOverRolling(after);
  return after;
}

/** How the turn ends after this keep, if any later choice follows the goals. */
function forecastTurn(
  { handful }: Keep,
  rerolls: number,
  used: UsedSet,
  goals: readonly Goal[],
): Pick<YahtzeeInsight, 'chances' | 'turnPoints'> {
  let rolls: Float64Array = new Float64Array(HANDFULS.length);
  rolls[handful] = 1;
  spreadOverRolling(rolls);
  if (rerolls > 1 && handful < FIRST_ROLL) rolls = afterLastChoice(rolls, used, goals);

  const { all, ofRoll } = endingsOf(used);
  const chances = { pair: 0, three: 0, four: 0, yahtzee: 0, mess: 0, lost: 0 };
  let turnPoints = 0;
  ofRoll.forEach((ending, roll) => {
    const { category, points } = all[ending];
    chances[category ?? 'lost'] += rolls[FIRST_ROLL + roll];
    turnPoints += rolls[FIRST_ROLL + roll] * points;
  });
  return { chances, turnPoints };
}

const shareTable = new ShareTable();

/** What a level plays for, the first goal before the second. */
function goalsOf(level: Exclude<Level, 'easy'>, { turnsLeft, theirUsed, lead }: YahtzeeKnowledge): Goal[] {
  if (level === 'normal') return [turnPointsGoal];
  const gamePoints = gamePointsGoal(Math.ceil(turnsLeft / 2));
  return level === 'hard' ? [gamePoints] : [shareTable.goalAt(turnsLeft, usedSetOf(theirUsed), lead), gamePoints];
}

function chooseMove(knowledge: YahtzeeKnowledge, level: Level): YahtzeeMove {
  const { dice, rerolls, turnsLeft, used, theirUsed, lead } = knowledge;
  if (!dice) {
    // Asked ahead, during the player's first turn, this solves the whole game before any choice waits for it.
    if (level === 'master') shareTable.shareAt(turnsLeft, usedSetOf(used), usedSetOf(theirUsed), lead);
    return { type: 'roll' };
  }
  if (level === 'easy') return { type: 'reroll', places: otherPlaces(largestMatch(dice)) };
  const priorities = goalsOf(level, knowledge).map((goal) => keepValues(usedSetOf(used), rerolls, goal));
  return bestKeep(keepsOf(dice), priorities).move;
}

function advise(knowledge: YahtzeeKnowledge): Advice<YahtzeeGame> | null {
  const { dice, rerolls } = knowledge;
  if (!dice) return null;
  const used = usedSetOf(knowledge.used);
  const goals = goalsOf('master', knowledge);
  const [shares, points] = goals.map((goal) => keepValues(used, rerolls, goal));
  const keeps = keepsOf(dice);
  const best = bestKeep(keeps, [shares, points]);
  const richest = bestKeep(keeps, [points, shares]);

  // Equal choices get the very same number, so that rounding never marks one of them down.
  const isBest = ({ handful }: Keep): boolean => shares[handful] >= shares[best.handful] - ROUNDING;
  const shareOf = (keep: Keep): number => shares[(isBest(keep) ? best : keep).handful];
  const others = keeps
    .filter((keep) => keep !== best)
    .sort((a, b) => shareOf(b) - shareOf(a) || points[b.handful] - points[a.handful]);
  return {
    exact: true,
    choices: [best, ...others].map((keep) => ({ move: keep.move, share: shareOf(keep) })),
    insight: {
      ...forecastTurn(best, rerolls, used, goals),
      forPoints: isBest(richest) ? null : { move: richest.move, share: shareOf(richest) },
    },
  };
}

/** Before the player's first roll of a turn. The player starts, so theirs are the even turns. */
function worth({ turnsLeft, used, theirUsed, lead }: YahtzeeKnowledge): number | null {
  return turnsLeft % 2 === 0 ? shareTable.shareAt(turnsLeft, usedSetOf(used), usedSetOf(theirUsed), lead) : null;
}

export const yahtzeeBrain: Brain<YahtzeeGame> = { chooseMove, advise, worth };
