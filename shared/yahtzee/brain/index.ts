import type { Advice, Brain } from '../../core/brain';
import type { Level } from '../../core/terms';
import type { YahtzeeKnowledge, YahtzeeMove } from '../model';
import type { YahtzeeGame } from '../rules';
import { largestMatch, otherPlaces } from '../scoring';
import { bestKeep, keepsOf, ROUNDING, type Keep } from './choices';
import { usedSetOf } from './endings';
import { forecastTurn } from './forecast';
import { gamePointsGoal, turnPointsGoal } from './points';
import { ShareTable } from './shares';
import { keepValues, type Goal } from './turn';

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
