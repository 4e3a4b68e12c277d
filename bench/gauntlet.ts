// How many runs of the Gauntlet are cleared, by the real rules and with every level at the app's effort.
import { drawMove } from '@shared/battle/ai';
import { RANKS, type Rank } from '@shared/battle/gauntlet/limits';
import type { MoveInBattle } from '@shared/battle/gauntlet/model';
import { runRules } from '@shared/battle/gauntlet/rules';
import { recordOf } from '@shared/battle/gauntlet/table';
import { plainRunMove, playRun } from '@shared/battle/gauntlet/testing/runs';
import { seedFromText } from '@shared/core/random';
import type { Level } from '@shared/core/terms';
import { brief, estimateOf, meanOf, range, report, runParts, scaled, type Figure } from './support/measure';
import { thoughtfulPick } from './support/picks';

const RUNS = scaled(600);
const PICKERS = { Random: plainRunMove, Thoughtful: thoughtfulPick };

function cleared(picks: keyof typeof PICKERS, play: Level, rank: Rank): Figure {
  const ends = range(RUNS).map((run) => {
    const { tables } = playRun(rank, seedFromText(`gauntlet run ${run}`), (table, side, random) => {
      const known = runRules.knowledge(table, side);
      if (!known) return PICKERS[picks](runRules.view(table, side, false), random);
      return drawMove(known.battle, side === 'me' ? play : known.level, random) as MoveInBattle;
    });
    return tables[tables.length - 1];
  });
  return {
    name: `${picks} picks, ${play} play, rank ${rank}`,
    ...estimateOf(ends.map((end) => Number(recordOf(end).cleared))),
    beside: `${brief(meanOf(ends.map(({ bouts }) => bouts.length)))} battles`,
  };
}

function runs(): void {
  report(`Cleared, of ${RUNS} runs`, [
    { ...cleared('Random', 'normal', 1), most: 0.2 },
    { ...cleared('Thoughtful', 'hard', 1), least: 0.55, most: 0.75 },
    { ...cleared('Thoughtful', 'hard', 5), least: 0.1, most: 0.25 },
  ]);
}

/** What picks and play are each worth alone, and whether each rank is harder than the last. */
function ranks(): void {
  const climb = RANKS.map((rank) => cleared('Thoughtful', 'hard', rank));
  report(`Cleared, of ${RUNS} runs`, [
    { ...cleared('Thoughtful', 'normal', 1), most: climb[0].value },
    { ...cleared('Random', 'hard', 1), most: climb[0].value },
    ...climb.map((figure, at) => ({ ...figure, most: climb[at - 1]?.value })),
  ]);
}

await runParts({ runs, ranks }, ['runs']);
