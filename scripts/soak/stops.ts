import { dealsAt } from '@shared/battle/gauntlet/deals';
import { SAVED_LIMIT, STOP_KINDS } from '@shared/battle/gauntlet/limits';
import { isStop, type RunMove, type RunView } from '@shared/battle/gauntlet/model';
import type { Step } from '@shared/battle/gauntlet/plan';
import { runRules, runSetup } from '@shared/battle/gauntlet/rules';
import { plainRunMove } from '@shared/battle/gauntlet/testing/runs';
import { startGame } from '@shared/core/game';
import { seedFromText, type Random } from '@shared/core/random';
import { saveRun } from '../../electron/testing/runs';

/** How often each kind of stop and deal has been made. */
export const made: Record<string, number> = Object.fromEntries(
  [...STOP_KINDS, 'add', 'wear', 'drop', 'hone', 'sacrifice', 'accept', 'decline'].map((kind) => [kind, 0]),
);

/** A host lives for too few moves to fight its way to a stop, so this practice run has a road of stops, and coins. */
export function saveRunOfStops(dataDir: string): void {
  const { plan, ...setup } = runSetup(1, 'grove');
  const stops = Array.from({ length: SAVED_LIMIT - 1 }, (_, at): Step => {
    const [one, other] = STOP_KINDS.slice(2 * (at % 2));
    return { kind: 'stop', stops: [[one, other]], cardTiers: [4, 2, 2] };
  });
  const steps = [...stops, ...plan.steps.slice(-1)];
  const rich = { ...plan, steps, coins: { ...plan.coins, start: 999 } };
  saveRun(dataDir, [startGame(runRules, { ...setup, plan: rich }, seedFromText(dataDir))], 'practice');
}

/** Of the stops or deals on offer, one of the kind that has been made least. */
export function rarestMove(view: RunView, random: Random): RunMove {
  const ways = (view.fork ?? []).flatMap((place, way) =>
    isStop(place) ? { kind: place.stop, move: { type: 'sit', way } as RunMove } : [],
  );
  const choices = random.shuffled([...ways, ...dealsAt(view).map((move) => ({ kind: move.type, move }))]);
  const rarest = choices.sort((a, b) => made[a.kind] - made[b.kind]).at(0);
  if (!rarest) return plainRunMove(view, random);
  made[rarest.kind]++;
  return rarest.move;
}
