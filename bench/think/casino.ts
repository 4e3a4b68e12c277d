import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firstChoice } from '@shared/blackjack/brain/casino-search';
import { ACE, VALUES, pileWithout } from '@shared/blackjack/cards';
import { CASINO, type CasinoKnowledge } from '@shared/blackjack/casino/model';
import type { CasinoGame } from '@shared/blackjack/casino/rules';
import { FIRST_HANDS, fullShoe } from '@shared/blackjack/casino/shoe';
import { blackjack } from '@shared/blackjack/definition';
import type { Advice } from '@shared/core/brain';
import { thinkingThread, type Thread } from '../../electron/worker/thread';
import { printTargets, type Target } from '../parts/targets';
import { formatMs, percentile, timeOf } from '../report';
import { plainEdge, plainWorths } from './casino-plain';
import { WORKER_PATH } from './worker';

const MOST_HAND_MS = 30;
const MOST_CHART_MS = 400;
/** A hand's time is their median, or the slowest of so many hands would be whichever met a pause of the system's. */
const RUNS_A_HAND = 3;
const CHARTS = 9;
const TOLERANCE = 1e-9;

/** One round in, so that it has the most to search and is not the fresh shoe that it is compared with. */
const SHOE = pileWithout(fullShoe(6), [10, 7, 10, 8]);
const BETWEEN_ROUNDS: CasinoKnowledge = { variant: CASINO, decks: 6, shoe: SHOE, bank: 1000, bet: 1, situation: null };

async function timed(
  thread: Thread,
  job: 'advise' | 'adviseInDepth',
  knowledge: CasinoKnowledge,
): Promise<{ time: number; advice: Advice<CasinoGame> }> {
  const start = performance.now();
  const advice = (await thread.run(job, { kind: 'blackjack', knowledge })) as Advice<CasinoGame>;
  return { time: performance.now() - start, advice };
}

function row(measure: string, time: number, plainTime: number, most: number): Target {
  return {
    measure,
    figure: formatMs(time),
    baseline: formatMs(plainTime),
    target: formatMs(most),
    isMet: time <= most,
  };
}

async function chartRows(thread: Thread): Promise<Target[]> {
  const runs = [];
  for (let run = 0; run <= CHARTS; run++) runs.push(await timed(thread, 'adviseInDepth', BETWEEN_ROUNDS));
  const [first, ...later] = runs;
  let edge = NaN;
  const plainTime = timeOf(() => (edge = plainEdge(SHOE)));
  if (!(Math.abs(edge - (first.advice.insight.shoe?.edge ?? NaN)) < TOLERANCE))
    throw new Error('The two edges differ.');
  const median = percentile(
    later.map(({ time }) => time),
    50,
  );
  return [
    row("Chart and edge, a worker's first, with the fresh shoe's", first.time, plainTime, MOST_CHART_MS),
    row(`Chart and edge, median of the next ${CHARTS}`, median, plainTime, MOST_CHART_MS),
  ];
}

/** The hand with most to search, as the first of a worker that has done only the warm-up of a table that opens. */
async function firstHandRow(thread: Thread): Promise<Target> {
  await thread.run('study', {
    kind: 'blackjack',
    question: blackjack.warmUp?.({ variant: CASINO, decks: 6, bank: 1000 }),
  });
  const situation = firstChoice([ACE, ACE], ACE, SHOE);
  const { time } = await timed(thread, 'advise', { ...BETWEEN_ROUNDS, situation });
  const plainTime = timeOf(() => plainWorths(situation.player, ACE, situation.unseen));
  return row("Advice, A A against A, a table's first", time, plainTime, MOST_HAND_MS);
}

async function handRows(thread: Thread): Promise<Target[]> {
  const first = await firstHandRow(thread);
  const times: number[] = [];
  const plainTimes: number[] = [];
  for (const player of FIRST_HANDS) {
    for (const up of VALUES) {
      const situation = firstChoice(player, up, SHOE);
      const runs = [];
      while (runs.length < RUNS_A_HAND) runs.push(await timed(thread, 'advise', { ...BETWEEN_ROUNDS, situation }));
      const { time, advice } = runs.sort((a, b) => a.time - b.time)[Math.floor(RUNS_A_HAND / 2)];
      const start = performance.now();
      const plain: Record<string, number | null> = { ...plainWorths(player, up, situation.unseen) };
      plainTimes.push(performance.now() - start);
      times.push(time);
      if (!advice.choices.every(({ move, share }) => Math.abs(share - (plain[move.type] ?? NaN)) < TOLERANCE)) {
        throw new Error(`The two implementations disagree on ${player.join()} against ${up}.`);
      }
    }
  }
  const at = (name: string, percent: number): Target =>
    row(
      `Advice, ${name} of all ${times.length} first hands`,
      percentile(times, percent),
      percentile(plainTimes, percent),
      MOST_HAND_MS,
    );
  return [at('median', 50), at('slowest', 100), first];
}

async function inNewWorker(measure: (thread: Thread) => Promise<Target[]>): Promise<Target[]> {
  const shelfFolder = mkdtempSync(join(tmpdir(), 'trilane-think-'));
  const thread = thinkingThread(WORKER_PATH, shelfFolder);
  try {
    // It has nothing to say between rounds, so this only starts the thread.
    await timed(thread, 'advise', BETWEEN_ROUNDS);
    return await measure(thread);
  } finally {
    await thread.close();
    rmSync(shelfFolder, { recursive: true, force: true });
  }
}

export async function casinoThink(): Promise<void> {
  const rows = [...(await inNewWorker(handRows)), ...(await inNewWorker(chartRows))];
  console.log(
    'The casino table with six decks, from asking the worker to its answer. The baseline is a plain expectimax\n',
  );
  printTargets(rows);
}
