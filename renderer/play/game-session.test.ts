import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { call } from '@renderer/state/client';
import { announcements, forgetAnnouncements } from '@renderer/ui/announce';
import { speed } from '@renderer/ui/motion';
import { toasts } from '@renderer/ui/toasts';
import { ok, refuse } from '@shared/core/result';
import { GameSession } from './game-session';

// The host and the game are doubles: a view is a word, and each frame takes a second.
vi.mock('@renderer/state/client', () => ({ call: vi.fn() }));
vi.mock('@renderer/i18n', () => ({ t: (key: string) => key }));

const presenter: any = {
  duration: () => 1000,
  sound: () => {},
  describeEvent: ({ event }: any) => event.type,
  describeAdvice: () => 'advice',
};
const HIT = { type: 'hit' } as const;
const host = vi.mocked(call as (name: string, request: unknown) => Promise<unknown>);
const spoken = () => announcements.value.map(({ text }) => text);
const calls = () => host.mock.calls.map(([name]) => name);

function update(step: number, events: string[], rest = {}): any {
  const frames = events.map((type) => ({ event: { type }, before: `before ${type}`, view: `after ${type}` }));
  return { gameId: 1, step, frames, view: `step ${step}`, outcome: null, achievements: [], ...rest };
}

function sessionAnswering(...answers: unknown[]) {
  for (const answer of answers) host.mockResolvedValueOnce(answer);
  const onOutOfStep = vi.fn();
  return { session: new GameSession(presenter, update(1, ['earlier']), onOutOfStep), onOutOfStep };
}

beforeEach(() => {
  vi.useFakeTimers();
  host.mockReset();
  forgetAnnouncements();
  toasts.value = [];
  speed.value = 'normal';
});
afterEach(() => vi.useRealTimers());

