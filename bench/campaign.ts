import { parseArgs } from 'node:util';
import { isBeaten } from '@shared/battle/campaign/campaign';
import { strengthOf } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { RIVALS, type Rival } from '@shared/battle/content/rivals';
import { seedFromText } from '@shared/core/seed';
import { SHARE } from '@shared/core/terms';
import { bothEndings, playCampaign, type BattleRecord, type Efforts, type Goal } from './campaign/play';
import { beginner, normalPlayer, type Player } from './campaign/players';
import { estimateOf, formatEstimate, percentile, printTable, type Estimate } from './report';

const USAGE = 'Usage: npm run bench -- campaign [--campaigns COUNT] [--beginners COUNT] [--effort FRACTION]';
const BEGINNERS_RIVALS = RIVALS.slice(0, 5);
/** How far a share may be from one that is wanted only roughly. */
const ABOUT = 0.04;

type Run = readonly BattleRecord[];
type Target = readonly [measure: string, value: number, least: number, most: number];

function readOptions(): { campaigns: number; beginners: number; effort: number } | null {
  try {
    const { values } = parseArgs({
      options: {
        campaigns: { type: 'string', default: '400' },
        beginners: { type: 'string', default: '1000' },
        effort: { type: 'string', default: '0.05' },
      },
    });
    const [campaigns, beginners, effort] = [values.campaigns, values.beginners, values.effort].map(Number);
    const counted = [campaigns, beginners].every((count) => Number.isInteger(count) && count > 1);
    return counted && effort > 0 && effort <= 1 ? { campaigns, beginners, effort } : null;
  } catch {
    return null;
  }
}

function play(player: Player, goal: Goal, count: number, efforts: Efforts): Run[] {
  return Array.from({ length: count }, (_, index) =>
    playCampaign(player, goal, seedFromText(`campaign ${index}`), efforts),
  );
}

const climbOf = (run: Run, rival?: Rival): Run =>
  run.filter(({ rivalId, climbing }) => climbing && rivalId === (rival?.id ?? rivalId));
const lengthsOf = (runs: readonly Run[]): number[] => runs.map(({ length }) => length);

function shareAgainst(runs: readonly Run[], rival: Rival): Estimate {
  return estimateOf(runs.flatMap((run) => climbOf(run, rival)).map(({ outcome }) => SHARE[outcome]));
}

function printRungs(beginners: readonly Run[], normals: readonly Run[]): void {
  printTable(
    ['Rival', 'Level', 'Strength', "Beginner's share", "`normal` player's share", 'Its battles', 'Its cards after'],
    RIVALS.map((rival) => {
      const climbs = normals.map((run) => climbOf(run, rival));
      return [
        rival.id,
        rival.level,
        estimateOf(rival.deck.map((id) => strengthOf(cardById(id)))).mean.toFixed(1),
        BEGINNERS_RIVALS.includes(rival) ? formatEstimate(shareAgainst(beginners, rival), 2) : '',
        formatEstimate(shareAgainst(normals, rival), 2),
        percentile(lengthsOf(climbs), 50),
        percentile(
          climbs.map((climb) => climb[climb.length - 1].cards),
          50,
        ),
      ];
    }),
  );
}

function targetsOf(beginners: readonly Run[], normals: readonly Run[]): Target[] {
  const shares = RIVALS.map((rival) => shareAgainst(normals, rival).mean);
  const rises = shares.slice(1).map((share, below) => share - shares[below]);
  return [
    ['Beginner: share against the first rival', shareAgainst(beginners, RIVALS[0]).mean, 0.62, Infinity],
    ['Beginner: share against the second', shareAgainst(beginners, RIVALS[1]).mean, 0.55, Infinity],
    ['Beginner: battles for five rivals, median', percentile(lengthsOf(beginners), 50), -Infinity, 25],
    ['The same, 90th percentile', percentile(lengthsOf(beginners), 90), -Infinity, 40],
    ['`normal`: share against the first rival', shares[0], 0.7 - ABOUT, 0.7 + ABOUT],
    ['`normal`: share against the last', shares[shares.length - 1], 0.4 - ABOUT, 0.4 + ABOUT],
    ['`normal`: largest rise from one rung to the next', Math.max(...rises), -Infinity, 0.04],
    ['`normal`: battles for the ladder, median', percentile(lengthsOf(normals.map((run) => climbOf(run))), 50), 35, 55],
    ['`normal`: battles for all 60 cards, median', percentile(lengthsOf(normals), 50), -Infinity, 110],
  ];
}

const isMet = ([, value, least, most]: Target): boolean => value >= least && value <= most;
const rounded = (value: number): number => Number(value.toFixed(3));

function targetRow(target: Target): (string | number)[] {
  const [measure, value, least, most] = target;
  const bounds = [least > -Infinity && `at least ${rounded(least)}`, most < Infinity && `at most ${rounded(most)}`];
  return [measure, isMet(target) ? rounded(value) : `**${rounded(value)}**`, bounds.filter(Boolean).join(', ')];
}

const options = readOptions();
if (options) {
  const { campaigns, beginners, effort } = options;
  console.log(
    `${beginners} beginners and ${campaigns} normal players. Every rival plays its own level; ` +
      `hard and master think at ${effort} of the app's effort.\n`,
  );
  const efforts = { hard: effort, master: effort };
  const beatsFive: Goal = (campaign) => BEGINNERS_RIVALS.every(({ id }) => isBeaten(campaign, id));
  const runs = [
    play(beginner, beatsFive, beginners, efforts),
    play(normalPlayer, bothEndings, campaigns, efforts),
  ] as const;
  printRungs(...runs);
  const targets = targetsOf(...runs);
  printTable(['Measure', 'Result', 'Target'], targets.map(targetRow));
  console.log(targets.every(isMet) ? 'Every target is met.' : 'A target is missed.');
  process.exitCode = targets.every(isMet) ? 0 : 1;
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
