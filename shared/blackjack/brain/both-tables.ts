import type { Brain } from '../../core/brain';
import type { BothTables } from '../both-tables';
import { isCasino } from '../casino/model';
import { blackjackBrain } from '.';
import { casinoBrain } from './casino';
import { study } from './study';

export const brainOfBoth: Brain<BothTables> = {
  chooseMove: (known, level, random) =>
    isCasino(known) ? casinoBrain.chooseMove(known) : blackjackBrain.chooseMove(known, level, random),
  advise: (known) => (isCasino(known) ? casinoBrain.advise(known) : blackjackBrain.advise(known)),
  adviseInDepth: (known) => (isCasino(known) ? casinoBrain.adviseInDepth(known) : blackjackBrain.advise(known)),
  weigh: (known) => (isCasino(known) ? casinoBrain.weigh(known) : (blackjackBrain.weigh?.(known) ?? null)),
  study,
};
