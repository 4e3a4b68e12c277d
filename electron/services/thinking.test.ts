import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { firstToShow } from '@shared/coach/grades';
import { dataPaths } from '../storage/paths';
import { playGame, stepOn } from '../testing/autoplay';
import { BATTLE, BLACKJACK, openSession, refusalOf, temporaryFolder } from '../testing/fixtures';
import { inlineThread } from '../testing/session';
import { WorkerThread } from '../worker/thread';

/** A real thread running a double of the worker, which does what each job's input says. */
function scriptedThread(hangAfterMs = null) {
  const script = join(temporaryFolder(), 'worker.cjs');
  writeFileSync(
    script,
    `const { parentPort, threadId } = require('node:worker_threads');
     parentPort.on('message', ({ input }) => {
       if (input === 'exit' || input.kind) process.exit(3);
       if (input === 'throw') throw new Error('broken');
       while (input === 'hang');
       parentPort.postMessage({ type: 'done', output: threadId });
     });`,
  );
  const thread = new WorkerThread(script, hangAfterMs);
  onTestFinished(() => thread.close());
  return thread;
}

test.each(['exit', 'throw'])('a worker that ends by %s is replaced, and waiting jobs go on', async (how) => {
  const thread = scriptedThread();
  const [before, died, after] = await Promise.allSettled(
    ['work', how, 'work'].map((input) => thread.run('advise', input)),
  );
  expect([before.status, died.status, after.status]).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(after.value).not.toBe(before.value);
});

test('a worker that hangs is given up on', async () => {
  await expect(scriptedThread(50).run('advise', 'hang')).rejects.toThrow('hung');
});

test('a job that someone waits for overtakes background jobs', async () => {
  const thread = scriptedThread();
  const order = [];
  const jobs = [true, true, false].map((background, job) =>
    thread.run('advise', 'work', { background }).then(() => order.push(job)),
  );
  await Promise.all(jobs);
  expect(order).toEqual([0, 2, 1]);
});

test('after one failure the opponent is asked again and makes the same move', async () => {
  let calls = 0;
  const flaky = {
    ...inlineThread,
    run: (...job) => (calls++ % 2 ? inlineThread.run(...job) : Promise.reject(new Error('died'))),
  };
  expect(await playGame(openSession(undefined, { openThread: () => flaky }), BATTLE)).toEqual(
    await playGame(openSession(), BATTLE),
  );
});

test('after two the opponent makes a normal move, the log says so, and the game goes on', async () => {
  const practice = { ...BATTLE, mode: 'practice', level: 'master' };
  const session = openSession(undefined, { openThread: () => scriptedThread() });
  const start = await session.ask('game.start', practice);
  expect(await refusalOf(session.send('coach.hint', { gameId: start.gameId, step: start.step }))).toBe('coach-failed');
  const reply = await stepOn(session, await stepOn(session, start));
  expect(reply).toMatchObject({ opponentFellBack: true, assisted: false, view: { phase: 'battle' } });
  expect(readFileSync(dataPaths(session.dataDir).log, 'utf8')).toContain('makes a normal move');
});

test('other calls are answered while the opponent thinks', async () => {
  const thought = Promise.withResolvers();
  const slow = { ...inlineThread, run: (...job) => thought.promise.then(() => inlineThread.run(...job)) };
  const session = openSession(undefined, { openThread: () => slow });
  const thinking = stepOn(session, await stepOn(session, await session.ask('game.start', BATTLE)));
  expect((await playGame(session, BLACKJACK)).outcome).not.toBeNull();
  thought.resolve();
  expect((await thinking).view.phase).toBe('battle');
});

test('a finished game gets its accuracy without Review being opened', async () => {
  const session = openSession(undefined, { worksInBackground: true });
  await playGame(session, BLACKJACK);
  await vi.waitFor(async () => expect((await session.ask('stats.get')).accuracy.blackjack).toHaveLength(1), 30_000);
});

test('the review of a battle that has just ended asks the coach nothing that it has not been asked already', async () => {
  const asked = [];
  const run = (name, input, options) => {
    asked.push(JSON.stringify([name, input]));
    return inlineThread.run(name, input, options);
  };
  const session = openSession(undefined, { worksInBackground: true, openThread: () => ({ ...inlineThread, run }) });
  const { gameId } = await playGame(session, BATTLE);
  await vi.waitFor(() => expect(asked.some((job) => job.startsWith('["advise"'))).toBe(true), 30_000);
  const ahead = asked.splice(0);

  const { rounds } = await session.ask('coach.review', { gameId, from: 0 });
  await session.ask('coach.advice', { gameId, step: firstToShow(rounds[0].moves).step });
  expect(asked.at(-1)).toMatch(/^\["advise"/);
  expect(ahead).toEqual(expect.arrayContaining(asked));
});
