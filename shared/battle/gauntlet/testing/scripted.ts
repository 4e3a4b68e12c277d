import { playMove, startGame, type Played } from '../../../core/game';
import { Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { seedFromText } from '../../../core/seed';
import type { Outcome } from '../../../core/terms';
import type { Rank } from '../limits';
import type { RewardKind, RunMove } from '../model';
import { runRules, runSetup, type GauntletGame } from '../rules';
import { plainRunMove } from './runs';

type Step = Played<GauntletGame>;

export interface Script {
  readonly rank?: Rank;
  readonly seed?: string;
  /** Of the battles, in order. The run stops on the road after the last, unless that ends it. */
  readonly outcomes: readonly Outcome[];
  /** The reward to go for at each step, where a table has it. */
  readonly rewards?: readonly RewardKind[];
}

export const ALL_WINS: readonly Outcome[] = Array.from({ length: 7 }, () => 'win');

/** Tries random moves of both sides until the battle ends as wanted, on a move of the player's. */
function fought(from: Step, wanted: Outcome, random: Random): Step[] {
  for (;;) {
    const steps: Step[] = [];
    for (let { state } = from, side; state.table.phase === 'battle' && (side = runRules.toMove(state.table));) {
      const step = unwrap(
        playMove(runRules, state, side, plainRunMove(runRules.view(state.table, side, false), random)),
      );
      steps.push(step);
      state = step.state;
    }
    const { state, entry } = steps[steps.length - 1];
    if (state.table.bouts.at(-1)?.outcome === wanted && entry.side === 'me') return steps;
    // Some deals cannot end so.
    if (random.below(2000) === 0) throw new Error(`This deal gives no ${wanted}: try another seed`);
  }
}

/** A genuine run that goes as written. Its rivals are doubles, which play whatever brings the result. */
export function scriptRun({ rank = 1, seed = 'script', outcomes, rewards = [] }: Script): Step[] {
  const random = new Random(seedFromText('moves'));
  const steps = [startGame(runRules, runSetup(rank), seedFromText(seed))];
  for (;;) {
    const last = steps[steps.length - 1];
    const { table } = last.state;
    const outcome = outcomes.at(table.bouts.length);
    if (table.phase === 'over' || (table.phase === 'road' && !outcome)) return steps;
    if (table.phase === 'battle' && outcome) {
      steps.push(...fought(last, outcome, random));
      continue;
    }
    const way = table.road[table.step][1].reward === rewards[table.step] ? 1 : 0;
    const move: RunMove =
      table.phase === 'road' ? { type: 'sit', way } : plainRunMove(runRules.view(table, 'me', false));
    steps.push(unwrap(playMove(runRules, last.state, 'me', move)));
  }
}
