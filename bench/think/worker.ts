import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { battleBrain } from '@shared/battle/ai';
import { RIVALS } from '@shared/battle/content/rivals';
import type { BattleKnowledge } from '@shared/battle/rules/model';
import type { GameUpdate } from '@shared/contract/play';
import { unwrap } from '@shared/core/result';
import { seedFromText } from '@shared/core/seed';
import type { YahtzeeKnowledge } from '@shared/yahtzee/model';
import { openBackend } from '../../electron/services/backend';
import type { Backend } from '../../electron/services/backend-types';
import { thinkingThread } from '../../electron/worker/thread';
import { playBattle, randomDeck, type Player } from '../ladder/battles';
import { printTargets } from '../parts/targets';
import { formatMs, percentile, printTable } from '../report';
import { MOST_ATTACK_MS } from './battle';

export const WORKER_PATH = fileURLToPath(new URL('../../dist/worker.cjs', import.meta.url));
const SEED = seedFromText('worker');
const DECK_SIZES = [8, 10, 11, 30, 60, 9];
const FIRST_ROLL: YahtzeeKnowledge = {
  dice: [1, 2, 2, 4, 6],
  rerolls: 2,
  turnsLeft: 10,
  used: [],
  theirUsed: [],
  lead: 0,
};
const PAUSE_MS = 2;
const IDLE_CALLS = 400;
const MOST_MEGABYTES = 300;
const RESTARTS = 20;

/** The turns of one side in a battle for each pair of deck sizes. A pair that comes again has the same decks. */
function battleTurns(sizes: readonly (readonly number[])[]): BattleKnowledge[] {
  const turns: BattleKnowledge[] = [];
  const normal: Player = (knowledge, random) => battleBrain.chooseMove(knowledge, 'normal', random);
  const noted: Player = (knowledge, random) => {
    turns.push(knowledge);
    return normal(knowledge, random);
  };
  sizes.forEach(([size, theirSize], at) => {
    const decks = {
      me: randomDeck(size, `worker mine ${size}`),
      them: randomDeck(theirSize, `worker theirs ${theirSize}`),
    };
    playBattle(decks, { me: noted, them: normal }, seedFromText(`worker ${at}`));
  });
  return turns;
}

/** A thread has no resident size of its own, so this reads how far the process grows while nothing else works. */
async function reportMemory(shelfFolder: string): Promise<void> {
  const turns = battleTurns(DECK_SIZES.map((size) => [size, size]));
  const before = process.memoryUsage.rss();
  let peak = before;
  const sample = (): number => (peak = Math.max(peak, process.memoryUsage.rss()));
  const growth = (): number => Math.round((sample() - before) / 1e6);
  const sampler = setInterval(sample, PAUSE_MS);
  const thread = thinkingThread(WORKER_PATH, shelfFolder);
  try {
    await thread.run('chooseMove', { kind: 'battle', knowledge: turns[0], level: 'normal', seed: SEED });
    const idle = growth();
    await thread.run('advise', { kind: 'yahtzee', knowledge: FIRST_ROLL });
    for (const knowledge of turns) {
      await thread.run('chooseMove', { kind: 'battle', knowledge, level: 'master', seed: SEED });
      await thread.run('advise', { kind: 'battle', knowledge: { ...knowledge, theirLevel: 'master' } });
    }
    console.log(
      `One worker: Yahtzee Lite solved, then master and coach in ${DECK_SIZES.length} battles of 8 to 60 cards\n`,
    );
    const grown = growth();
    printTargets([
      {
        measure: 'Peak resident memory',
        figure: `${grown} MB`,
        baseline: `${idle} MB before it has thought`,
        target: `${MOST_MEGABYTES} MB`,
        isMet: grown <= MOST_MEGABYTES,
      },
    ]);
  } finally {
    clearInterval(sampler);
    await thread.close();
  }
}

/** The milliseconds from starting a new worker to its move. */
async function timeFirstMove(knowledge: BattleKnowledge, shelfFolder?: string): Promise<number> {
  const start = performance.now();
  const thread = thinkingThread(WORKER_PATH, shelfFolder);
  await thread.run('chooseMove', { kind: 'battle', knowledge, level: 'master', seed: SEED });
  const time = performance.now() - start;
  await thread.close();
  return time;
}

