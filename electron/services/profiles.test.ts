import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { storedSettingsSchema } from '../storage/profiles';
import { freeName, tidyName } from '@shared/progress/names';
import { playBattleWith } from '../testing/arrange';
import { BLACKJACK, everyRow, openSession, refusalOf, restart } from '../testing/fixtures';

test('two profiles share nothing, and the one in use is remembered', async () => {
  let session = openSession();
  const won = await playBattleWith(session, 'pip', 'prize');
  const sitting = await session.ask('game.start', BLACKJACK);
  await session.ask('settings.update', { theme: 'light', volume: undefined });
  const { profileId } = await session.ask('profile.create', { name: 'Second' });
  await session.ask('profile.switch', { profileId });
  session = await restart(session);

  expect((await session.ask('app.status')).player).toMatchObject({
    profile: { name: 'Second', cards: 7, games: 0 },
    settings: { theme: 'system' },
    inProgress: [],
  });
  expect((await session.ask('stats.get')).variants.classic.results).toEqual([]);
  expect(await refusalOf(session.send('history.verify', { gameId: won.gameId }))).toBe('not-found');
  expect(await refusalOf(session.send('game.move', { gameId: sitting.gameId, step: 1, move: { type: 'stay' } }))).toBe(
    'not-found',
  );
  await session.ask('profile.switch', { profileId: 1 });
  expect((await session.ask('app.status')).player).toMatchObject({
    profile: { cards: 8, games: 1 },
    settings: { theme: 'light', volume: 0.6 },
    inProgress: [BLACKJACK],
  });
});

test.each([
  ['', 'name-empty'],
  [' \t\u200b\r\n', 'name-empty'],
  ['x'.repeat(41), 'name-too-long'],
  ['\uFEFF  pLAYER ', 'name-taken'],
  ['x'.repeat(40), 'accepted'],
  ['👩‍🚀'.repeat(40), 'accepted'],
  ["'); DROP TABLE profiles; --", 'accepted'],
])('the name %j: %s', async (name, verdict) => {
  expect(await refusalOf(openSession().send('profile.create', { name }))).toBe(verdict);
});

test('a profile may change the case of its own name', async () => {
  expect((await openSession().ask('profile.rename', { profileId: 1, name: 'PLAYER' })).name).toBe('PLAYER');
});

test('a tidy name stays as it is, and so does the free name made from it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme', maxLength: 40, size: 'max' }), async (typed) => {
      const name = tidyName(typed);
      fc.pre(name.ok);
      const free = freeName(name.value, (candidate) => candidate === name.value);
      expect(free).not.toBe(name.value);
      for (const value of [name.value, free]) expect(tidyName(value)).toEqual({ ok: true, value });
    }),
  );
});

test('deleting a profile backs it up first and leaves none of its rows; the last cannot go', async () => {
  const session = openSession();
  await playBattleWith(session, 'pip', 'prize');
  expect(await refusalOf(session.send('profile.delete', { profileId: 1 }))).toBe('last-profile');
  await session.ask('profile.create', { name: 'Heir' });
  await session.ask('profile.delete', { profileId: 1 });

  expect((await session.ask('app.status')).player.profile.name).toBe('Heir');
  expect(
    Object.values(everyRow(session))
      .flat()
      .filter((row) => row.profile_id === 1 || row.game_id),
  ).toEqual([]);
  expect(await session.ask('backup.list')).toMatchObject([
    { reason: 'deletion', profiles: [{ name: 'Player', cards: 8, games: 1 }, { name: 'Heir' }] },
  ]);
});

test('a profile that was silent before there was music stays silent', () => {
  const musicOf = (stored: object): number => storedSettingsSchema.parse(stored).music;
  expect([{ volume: 0 }, { volume: 0, music: 0.3 }, { volume: 0.2 }, {}].map(musicOf)).toEqual([0, 0.3, 0.5, 0.5]);
});
