import type { Brain } from '../../core/brain';
import type { BattleGame } from '../rules';
import { advise, weigh } from './advice';
import { prepareSolution } from './equilibrium/solve';
import { attackMix, lineupMix, moveMix } from './mixes';
import { decksOf } from './model/position';
import { adviseUnderTerms, weighUnderTerms } from './tables/advice';
import { worthOfWaiting } from './tables/study';

export { attackMix, lineupMix, moveMix };

export const battleBrain: Brain<BattleGame> = {
  chooseMove(knowledge, level, random) {
    if (knowledge.task === 'place') {
      return { type: 'place', lineup: random.pickByChance(lineupMix(knowledge, level)).cards };
    }
    return random.pickByChance(moveMix(knowledge, level)).move;
  },

  prepare: (knowledge, level) => level !== 'master' || !!knowledge.terms || prepareSolution(decksOf(knowledge), 1),

  advise: (knowledge, played) => knowledge.task && (knowledge.terms ? adviseUnderTerms : advise)(knowledge, played),
  weigh: (knowledge) => knowledge.task && (knowledge.terms ? weighUnderTerms : weigh)(knowledge),
  worth: (knowledge) => (knowledge.field && !knowledge.task ? worthOfWaiting(knowledge) : null),
};
