import { expect, test } from 'vitest';
import type { BattleView } from '@shared/battle/rules/model';
import type { GameUpdate } from '@shared/contract/play';
import { unwrap } from '@shared/core/result';
import { withDatabase } from '../testing/arrange';
import { playGame, playOn } from '../testing/autoplay';
import { BATTLE, openSession, restart, tickingClock } from '../testing/fixtures';

const PRACTICE = { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' } as const;
const DAILY = { kind: 'battle', mode: 'daily' } as const;
const concede = () => ({ type: 'concede' }) as const;
const meetingOf = ({ view }: Pick<GameUpdate, 'view'>) => (view as BattleView).setup.meeting;

test('battles against a rival are numbered as they begin, through practice, restarts and an import', async () => {
  let session = openSession();
  const waiting = await session.ask('game.start', BATTLE);
  const met = [meetingOf(waiting)];
  for (let count = 0; count < 24; count++) {
    met.push(meetingOf(await playGame(session, { ...PRACTICE, seed: 'the same deal' }, concede)));
    if (count === 3) session = await restart(session);
  }
  expect(meetingOf((await session.ask('game.resume', { kind: 'battle', mode: 'regular' }))!)).toBe(0);
  await playOn(session, waiting, concede);
  met.push(meetingOf(await session.ask('game.start', PRACTICE)));
  const { frames } = await session.ask('history.replay', { gameId: waiting.gameId, reveal: false, from: 0 });
  expect(meetingOf(frames.at(-1)!)).toBe(0);

  const { profileId } = unwrap(await session.upload(Buffer.from(await session.exported()))).profile;
  await session.ask('profile.switch', { profileId });
  met.push(meetingOf(await session.ask('game.start', BATTLE)));
  expect(met).toEqual([...met.keys()]);
});

test('the daily challenge counts for its own rival alone, a discarded retry too, and still imports', async () => {
  const session = openSession(undefined, { now: tickingClock('2026-12-30T12:00Z').now });
  const first = await playGame(session, DAILY, concede);
  const retry = await session.ask('game.start', DAILY);
  const again = await session.ask('game.start', { ...DAILY, discard: retry.gameId });
  expect([first, retry, again].map(meetingOf)).toEqual([0, 1, 2]);
  expect((first.view as BattleView).setup.rivalId).not.toBe(BATTLE.rivalId);
  expect(meetingOf(await session.ask('game.start', BATTLE))).toBe(0);
  expect(await session.upload(Buffer.from(await session.exported()))).toMatchObject({ ok: true });
});

test('a damaged game does not stand in the way of the next', async () => {
  const session = openSession();
  const games: GameUpdate[] = [];
  for (let count = 0; count < 3; count++) games.push(await playGame(session, PRACTICE, concede));
  for (const [at, setup] of ['{"meeting":', '{"meeting":"many"}'].entries()) {
    withDatabase(session.dataDir, (db) => db.run('UPDATE games SET setup = ? WHERE id = ?', setup, games[at].gameId));
  }
  expect(meetingOf(await session.ask('game.start', BATTLE))).toBe(3);
});
