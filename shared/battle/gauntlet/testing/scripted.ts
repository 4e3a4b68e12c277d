import { playMove, startGame, type Played } from '../../../core/game';
import { Random, seedFromText, type Seed } from '../../../core/random';
import { unwrap } from '../../../core/result';
import type { Outcome } from '../../../core/terms';
import type { Rank, RewardKind } from '../limits';
import { runRules, runSetup, type GauntletGame } from '../rules';
import { plainRunMove } from './runs';

type Step = Played<GauntletGame>;

export interface Script {
  readonly rank?: Rank;
  /** Of the battles, in order. The run stops on the road after the last, unless that ends it. */
  readonly outcomes: readonly Outcome[];
  /** The reward to play for at each step. */
  readonly rewards?: readonly RewardKind[];
}

export const ALL_WINS: readonly Outcome[] = Array.from({ length: 7 }, () => 'win');

const TRIES_A_BATTLE = 200;

/** Tries random moves of both sides until the battle ends as wanted, on a move of the player's. Some deals cannot. */
function fought(from: Step, wanted: Outcome, random: Random): Step[] | null {
  for (let tries = 0; tries < TRIES_A_BATTLE; tries++) {
    const steps: Step[] = [];
    for (let { state } = from, side; state.table.phase === 'battle' && (side = runRules.toMove(state.table));) {
      const move = plainRunMove(runRules.view(state.table, side, false), random);
      steps.push(unwrap(playMove(runRules, state, side, move)));
      ({ state } = steps[steps.length - 1]);
    }
    const { state, entry } = steps[steps.length - 1];
    if (state.table.bouts.at(-1)?.outcome === wanted && entry.side === 'me') return steps;
  }
  return null;
}

function walked({ rank = 1, outcomes, rewards = [] }: Script, seed: Seed): Step[] | null {
  const random = new Random(seed);
  const steps = [startGame(runRules, runSetup(rank), seed)];
  for (;;) {
    const last = steps[steps.length - 1];
    const { table } = last.state;
    const outcome = outcomes.at(table.bouts.length);
    if (table.phase === 'over' || (table.phase === 'road' && !outcome)) return steps;
    if (table.phase === 'battle' && outcome) {
      const battle = fought(last, outcome, random);
      if (!battle) return null;
      steps.push(...battle);
    } else if (table.phase === 'road') {
      const reward = rewards.at(table.step);
      const way = reward && table.road[table.step][0].reward !== reward ? 1 : 0;
      if (reward && table.road[table.step][way].reward !== reward) return null;
      steps.push(unwrap(playMove(runRules, last.state, 'me', { type: 'sit', way })));
    } else {
      steps.push(unwrap(playMove(runRules, last.state, 'me', plainRunMove(runRules.view(table, 'me', false)))));
    }
  }
}

/** A genuine run that goes as written. Its rivals are doubles, which play whatever brings the result. */
export function scriptRun(script: Script): Step[] {
  for (let attempt = 0; attempt < 500; attempt++) {
    const steps = walked(script, seedFromText(`script ${attempt}`));
    if (steps) return steps;
  }
  throw new Error('No seed gives such a run');
}
