import type { Brain, Weighing } from '../../core/brain';
import { LEVELS, type Level } from '../../core/terms';
import { battleBrain } from '../brain';
import type { BattleMove } from '../model';
import type { BattleGame } from '../rules';
import type { MoveInBattle, RunMove } from './model';
import type { GauntletGame } from './rules';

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
