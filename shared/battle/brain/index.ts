import type { Brain } from '../../core/brain';
import type { BattleGame } from '../rules';
import { advise, weigh } from './advice';
import { prepareSolution } from './equilibrium/solve';
import { attackMix, drawMove, lineupMix, moveMix } from './mixes';
import { decksOf } from './model/position';
import { adviseUnderTerms, weighUnderTerms } from './tables/advice';
import { worthOfWaiting } from './tables/study';

export { attackMix, drawMove, lineupMix, moveMix };

export const battleBrain: Brain<BattleGame> = {
  chooseMove: (knowledge, level, random) => drawMove(knowledge, level, random),
  prepare: (knowledge, level) => level !== 'master' || !!knowledge.terms || prepareSolution(decksOf(knowledge), 1),

  advise: (knowledge, played) => knowledge.task && (knowledge.terms ? adviseUnderTerms : advise)(knowledge, played),
  weigh: (knowledge) => knowledge.task && (knowledge.terms ? weighUnderTerms : weigh)(knowledge),
  worth: (knowledge) => (knowledge.field && !knowledge.task ? worthOfWaiting(knowledge) : null),
};
