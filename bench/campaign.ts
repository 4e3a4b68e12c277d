import { parseArgs } from 'node:util';
import { strengthOf } from '@shared/battle/card';
import { cardById, FULL_DECK } from '@shared/battle/catalog';
import { RIVALS, type Rival } from '@shared/battle/rivals';
import { seedFromText } from '@shared/core/seed';
import { OUTCOMES } from '@shared/core/terms';
import { BATTLE_LIMIT, playCampaign, type BattleRecord, type Thinking } from './campaign/play';
import { percentile, printTable } from './report';

const USAGE = 'Usage: npm run bench -- campaign [--campaigns COUNT] [--with-master COUNT] [--effort FRACTION]';
const PROGRESS_EVERY = 100;
const PERCENTILES = [10, 50, 90, 100];
const CHECKPOINTS = [10, 25, 50, 75, 100, 150, 200, 250, 300];

type Run = readonly BattleRecord[];

function readOptions(): { campaigns: number; withMaster: number; effort: number } | null {
  try {
    const { values } = parseArgs({
      options: {
        campaigns: { type: 'string', default: '1000' },
        'with-master': { type: 'string', default: '30' },
        effort: { type: 'string', default: '0.01' },
      },
    });
    const [campaigns, withMaster, effort] = [values.campaigns, values['with-master'], values.effort].map(Number);
    const counted = [campaigns, withMaster].every((count) => Number.isInteger(count) && count >= 0);
    return counted && campaigns + withMaster > 0 && effort > 0 && effort <= 1
      ? { campaigns, withMaster, effort }
      : null;
  } catch {
    return null;
  }
}

function rungRow(runs: readonly Run[], { id, name, level, deck }: Rival): (string | number)[] {
  const visits = runs.map((run) => run.filter(({ rivalId, climbing }) => climbing && rivalId === id));
  const battles = visits.flat();
  const strength = deck.reduce((sum, card) => sum + strengthOf(cardById(card)), 0) / deck.length;
  const shares = OUTCOMES.map((each) => battles.filter(({ outcome }) => outcome === each).length / battles.length);
  const lengths = visits.map((visit) => visit.length);
  const cards = visits.flatMap((visit) => visit.slice(-1).map((last) => last.cards));
  return [
    name,
    level,
    strength.toFixed(1),
    ...shares.map((share) => `${(100 * share).toFixed(0)}%`),
    percentile(lengths, 50),
    percentile(lengths, 90),
    percentile(cards, 50),
  ];
}

/** Prints the curve, and tells whether every target is met. */
function report(runs: readonly Run[]): boolean {
  const ladder = runs.map((run) => run.filter(({ climbing }) => climbing).length);
  const fullSet = runs.map((run) => run.length);
  const finished = runs.filter((run) => run.at(-1)?.cards === FULL_DECK.length).length;
  printTable(
    ['Battles to finish', '10th percentile', 'Median', '90th percentile', 'Most', 'Target median'],
    [
      ['The ladder', ...PERCENTILES.map((at) => percentile(ladder, at)), '50 to 120'],
      ['All 60 cards', ...PERCENTILES.map((at) => percentile(fullSet, at)), 'at most 300'],
    ],
  );
  printTable(
    ['Rival', 'Level', 'Strength', 'Won', 'Lost', 'Tied', 'Battles', '90th percentile', 'Cards after'],
    RIVALS.map((rival) => rungRow(runs, rival)),
  );
  const cardsAfter = (battles: number): number[] => runs.map((run) => run[Math.min(battles, run.length) - 1].cards);
  printTable(
    ['Cards after battle', ...CHECKPOINTS.map(String)],
    [10, 50, 90].map((at) => [
      at === 50 ? 'Median' : `${at}th percentile`,
      ...CHECKPOINTS.map((battles) => percentile(cardsAfter(battles), at)),
    ]),
  );
  console.log(`${finished} of ${runs.length} campaigns finished within ${BATTLE_LIMIT} battles.\n`);
  const median = percentile(ladder, 50);
  return finished === runs.length && median >= 50 && median <= 120 && percentile(fullSet, 50) <= 300;
}

function measure(count: number, thinking: Thinking): boolean {
  if (count === 0) return true;
  console.log(
    `${count} campaigns. The player is normal, and the master rivals play as ${thinking.mastersPlay}. ` +
      `Levels above normal think at ${thinking.effort} of the app's effort.\n`,
  );
  const runs = Array.from({ length: count }, (_, index) => {
    if (index > 0 && index % PROGRESS_EVERY === 0) console.error(`${index} played`);
    return playCampaign(seedFromText(`campaign ${index}`), thinking);
  });
  return report(runs);
}

const options = readOptions();
if (options) {
  const { campaigns, withMaster, effort } = options;
  const verdicts = [
    measure(campaigns, { effort, mastersPlay: 'hard' }),
    measure(withMaster, { effort, mastersPlay: 'master' }),
  ];
  const met = verdicts.every(Boolean);
  console.log(met ? 'Every target is met.' : 'A target is missed.');
  process.exitCode = met ? 0 : 1;
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
