import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { battleBrain } from '@shared/battle/brain';
import type { BattleKnowledge } from '@shared/battle/model';
import { RIVALS } from '@shared/battle/rivals';
import type { GameUpdate } from '@shared/contract/play';
import { unwrap } from '@shared/core/result';
import { seedFromText } from '@shared/core/seed';
import type { YahtzeeKnowledge } from '@shared/yahtzee/model';
import { openBackend } from '../../electron/services/backend';
import type { Backend } from '../../electron/services/backend-types';
import { WorkerThread } from '../../electron/worker/thread';
import { playBattle, randomDeck, type Player } from '../ladder/battles';
import { formatMs, percentile, printTable } from '../report';

const WORKER_PATH = fileURLToPath(new URL('../../dist/worker.cjs', import.meta.url));
const SEED = seedFromText('worker');
const DECK_SIZES = [8, 10, 11, 30, 60, 10];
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

/** The turns of one side in a few battles, each on new decks. */
function battleTurns(): BattleKnowledge[] {
  const turns: BattleKnowledge[] = [];
  const normal: Player = (knowledge, random) => battleBrain.chooseMove(knowledge, 'normal', random);
  const noted: Player = (knowledge, random) => {
    turns.push(knowledge);
    return normal(knowledge, random);
  };
  DECK_SIZES.forEach((size, at) => {
    const decks = { me: randomDeck(size, `worker mine ${at}`), them: randomDeck(size, `worker theirs ${at}`) };
    playBattle(decks, { me: noted, them: normal }, seedFromText(`worker ${at}`));
  });
  return turns;
}

/** A thread has no resident size of its own, so this reads how far the process grows while nothing else works. */
async function reportMemory(): Promise<void> {
  const turns = battleTurns();
  const before = process.memoryUsage.rss();
  let peak = before;
  const sample = (): number => (peak = Math.max(peak, process.memoryUsage.rss()));
  const growth = (): string => `${Math.round((sample() - before) / 1e6)} MB`;
  const sampler = setInterval(sample, PAUSE_MS);
  const thread = new WorkerThread(WORKER_PATH, null);
  try {
    await thread.run('chooseMove', { kind: 'battle', knowledge: turns[0], level: 'normal', seed: SEED });
    const idle = growth();
    await thread.run('advise', { kind: 'yahtzee', knowledge: FIRST_ROLL });
    for (const knowledge of turns) {
      await thread.run('chooseMove', { kind: 'battle', knowledge, level: 'master', seed: SEED });
      await thread.run('advise', { kind: 'battle', knowledge });
    }
    console.log(
      `One worker: Yahtzee Lite solved, then master and coach in ${DECK_SIZES.length} battles of 8 to 60 cards\n`,
    );
    printTable(
      ['Work', 'At the peak', 'A worker that has not thought', 'Target'],
      [['Resident memory', growth(), idle, '200 MB']],
    );
  } finally {
    clearInterval(sampler);
    await thread.close();
  }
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
  await reportMemory();
  await reportLatency();
}
