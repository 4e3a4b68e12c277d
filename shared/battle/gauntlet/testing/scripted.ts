import { playMove, startGame, type Played } from '../../../core/game';
import { Random, seedFromText, type Seed } from '../../../core/random';
import { unwrap } from '../../../core/result';
import type { Outcome } from '../../../core/terms';
import type { KitId, Rank, RewardKind, StopKind } from '../limits';
import { isStop } from '../model';
import { runRules, runSetup, type GauntletGame } from '../rules';
import { plainRunMove } from './runs';

type Step = Played<GauntletGame>;

export interface Script {
  readonly rank?: Rank;
  readonly kit?: KitId;
  /** Of the battles, in order. The run stops on the road before the next, unless that ends it. */
  readonly outcomes: readonly Outcome[];
  /** The reward to play for, or the stop to make, at each step. */
  readonly ways?: readonly (RewardKind | StopKind)[];
}

export const ALL_WINS: readonly Outcome[] = Array.from({ length: 9 }, () => 'win');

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

function walked({ rank = 1, kit = 'grove', outcomes, ways = [] }: Script, seed: Seed): Step[] | null {
  const random = new Random(seed);
  const steps = [startGame(runRules, runSetup(rank, kit), seed)];
  for (;;) {
    const last = steps[steps.length - 1];
    const { table } = last.state;
    const outcome = outcomes.at(table.bouts.length);
    if (table.phase === 'over' || (table.phase === 'road' && !outcome && !isStop(table.road[table.step][0])))
      return steps;
    if (table.phase === 'battle' && outcome) {
      const battle = fought(last, outcome, random);
      if (!battle) return null;
      steps.push(...battle);
    } else if (table.phase === 'road') {
      const offered = table.road[table.step].map((place) => (isStop(place) ? place.stop : place.reward));
      const wanted = ways.at(table.step);
      const way = wanted ? offered.indexOf(wanted) : 0;
      if (way !== 0 && way !== 1) return null;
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
