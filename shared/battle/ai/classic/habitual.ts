import type { Habits } from './model/habits';
import { seenIn } from './model/position';
import { THEM } from './model/stage';
import { favouring } from './model/weights';
import type { Strategy } from './strategy';

/** The level that plays by these habits. The coach reads the very same ones. */
export function habitual(habits: Habits): Strategy & Habits {
  return {
    ...habits,
    lineupChances: (decks, options, effort) =>
      favouring(habits.lineupScores(decks, options, effort), habits.spread.lineup),
    attackChances: ({ decks, lineup, steps, stage }, effort) =>
      favouring(habits.attackScorers(decks, effort)(seenIn(steps, THEM))(stage, lineup), habits.spread.attack),
  };
}