test('a result is not given away before its animation', async () => {
  const { session } = sessionAnswering(ok(update(2, ['clash', 'ended'], { outcome: 'win', achievements: ['first'] })));
  void session.move(HIT);
  await vi.advanceTimersByTimeAsync(999);
  expect([session.view.value, session.game.value.outcome, spoken()]).toEqual(['after clash', null, []]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([session.game.value.outcome, spoken(), toasts.value]).toEqual([null, ['clash'], []]);
  await vi.advanceTimersByTimeAsync(1);
  expect([session.game.value.outcome, session.event.value, toasts.value.length]).toEqual(['win', null, 1]);
});

test('the board has the view before an event while it plays, and only the present one at rest', async () => {
  const { session } = sessionAnswering(ok(update(2, ['clash'])));
  void session.move(HIT);
  await vi.advanceTimersByTimeAsync(999);
  expect([session.before.value, session.view.value]).toEqual(['before clash', 'after clash']);
  await vi.advanceTimersByTimeAsync(1);
  expect([session.before.value, session.view.value]).toEqual(['step 2', 'step 2']);
});

test('the opponent thinks during the animation, and skipping leaves its move to be seen', async () => {
  const { session } = sessionAnswering(
    ok(update(2, ['mine', 'more'], { waitsForOpponent: true })),
    ok(update(3, ['theirs'], { waitsForOpponent: true })),
    ok(update(4, ['last'])),
  );
  void session.move(HIT);
  await vi.advanceTimersByTimeAsync(1);
  expect(calls()).toEqual(['game.move', 'game.advance']);

  session.skip();
  await vi.advanceTimersByTimeAsync(1);
  expect([session.view.value, session.busy.value]).toEqual(['after theirs', true]);

  session.skip();
  await vi.advanceTimersByTimeAsync(1);
  expect([session.view.value, session.busy.value]).toEqual(['step 4', false]);
  expect(spoken()).toEqual(['mine', 'more', 'theirs', 'last']);
  expect(session.log.value.map(({ text }) => text)).toEqual(spoken());
});

test('a second move during the first is dropped', async () => {
  speed.value = 'instant';
  const { session } = sessionAnswering(ok(update(2, ['card'])));
  await Promise.all([session.move(HIT), session.move(HIT)]);
  expect(calls()).toEqual(['game.move']);
});

test('the controls look busy only once an answer is slow or animated, and a choice made meanwhile is not kept', async () => {
  const slow = Promise.withResolvers();
  const { session } = sessionAnswering(slow.promise, ok(update(3, ['card'])));
  void session.move(HIT);
  await vi.advanceTimersByTimeAsync(99);
  session.keep([0]);
  expect([session.busy.value, session.looksBusy.value]).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(1);
  expect([session.looksBusy.value, calls()]).toEqual([true, ['game.move']]);
  slow.resolve(ok(update(2, [])));
  await vi.advanceTimersByTimeAsync(1);
  expect(session.looksBusy.value).toBe(false);

  void session.move(HIT);
  await vi.advanceTimersByTimeAsync(1);
  expect([session.looksBusy.value, session.event.value]).toEqual([true, { type: 'card' }]);
});

test('resuming fills the log without announcing the past', async () => {
  const { session } = sessionAnswering();
  await session.resume();
  expect([session.log.value.map(({ text }) => text), spoken()]).toEqual([['earlier'], []]);
});

test('a stale move has the game read again', async () => {
  const { session, onOutOfStep } = sessionAnswering(refuse('stale-move'));
  await session.move(HIT);
  expect(onOutOfStep).toHaveBeenCalledOnce();
});

test("that the opponent's move was made elsewhere is no error", async () => {
  speed.value = 'instant';
  const { session, onOutOfStep } = sessionAnswering(
    ok(update(2, ['mine'], { waitsForOpponent: true })),
    refuse('stale-move'),
  );
  await session.move(HIT);
  expect([onOutOfStep.mock.calls.length, toasts.value]).toEqual([1, []]);
});

test("the opponent's move can be asked for again after a full disk", async () => {
  speed.value = 'instant';
  const { session, onOutOfStep } = sessionAnswering(
    ok(update(2, ['mine'], { waitsForOpponent: true })),
    refuse('disk-full'),
    ok(update(3, ['theirs'], { opponentFellBack: true })),
  );
  await session.move(HIT);
  expect([session.view.value, session.busy.value]).toEqual(['step 2', false]);
  await session.advance();
  expect(spoken()).toEqual(['mine', 'ui.refusals.disk-full', 'play.fellBack', 'theirs']);
  expect(onOutOfStep).not.toHaveBeenCalled();
});

test('a hint that arrives after the next move is not shown', async () => {
  speed.value = 'instant';
  const slowHint = Promise.withResolvers();
  const { session } = sessionAnswering(slowHint.promise, ok(update(2, ['card'])));
  const asking = session.hint();
  await session.move(HIT);
  slowHint.resolve(ok({ exact: true }));
  await asking;
  expect([session.advice.value, session.game.value.assisted]).toEqual([null, true]);
});

test('after leaving, nothing is announced and the opponent is not asked again', async () => {
  const waiting = { waitsForOpponent: true };
  const { session } = sessionAnswering(ok(update(2, ['mine'], waiting)), ok(update(3, ['theirs'], waiting)));
  const moving = session.move(HIT);
  await vi.advanceTimersByTimeAsync(1);
  session.close();
  await moving;
  expect([spoken(), calls()]).toEqual([[], ['game.move', 'game.advance']]);
});

test('an ending that the player left too early to see is told in a notice', async () => {
  const { session } = sessionAnswering(
    ok(update(2, ['mine'], { waitsForOpponent: true })),
    ok(update(3, ['defeat', 'captured'], { outcome: 'loss' })),
  );
  const moving = session.move(HIT);
  await vi.advanceTimersByTimeAsync(1);
  session.close();
  await moving;
  expect(toasts.value.map(({ text }) => text)).toEqual(['defeat captured']);
});
