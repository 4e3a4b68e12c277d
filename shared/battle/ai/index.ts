import type { Brain, Weighing } from '../../core/brain';
import { LEVELS, type Level } from '../../core/terms';
import type { MoveInBattle, RunMove } from '../gauntlet/model';
import type { GauntletGame } from '../gauntlet/rules';
import type { BattleMove } from '../rules/model';
import type { BattleGame } from '../rules/rules';
import { prepareSolution } from './classic/equilibrium/solve';
import { decksOf } from './classic/model/position';
import { advise, weigh } from './coach/advice';
import { worthOfWaiting } from './coach/study';
import { adviseUnderTerms, weighUnderTerms } from './coach/table-advice';
import { attackMix, drawMove, lineupMix, moveMix } from './mixes';

export { attackMix, drawMove, lineupMix, moveMix };

export const battleBrain: Brain<BattleGame> = {
  chooseMove: (knowledge, level, random) => drawMove(knowledge, level, random),
  prepare: (knowledge, level) => level !== 'master' || !!knowledge.terms || prepareSolution(decksOf(knowledge), 1),

  advise: (knowledge, played) => knowledge.task && (knowledge.terms ? adviseUnderTerms : advise)(knowledge, played),
  weigh: (knowledge) => knowledge.task && (knowledge.terms ? weighUnderTerms : weigh)(knowledge),
  worth: (knowledge) => (knowledge.field && !knowledge.task ? worthOfWaiting(knowledge) : null),
};

const lower = (a: Level, b: Level): Level => LEVELS[Math.min(LEVELS.indexOf(a), LEVELS.indexOf(b))];

/** A run's battles have no exchange and no script, which is where the battle's other moves are made. */
function inRun<Weighed extends Weighing<BattleGame>>(
  weighed: Weighed | null,
): (Weighed & Weighing<GauntletGame>) | null {
  return weighed as (Weighed & Weighing<GauntletGame>) | null;
}

function inBattle(move: RunMove | undefined): BattleMove | undefined {
  return move?.type === 'place' || move?.type === 'attack' || move?.type === 'call' ? move : undefined;
}

/** The battle's own opponents and coach. The draft, the road and the rewards are the player's alone. */
export const gauntletBrain: Brain<GauntletGame> = {
  chooseMove(knowledge, most, random) {
    if (!knowledge) throw new RangeError('No battle is in progress');
    return battleBrain.chooseMove(knowledge.battle, lower(knowledge.level, most), random) as MoveInBattle;
  },
  advise: (knowledge, played) => knowledge && inRun(battleBrain.advise(knowledge.battle, inBattle(played))),
  weigh: (knowledge) => knowledge && inRun(battleBrain.weigh?.(knowledge.battle) ?? null),
  worth: (knowledge) => knowledge && (battleBrain.worth?.(knowledge.battle) ?? null),
};
