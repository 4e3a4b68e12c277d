import { expect, onTestFinished, test, vi } from 'vitest';
import { everyRow, openSession, refusalOf, tickingClock } from '../testing/fixtures';

const DAILY = { kind: 'battle', mode: 'daily' };

function sessionBeforeMidnight(world = {}) {
  const clock = tickingClock('2026-12-30T23:00:00');
  return { clock, session: openSession(undefined, { now: clock.now, ...world }) };
}

async function concede(session, request) {
  const { gameId, step } = await session.ask('game.start', request);
  return session.ask('game.move', { gameId, step, move: { type: 'concede' } });
}

test('a start is refused when it would be of another day or attempt', async () => {
  const { session, clock } = sessionBeforeMidnight();
  const first = { ...DAILY, date: '2026-12-30', retry: false };
  const retry = { ...first, retry: true };
  expect(await refusalOf(session.send('game.start', retry))).toBe('challenge-changed');
  expect(await concede(session, first)).toMatchObject({ mode: 'daily' });
  expect(await refusalOf(session.send('game.start', first))).toBe('challenge-changed');
  expect(await concede(session, retry)).toMatchObject({ mode: 'practice' });

  for (const time of ['2026-12-31T00:00:00', '2026-12-29T23:00:00']) {
    clock.set(time);
    const before = everyRow(session);
    for (const request of [first, retry, { ...DAILY, retry: true }]) {
      expect(await refusalOf(session.send('game.start', request))).toBe('challenge-changed');
    }
    expect(everyRow(session)).toEqual(before);
  }
  expect(await session.ask('game.start', DAILY)).toMatchObject({ mode: 'daily', dailyDate: '2026-12-29' });
});

test('an unfinished challenge keeps its own date', async () => {
  const { session, clock } = sessionBeforeMidnight();
  await session.ask('game.start', DAILY);
  clock.set('2026-12-31T09:00:00');
  expect((await session.ask('app.status')).player).toMatchObject({
    daily: { date: '2026-12-31', attempted: false },
    inProgress: [{ dailyDate: '2026-12-30' }],
  });
});

test('a retry discards only the practice game that it names', async () => {
  const { session } = sessionBeforeMidnight();
  const staked = await session.ask('game.start', { kind: 'battle', mode: 'regular', rivalId: 'pip' });
  const counted = await concede(session, DAILY);
  const { gameId } = await session.ask('game.start', {
    kind: 'battle',
    mode: 'practice',
    rivalId: 'pip',
    level: 'easy',
  });
  const before = everyRow(session);
  for (const discard of [undefined, staked.gameId, counted.gameId]) {
    expect(await refusalOf(session.send('game.start', { ...DAILY, discard }))).toBe('game-in-progress');
  }
  expect(everyRow(session)).toEqual(before);
  const retry = await session.ask('game.start', { ...DAILY, discard: gameId });
  expect(await session.ask('game.resume', { kind: 'battle', mode: 'practice' })).toMatchObject({
    gameId: retry.gameId,
    dailyDate: '2026-12-30',
  });
});

test('windows are told of a new date once, even after a sleep', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { session, clock } = sessionBeforeMidnight({ worksInBackground: true });
  const events = [];
  session.backend.onEvent((event) => events.push(event));
  vi.advanceTimersByTime(2000);
  expect(events).toEqual([]);
  clock.set('2027-01-02T08:00:00');
  vi.advanceTimersByTime(2000);
  expect(events).toEqual([{ type: 'changed' }]);
  await session.close();
});

test('a date that one call has read is taken back, however soon the clock returns', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { session, clock } = sessionBeforeMidnight({ worksInBackground: true });
  clock.set('2026-12-31T08:00:00');
  await session.ask('app.status');
  const events = [];
  session.backend.onEvent((event) => events.push(event));
  clock.set('2026-12-30T23:00:00');
  vi.advanceTimersByTime(2000);
  expect(events).toEqual([{ type: 'changed' }]);
  await session.close();
});
