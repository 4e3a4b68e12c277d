import type { Brain } from '../../core/brain';
import type { BattleGame } from '../rules';
import { advise, weigh } from './advice';
import { prepareSolution } from './equilibrium/solve';
import { attackMix, lineupMix } from './mixes';
import { decksOf } from './model/position';

export { attackMix, lineupMix };

export const battleBrain: Brain<BattleGame> = {
  chooseMove(knowledge, level, random) {
    if (knowledge.task === 'place') {
      return { type: 'place', lineup: random.pickByChance(lineupMix(knowledge, level)).cards };
    }
    const { from, to } = random.pickByChance(attackMix(knowledge, level));
    return { type: 'attack', from, to };
  },

  prepare: (knowledge, level) => level !== 'master' || prepareSolution(decksOf(knowledge), 1),

  advise: (knowledge, played) => knowledge.task && advise(knowledge, played),
  weigh: (knowledge) => knowledge.task && weigh(knowledge),
};