async function reportWaits(shelfFolder: string): Promise<void> {
  const turns = battleTurns(Array.from({ length: RESTARTS }, () => [8, 10]));
  const [placing] = turns;
  const attacks = turns.filter(({ task }) => task === 'attack').slice(0, RESTARTS);
  const unprepared = await timeFirstMove(placing);
  const unshelved = await timeFirstMove(attacks[0]);

  const thread = thinkingThread(WORKER_PATH, shelfFolder);
  const question = { kind: 'battle', knowledge: placing, level: 'master' } as const;
  for (let ready = false; !ready;) ready = await thread.run('prepare', question);
  const start = performance.now();
  await thread.run('chooseMove', { ...question, seed: SEED });
  const prepared = performance.now() - start;
  await thread.close();

  const restarts: number[] = [];
  for (const knowledge of attacks) restarts.push(await timeFirstMove(knowledge, shelfFolder));
  const restart = percentile(restarts, 95);
  console.log('Master through a real worker, 8 cards against 10\n');
  printTargets([
    {
      measure: 'Lineup, once prepared',
      figure: formatMs(prepared),
      baseline: `${formatMs(unprepared)} in a new worker`,
      target: '',
    },
    {
      measure: `Attack in a new worker, as after a restart, 95th percentile of ${restarts.length}`,
      figure: formatMs(restart),
      baseline: `${formatMs(unshelved)} with nothing kept`,
      target: formatMs(MOST_ATTACK_MS),
      isMet: restart <= MOST_ATTACK_MS,
    },
  ]);
}

async function timeCalls(backend: Backend, goOn: (made: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (goOn(times.length)) {
    const start = performance.now();
    unwrap(await backend.call('collection.get', {}));
    // The pause is timed too, as a main thread that is held up between calls delays the next one.
    await pause(PAUSE_MS);
    times.push(performance.now() - start);
  }
  return times;
}

async function timeCallsWhileThinking(backend: Backend): Promise<number[]> {
  const start = { kind: 'battle', mode: 'practice', rivalId: RIVALS[0].id, level: 'master', seed: SEED };
  const { gameId, step, view } = unwrap(await backend.call('game.start', start)) as GameUpdate<'battle'>;
  const move = { type: 'place', lineup: view.hand.slice(0, 3).map(({ id }) => id) };
  const placed = unwrap(await backend.call('game.move', { gameId, step, move })) as GameUpdate<'battle'>;
  let thinking = true;
  const advance = backend.call('game.advance', { gameId, step: placed.step }).finally(() => (thinking = false));
  const times = await timeCalls(backend, () => thinking);
  unwrap(await advance);
  return times;
}

async function reportLatency(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'trilane-think-'));
  const backend = openBackend({
    dataDir,
    host: 'browser',
    version: '0',
    workerPath: WORKER_PATH,
    onQuit: () => undefined,
  });
  try {
    const idle = await timeCalls(backend, (made) => made < IDLE_CALLS);
    const busy = await timeCallsWhileThinking(backend);
    const rowOf = (name: string, times: readonly number[]): (string | number)[] => [
      name,
      times.length,
      ...[50, 95, 100].map((percent) => formatMs(percentile(times, percent))),
    ];
    console.log(`Reading the collection through the backend, each call with the ${PAUSE_MS} ms pause after it\n`);
    printTable(
      ['The worker', 'Calls', 'Median', '95%', 'Worst'],
      [rowOf('Idle', idle), rowOf('Placing as master', busy)],
    );
  } finally {
    await backend.close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

export async function workerThink(): Promise<void> {
  const shelfFolder = mkdtempSync(join(tmpdir(), 'trilane-shelf-'));
  try {
    await reportMemory(shelfFolder);
    await reportWaits(shelfFolder);
  } finally {
    rmSync(shelfFolder, { recursive: true, force: true });
  }
  await reportLatency();
}
