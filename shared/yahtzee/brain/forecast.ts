import type { YahtzeeInsight } from '../model';
import { bestKeep, keepsOf, type Keep } from './choices';
import { endingsOf, type UsedSet } from './endings';
import { FIRST_ROLL, HANDFULS, spreadOverRolling } from './lattice';
import { keepValues, type Goal } from './turn';

const keepsOfRoll: (Keep[] | undefined)[] = [];

function afterLastChoice(chances: Float64Array, used: UsedSet, goals: readonly Goal[]): Float64Array {
  const priorities = goals.map((goal) => keepValues(used, 1, goal));
  const after = new Float64Array(HANDFULS.length);
  for (let roll = FIRST_ROLL; roll < HANDFULS.length; roll++) {
    if (chances[roll] === 0) continue;
    const keeps = (keepsOfRoll[roll] ??= keepsOf(HANDFULS[roll]));
    after[bestKeep(keeps, priorities).handful] += chances[roll];
  }
  spreadOverRolling(after);
  return after;
}

/** How the turn ends after this keep, if any later choice follows the goals. */
export function forecastTurn(
  { handful }: Keep,
  rerolls: number,
  used: UsedSet,
  goals: readonly Goal[],
): Pick<YahtzeeInsight, 'chances' | 'turnPoints'> {
  let rolls: Float64Array = new Float64Array(HANDFULS.length);
  rolls[handful] = 1;
  spreadOverRolling(rolls);
  if (rerolls > 1 && handful < FIRST_ROLL) rolls = afterLastChoice(rolls, used, goals);

  const { all, ofRoll } = endingsOf(used);
  const chances = { pair: 0, three: 0, four: 0, yahtzee: 0, mess: 0, lost: 0 };
  let turnPoints = 0;
  ofRoll.forEach((ending, roll) => {
    const { category, points } = all[ending];
    chances[category ?? 'lost'] += rolls[FIRST_ROLL + roll];
    turnPoints += rolls[FIRST_ROLL + roll] * points;
  });
  return { chances, turnPoints };
}
