import { fileURLToPath } from 'node:url';
import { battleBrain } from '@shared/battle/ai';
import { handPlacements, positionOf } from '@shared/battle/ai/classic/model/position';
import { attackSharesAgainst, lineupSharesAgainst } from '@shared/battle/ai/classic/reply/best-reply';
import { readingOf } from '@shared/battle/ai/coach/readings';
import type { BattleKnowledge } from '@shared/battle/rules/model';
import { seedFromText } from '@shared/core/seed';
import { LEVELS, type Level } from '@shared/core/terms';
import { thinkingThread } from '../../electron/worker/thread';
import { playBattle, type Decks, type Player } from '../ladder/battles';
import { verdict } from '../parts/targets';
import { formatMs, percentile, printTable, timeOf } from '../report';
import { deckAt } from './decks';

const WORKER_PATH = fileURLToPath(new URL('../../dist/worker.cjs', import.meta.url));
const REVIEW_TARGET_MS = 500;
const REVIEWS = 5;

const decksOf = (size: number, theirSize: number): Decks => ({ me: deckAt(4, size), them: deckAt(3, theirSize) });

/** What the player knew at each of their moves. */
function turnsOf(decks: Decks, level: Level, battle: number): BattleKnowledge[] {
  const turns: BattleKnowledge[] = [];
  const me: Player = (knowledge, random) => {
    turns.push({ ...knowledge, theirLevel: level });
    return battleBrain.chooseMove(knowledge, 'normal', random);
  };
  const them: Player = (knowledge, random) => battleBrain.chooseMove(knowledge, level, random);
  playBattle(decks, { me, them }, seedFromText(`times ${battle}`));
  return turns;
}

/** The time of each job on a new worker of the app's. The first includes starting it. */
async function onColdWorker(job: 'weigh' | 'advise', turns: readonly BattleKnowledge[]): Promise<number[]> {
  const thread = thinkingThread(WORKER_PATH);
  const times: number[] = [];
  for (const knowledge of turns) {
    const start = performance.now();
    await thread.run(job, { kind: 'battle', knowledge });
    times.push(performance.now() - start);
  }
  await thread.close();
  return times;
}

/** The same values from the walk over every history, which assumes nothing about the rival. */
function plainReview(turns: readonly BattleKnowledge[]): void {
  for (const knowledge of turns) {
    const { rival, decks } = readingOf(knowledge);
    if (knowledge.task === 'place') lineupSharesAgainst(rival, decks, handPlacements(knowledge));
    else attackSharesAgainst(rival, positionOf(knowledge));
  }
}

export async function reviewTimes(): Promise<void> {
  const rows: string[][] = [];
  for (const level of ['easy', 'normal'] as const) {
    for (const [size, theirSize] of [
      [10, 9],
      [60, 9],
      [10, 12],
    ]) {
      const battles = Array.from({ length: REVIEWS }, (_, battle) => turnsOf(decksOf(size, theirSize), level, battle));
      const times: number[] = [];
      for (const turns of battles) times.push((await onColdWorker('weigh', turns)).reduce((sum, time) => sum + time));
      const [median, slowest] = [percentile(times, 50), percentile(times, 100)];
      const plain = timeOf(() => plainReview(battles[0]));
      rows.push([
        `${level}, ${size} cards against ${theirSize}`,
        ...[median, slowest, plain].map(formatMs),
        verdict(slowest <= REVIEW_TARGET_MS),
      ]);
    }
  }
  printTable(
    ['A whole review, from cold', 'Median', 'Slowest', 'Plain walk', `Within ${formatMs(REVIEW_TARGET_MS)}`],
    rows,
  );
}

export async function hintTimes(): Promise<void> {
  const sizes = [
    [10, 8],
    [60, 12],
    [60, 60],
  ];
  const rows: string[][] = [];
  for (const level of LEVELS) {
    const cells: string[] = [];
    for (const [size, theirSize] of sizes) {
      const [lineup, ...attacks] = await onColdWorker('advise', turnsOf(decksOf(size, theirSize), level, 0));
      cells.push(`${formatMs(lineup)}, ${formatMs(Math.max(...attacks))}`);
    }
    rows.push([level, ...cells]);
  }
  printTable(['A cold lineup hint, and the slowest attack hint', ...sizes.map((pair) => pair.join(' against '))], rows);
}
