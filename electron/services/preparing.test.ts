import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BATTLE, BLACKJACK, openSession, refusalOf } from '../testing/fixtures';
import { inlineThread } from '../testing/session';

const practice = (level) => ({ ...BATTLE, mode: 'practice', level });

/** A double of the worker, whose steps of preparing end when the test says so. */
function steppedSession() {
  const steps = [];
  const run = (name, input, options) => {
    if (name !== 'prepare') return inlineThread.run(name, input, options);
    const { promise, resolve } = Promise.withResolvers();
    steps.push({ ...input, ...options, end: (ready) => (resolve(ready), turn()) });
    return promise;
  };
  const session = openSession(undefined, { worksInBackground: true, openThread: () => ({ ...inlineThread, run }) });
  return { session, steps };
}

test('preparing answers at once, starts no game, and goes on in the background until the rival is ready', async () => {
  const { session, steps } = steppedSession();
  expect(await session.ask('game.prepare', practice('master'))).toBeNull();
  await steps[0].end(false);
  await steps[1].end(true);
  expect(steps).toMatchObject([1, 2].map(() => ({ kind: 'battle', level: 'master', background: true })));
  expect(await session.ask('game.resume', { kind: 'battle', mode: 'practice' })).toBeNull();

  const { view } = await session.ask('game.start', practice('easy'));
  expect(steps[0].knowledge.theirDeck.map(({ id }) => id)).toEqual(
    expect.arrayContaining(view.hand.map(({ id }) => id)),
  );
});

test('another choice, or any game in play, ends it after the step in hand', async () => {
  const { session, steps } = steppedSession();
  await session.ask('game.prepare', practice('master'));
  await session.ask('game.prepare', practice('hard'));
  await steps[0].end(false);
  await session.ask('game.start', BLACKJACK);
  await steps[1].end(false);
  expect(steps.map(({ level }) => level)).toEqual(['master', 'hard']);
});

test('a step that fails ends it quietly, and the game can still be started', async () => {
  const { session, steps } = steppedSession();
  await session.ask('game.prepare', practice('master'));
  await steps[0].end(Promise.reject(new Error('The worker died')));
  expect(steps).toHaveLength(1);
  expect(await refusalOf(session.send('game.start', practice('easy')))).toBe('accepted');
});

test('a game that could not be started is refused', async () => {
  const { session, steps } = steppedSession();
  const locked = { ...BATTLE, rivalId: 'isaude' };
  expect(await refusalOf(session.send('game.prepare', locked))).toBe('rival-locked');
  expect(steps).toEqual([]);
});
