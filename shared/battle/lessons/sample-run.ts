import { startGame } from '../../core/game';
import { seedFromText } from '../../core/random';
import { KIT_IDS } from '../gauntlet/limits';
import type { RunView } from '../gauntlet/model';
import { runRules, runSetup } from '../gauntlet/rules';

/** The start of a run that nobody plays, for How to Play to draw its road from. */
export function sampleRun(): RunView {
  const { table } = startGame(runRules, runSetup(1, KIT_IDS[0]), seedFromText('road')).state;
  return runRules.view(table, 'me', false);
}
