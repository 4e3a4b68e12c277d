import { drawMove } from '@shared/battle/ai';
import { RANKS, type MoveInBattle, type Rank, type RunMove, type RunView } from '@shared/battle/gauntlet/model';
import { runRules } from '@shared/battle/gauntlet/rules';
import { recordOf } from '@shared/battle/gauntlet/table';
import { plainRunMove, playRun, type PlayedRun } from '@shared/battle/gauntlet/testing/runs';
import type { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import { sumOf } from '@shared/core/sum';
import type { Level } from '@shared/core/terms';
import { verdict } from '../parts/targets';
import { estimateOf, printTable } from '../report';
import { thoughtfulPick } from './picks';

const RUNS = 600;
/** A pace that is assumed, not measured: seconds for a lineup, a move of either side, and a choice between battles. */
const SECONDS = { lineup: 25, mine: 11, theirs: 3, between: 10 };

const PICKERS = { Random: plainRunMove, Thoughtful: thoughtfulPick } satisfies Record<
  string,
  (view: RunView, random: Random) => RunMove
>;

interface Row {
  readonly picks: keyof typeof PICKERS;
  readonly play: Level;
  readonly rank: Rank;
  /** The least and the most of its runs that it should clear. */
  readonly target?: readonly [number, number];
}

const TARGETS: readonly Row[] = [
  { picks: 'Random', play: 'normal', rank: 1, target: [0, 0.2] },
  { picks: 'Thoughtful', play: 'hard', rank: 1, target: [0.55, 0.75] },
  { picks: 'Thoughtful', play: 'hard', rank: 5, target: [0.1, 0.25] },
];

/** By the real rules, with both sides at the app's effort. */
export function playRow({ picks, play, rank }: Row, seedText: string): PlayedRun {
  return playRun(rank, seedFromText(seedText), (table, side, random) => {
    const known = runRules.knowledge(table, side);
    if (!known) return PICKERS[picks](runRules.view(table, side, false), random);
    return drawMove(known.battle, side === 'me' ? play : known.level, random) as MoveInBattle;
  });
}

function minutesOf({ log }: PlayedRun): number {
  const seconds = log.map(({ side, move }) => {
    if (side !== 'me') return SECONDS.theirs;
    if (move?.type === 'place') return SECONDS.lineup;
    return move?.type === 'attack' || move?.type === 'call' ? SECONDS.mine : SECONDS.between;
  });
  return sumOf(seconds) / 60;
}

const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;

function figuresOf(row: Row): (string | number)[] {
  const runs = Array.from({ length: RUNS }, (_, at) => {
    const run = playRow(row, `gauntlet run ${at}`);
    const end = run.tables[run.tables.length - 1];
    return { ...recordOf(end), battles: end.bouts.length, minutes: minutesOf(run) };
  });
  const { mean, margin } = estimateOf(runs.map(({ cleared }) => Number(cleared)));
  const meanOf = (figure: 'steps' | 'battles' | 'minutes'): string =>
    estimateOf(runs.map((run) => run[figure])).mean.toFixed(1);
  const { picks, play, rank, target } = row;
  const judged = target
    ? [
        `${Math.round(100 * target[0])} to ${Math.round(100 * target[1])}%`,
        verdict(mean >= target[0] && mean <= target[1]),
      ]
    : ['', ''];
  return [
    picks,
    play,
    rank,
    `${percent(mean)} ± ${percent(margin)}`,
    meanOf('steps'),
    meanOf('battles'),
    meanOf('minutes'),
    ...judged,
  ];
}

function printRows(rows: readonly Row[]): void {
  console.log(
    `The Gauntlet: ${RUNS} seeded runs a row, with every level at the app's effort, and 95% confidence intervals\n`,
  );
  printTable(['Picks', 'Play', 'Rank', 'Cleared', 'Steps', 'Battles', 'Minutes', 'Target', 'Met'], rows.map(figuresOf));
}

export function runsTable(): void {
  printRows(TARGETS);
}

/** The ranks between those with a target, and what picks and play are each worth alone. */
export function ranksTable(): void {
  printRows([
    { picks: 'Thoughtful', play: 'normal', rank: 1 },
    { picks: 'Random', play: 'hard', rank: 1 },
    ...RANKS.slice(1, -1).map((rank) => ({ picks: 'Thoughtful', play: 'hard', rank }) as const),
  ]);
}
