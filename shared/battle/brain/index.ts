import type { Brain } from '../../core/brain';
import type { BattleGame } from '../rules';
import { advise, weigh } from './advice';
import { prepareSolution } from './equilibrium/solve';
import { attackMix, lineupMix } from './mixes';
import { decksOf } from './model/position';
import { mixUnderTerms } from './tables/thumb';

export { attackMix, lineupMix };

export const battleBrain: Brain<BattleGame> = {
  chooseMove(knowledge, level, random) {
    if (knowledge.terms) return random.pickByChance(mixUnderTerms(knowledge)).move;
    if (knowledge.task === 'place') {
      return { type: 'place', lineup: random.pickByChance(lineupMix(knowledge, level)).cards };
    }
    const { from, to } = random.pickByChance(attackMix(knowledge, level));
    return { type: 'attack', from, to };
  },

  prepare: (knowledge, level) => level !== 'master' || !!knowledge.terms || prepareSolution(decksOf(knowledge), 1),

  advise: (knowledge, played) => (knowledge.task && !knowledge.terms ? advise(knowledge, played) : null),
  weigh: (knowledge) => (knowledge.task && !knowledge.terms ? weigh(knowledge) : null),
};
