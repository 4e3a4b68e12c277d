import { battleBrain } from '@shared/battle/brain';
import type { BattleEvent, BattleMove, BattleSetup, BattleView } from '@shared/battle/model';
import { battleRules, type BattleGame } from '@shared/battle/rules';
import { sideToMove } from '@shared/battle/table';
import { opponentSeedAt, playMove, startGame, type GameState } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { seedFromText, type Seed } from '@shared/core/seed';

export interface BattlePlan {
  /** Can be typed as a practice seed, too. */
  readonly seed: Seed;
  /** The player's, in order. */
  readonly moves: readonly BattleMove[];
  readonly events: readonly BattleEvent[];
  /** At the end. */
  readonly view: BattleView;
}

const SEEDS_TO_TRY = 2000;

/** The first three cards, the first attack and the first prize: what `finishBattle` does on the screen. */
function plainMove({ phase, hand, attacks, exchange }: BattleView): BattleMove {
  if (phase === 'pick') return { type: 'place', lineup: [hand[0].id, hand[1].id, hand[2].id] };
  if (phase === 'exchange') return { type: 'take', card: exchange.offer[0] };
  return { type: 'attack', from: attacks[0].from, to: attacks[0].to };
}

function rivalMove(state: GameState<BattleGame>): BattleMove {
  const knowledge = battleRules.knowledge(state.table, 'them');
  return battleBrain.chooseMove(knowledge, state.table.setup.level, new Random(opponentSeedAt(state)));
}

function foresee(setup: BattleSetup, seed: Seed): BattlePlan {
  let { state, entry } = startGame(battleRules, setup, seed);
  const moves: BattleMove[] = [];
  const events = [...entry.events];
  for (let side = sideToMove(state.table); side; side = sideToMove(state.table)) {
    const move = side === 'me' ? plainMove(battleRules.view(state.table, false)) : rivalMove(state);
    if (side === 'me') moves.push(move);
    ({ state, entry } = unwrap(playMove(battleRules, state, side, move)));
    events.push(...entry.events);
  }
  return { seed, moves, events, view: battleRules.view(state.table, false) };
}

/**
 * Finds a seed from which plain play gives the battle that a spec wants. Searching keeps the specs true when cards
 * or rivals are tuned. It is quick against the easy and normal levels.
 */
export function planBattle(setup: BattleSetup, wanted: (plan: BattlePlan) => boolean): BattlePlan {
  for (let attempt = 0; attempt < SEEDS_TO_TRY; attempt++) {
    const plan = foresee(setup, seedFromText(`spec ${attempt}`));
    if (wanted(plan)) return plan;
  }
  throw new Error(`None of ${SEEDS_TO_TRY} seeds gives such a battle against ${setup.rivalId}.`);
}
