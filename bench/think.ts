// How long a player waits for an opponent or the coach.
import { join } from 'node:path';
import type { Terms } from '@shared/battle/effects/table-rules';
import type { BattleKnowledge } from '@shared/battle/rules/model';
import { casinoBrain } from '@shared/blackjack/brain/casino';
import { firstChoice } from '@shared/blackjack/brain/casino-search';
import { edgeOf } from '@shared/blackjack/brain/chart';
import { pileWithout, VALUES } from '@shared/blackjack/cards';
import { CASINO, SHOES, type CasinoKnowledge } from '@shared/blackjack/casino/model';
import { FIRST_HANDS, fullShoe } from '@shared/blackjack/casino/shoe';
import { seedFromText } from '@shared/core/random';
import { LEVELS, type Level } from '@shared/core/terms';
import { yahtzeeBrain } from '@shared/yahtzee/brain';
import { thinkingThread, type Thread } from '../electron/worker/thread';
import { ROOT } from '../scripts/launcher/project.js';
import {
  friendly,
  playBattle,
  playerAt,
  randomDeck,
  RESERVES_AND_HERALD,
  TALENTS,
  type Player,
} from './support/battles';
import {
  baselineFolder,
  brief,
  importFrom,
  percentile,
  range,
  report,
  runParts,
  scaled,
  timeOf,
  withFolder,
  type Figure,
} from './support/measure';

const MOST_MOVE_MS = 300;
const MOST_SEARCH_MS = 150;

async function medianTime(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) times.push(await timeOf(work));
  return percentile(times, 50);
}

/** A computer's speed varies, so each time stands beside that of a fixed piece of work, which no change here can move. */
async function reportTimes(title: string, figures: readonly Figure[]): Promise<void> {
  const baseline = await medianTime(5, () =>
    range(200_000)
      .map(Math.sin)
      .sort((a, b) => a - b),
  );
  const compared = figures.map((figure) => ({ ...figure, beside: `${brief(figure.value / baseline)} baselines` }));
  report(`${title}, in ms. The baseline took ${brief(baseline)}`, compared);
}

interface Turn {
  readonly knowledge: BattleKnowledge;
  readonly ms: number;
}

/** A level's turns against `normal`. Each match-up has new decks, so its first lineup is a cold one. */
function turnsOf(level: Level, sizes: readonly number[], matchUp: number, battles = 1, terms?: Terms): Turn[] {
  const [me, them] = sizes.map((size, seat) => randomDeck(size, `think ${sizes} ${seat} ${matchUp}`));
  const turns: Turn[] = [];
  const timed: Player = (known, random, table) => {
    // As in a worker, every question brings its own copy of the decks.
    const knowledge = structuredClone(known);
    const start = performance.now();
    const move = playerAt(level)(knowledge, random, table);
    turns.push({ knowledge, ms: performance.now() - start });
    return move;
  };
  for (const battle of range(battles)) {
    const seed = seedFromText(`think ${matchUp} ${battle}`);
    playBattle(friendly({ me, them }, terms), { me: timed, them: playerAt('normal') }, seed);
  }
  return turns;
}

const timesOf = (turns: readonly Turn[]): number[] => turns.map(({ ms }) => ms);
const isAttack = ({ knowledge }: Turn): boolean => knowledge.task === 'attack';

/** In the app a master holds 8 to 11 cards, and has usually begun on its lineup at the ladder. */
function battle(): Promise<void> {
  const rows = [
    { sizes: [8, 10], count: 7, most: 2000 },
    { sizes: [9, 30], count: 3 },
    { sizes: [60, 60], count: 3 },
  ];
  const figures = rows.flatMap(({ sizes, count, most }) => {
    const matchUps = range(scaled(count)).map((matchUp) => turnsOf('master', sizes, matchUp, scaled(10)));
    const [lineups, attacks] = [matchUps.map(([first]) => first), matchUps.flat().filter(isAttack)].map(timesOf);
    const decks = sizes.join(' against ');
    return [
      { name: `${decks}: cold lineup, median`, value: percentile(lineups, 50), most },
      { name: `${decks}: attack, 95th percentile`, value: percentile(attacks, 95), most: MOST_MOVE_MS },
    ];
  });
  return reportTimes('Master in Classic', figures);
}

/** Charms that send many clashes to the dice and tell many positions apart, which makes a search dearest. */
const DEAREST: Terms = {
  rules: ['reserves', 'herald', 'long-reach', 'talents'],
  charms: { me: ['horseshoe', 'laurel', 'grudge', 'cloak'], them: ['horseshoe', 'loaded-die', 'banner', 'horn'] },
};

function tables(): Promise<void> {
  function moves(name: string, level: Level, sizes: number[], terms = RESERVES_AND_HERALD): Figure {
    const turns = range(scaled(30)).flatMap((matchUp) => turnsOf(level, sizes, matchUp, 1, terms));
    return { name: `${level}, ${name}`, value: percentile(timesOf(turns), 95), most: MOST_SEARCH_MS };
  }
  return reportTimes('A move under Reserves and Herald, 95th percentile', [
    ...LEVELS.map((level) => moves('8 against 10', level, [8, 10])),
    moves('with Talents', 'master', [8, 10], TALENTS),
    moves('with Talents, 60 against 60', 'master', [60, 60], TALENTS),
    moves('with Talents, Long Reach and eight charms', 'master', [7, 10], DEAREST),
  ]);
}

/** The time of the work on a new worker of the app's, its start included. */
async function onNewWorker(work: (thread: Thread) => Promise<unknown>, cacheFolder?: string): Promise<number> {
  const thread = thinkingThread(join(ROOT, 'dist', 'worker.cjs'), cacheFolder);
  return timeOf(() => work(thread)).finally(() => thread.close());
}

/** After a restart, master reads its solution from the disk. */
async function worker(cacheFolder: string): Promise<void> {
  const question = { kind: 'battle', level: 'master', seed: seedFromText('worker') } as const;
  const turns = turnsOf('normal', [8, 10], 0, scaled(10));
  const times: number[] = [];
  for (const { knowledge } of [turns[0], ...turns.filter(isAttack)]) {
    times.push(await onNewWorker((thread) => thread.run('chooseMove', { ...question, knowledge }), cacheFolder));
  }
  await reportTimes('Master in a new worker, 8 cards against 10', [
    { name: 'Lineup, with nothing kept', value: times[0] },
    { name: 'Attack after a restart, 95th percentile', value: percentile(times.slice(1), 95), most: MOST_MOVE_MS },
  ]);
}

async function coach(): Promise<void> {
  const battles = range(scaled(5)).map((matchUp) => turnsOf('normal', [10, 9], matchUp));
  const figures: Figure[] = [];
  for (const theirLevel of LEVELS) {
    const times: number[] = [];
    for (const turns of battles) {
      const questions = turns.map(
        ({ knowledge }) => ({ kind: 'battle', knowledge: { ...knowledge, theirLevel } }) as const,
      );
      times.push(
        await onNewWorker((thread) => Promise.all(questions.map((question) => thread.run('weigh', question)))),
      );
    }
    // Against the higher levels the coach must first solve the decks as they do.
    const most = theirLevel === 'easy' || theirLevel === 'normal' ? 500 : Infinity;
    figures.push({ name: `Against ${theirLevel}`, value: Math.max(...times), most });
  }
  await reportTimes('The slowest review of a whole battle in a new worker, 10 cards against 9', figures);
}

async function casino(): Promise<void> {
  // One round in, so that it has the most to search and is not the fresh shoe, which is remembered.
  const shoe = pileWithout(fullShoe(6), [10, 7, 10, 8]);
  const table: CasinoKnowledge = { variant: CASINO, decks: 6, shoe, bank: 1000, bet: 1, situation: null };
  const chart = await timeOf(() => casinoBrain.adviseInDepth(table));
  const hands: number[] = [];
  for (const situation of FIRST_HANDS.flatMap((hand) => VALUES.map((up) => firstChoice(hand, up, shoe)))) {
    // A median, or the slowest of so many hands would be whichever met a pause of the system's.
    hands.push(await medianTime(3, () => casinoBrain.advise({ ...table, situation })));
  }
  await reportTimes('The casino table with six decks', [
    { name: "Chart and edge, cold, with the fresh shoe's", value: chart, most: 400 },
    { name: 'The edge, warm, median', value: await medianTime(scaled(9), () => edgeOf(shoe)), most: 400 },
    { name: `Advice, slowest of all ${hands.length} first hands`, value: Math.max(...hands), most: 30 },
  ]);
}

async function edge(): Promise<void> {
  const baseline: { edgeOf: typeof edgeOf } = await importFrom(baselineFolder(), 'shared/blackjack/brain/chart.ts');
  const shoe = pileWithout(fullShoe(6), [10, 7, 10, 8]);
  const [ours, theirs]: number[][] = [[], []];
  while (ours.length < scaled(31)) {
    ours.push(await timeOf(() => edgeOf(shoe)));
    theirs.push(await timeOf(() => baseline.edgeOf(shoe)));
  }
  const [now, before] = [ours, theirs].map((times) => percentile(times, 50));
  const gaps = [shoe, ...SHOES.map(fullShoe)].map((each) => Math.abs(edgeOf(each) - baseline.edgeOf(each)));
  report("The six-deck edge, warm, beside the baseline's", [
    { name: 'Times as fast', value: before / now, least: 2, beside: `${brief(now)} ms against ${brief(before)}` },
    { name: 'Largest difference in value', value: Math.max(...gaps), most: 1e-12 },
  ]);
}

async function yahtzee(): Promise<void> {
  const roll = { dice: [1, 2, 2, 4, 6], rerolls: 2, turnsLeft: 10, used: [], theirUsed: [], lead: 0 } as const;
  await reportTimes('Yahtzee Lite', [
    {
      name: 'The first advice, which solves the game',
      value: await timeOf(() => yahtzeeBrain.advise(roll)),
      most: 2000,
    },
    { name: 'Later advice, median', value: await medianTime(99, () => yahtzeeBrain.advise(roll)), most: 2 },
  ]);
}

const usual = { battle, tables, worker: () => withFolder(worker), coach, casino, yahtzee };
await runParts({ ...usual, edge }, Object.keys(usual));
