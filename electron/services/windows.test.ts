import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { STARTER_CARDS } from '@shared/battle/content/catalog';
import { BATTLE, BLACKJACK, everyRow, openSession, refusalOf } from '../testing/fixtures';

/** Calls as a window does that has just read the status. */
async function windowOn(session, id = 'a window') {
  const { dataId } = await session.ask('app.status');
  return (name, request = {}) => session.send(name, { ...request, window: { id, dataId } });
}

const MEANWHILE = {
  'another profile is chosen': (session) => session.ask('profile.switch', { profileId: 2 }),
  'its profile is deleted': (session) => session.ask('profile.delete', { profileId: 1 }),
  'a backup is restored': async (session) =>
    session.ask('backup.restore', { name: (await session.ask('backup.create')).name, profile: 'all' }),
};

test.each(Object.keys(MEANWHILE))('once %s, a window is refused until it has looked again', async (change) => {
  const session = openSession();
  await session.ask('profile.create', { name: 'Second' });
  const { gameId, step } = await session.ask('game.start', { kind: 'yahtzee', mode: 'regular', level: 'easy' });
  const stale = await windowOn(session);
  await MEANWHILE[change](session);

  const before = everyRow(session);
  for (const [name, request] of [
    ['game.start', BATTLE],
    ['game.move', { gameId, step, move: { type: 'roll' } }],
    ['settings.update', { theme: 'light' }],
    ['collection.setDeck', { deck: STARTER_CARDS }],
    ['profile.rename', { profileId: 2, name: 'Other' }],
    ['history.exportCsv', { filter: {}, locale: 'en', language: 'en' }],
  ]) {
    expect(await refusalOf(stale(name, request)), name).toBe('stale-window');
  }
  expect(everyRow(session)).toEqual(before);
  expect(await refusalOf(stale('app.status'))).toBe('accepted');
  expect(await refusalOf((await windowOn(session))('game.start', BATTLE))).toBe('accepted');
  expect(await refusalOf(session.send('game.start', BLACKJACK))).toBe('accepted');
});

test('a window only ever changes the profile that it last saw', async () => {
  const session = openSession();
  await session.ask('profile.create', { name: 'Second' });
  const action = fc.record({ at: fc.nat(1), does: fc.constantFrom('look', 'switch', 'set'), to: fc.nat(1) });
  const activeId = async () => (await session.ask('app.status')).player.profile.profileId;
  const look = async () => ({ send: await windowOn(session), sees: await activeId() });
  await fc.assert(
    fc.asyncProperty(fc.array(action, { maxLength: 8 }), async (actions) => {
      const windows = [await look(), await look()];
      for (const { at, does, to } of actions) {
        if (does === 'look') windows[at] = await look();
        else if (does === 'switch') await session.ask('profile.switch', { profileId: to + 1 });
        else {
          const expected = windows[at].sees === (await activeId()) ? 'accepted' : 'stale-window';
          expect(await refusalOf(windows[at].send('settings.update', { volume: to }))).toBe(expected);
        }
      }
    }),
    { numRuns: 20 },
  );
});

test('a change is told with the window that made it, and a look or a refusal is not', async () => {
  const session = openSession();
  const send = await windowOn(session, 'left');
  const events = [];
  session.backend.onEvent((event) => events.push(event));
  const { gameId, step } = await session.ask('game.start', { kind: 'yahtzee', mode: 'regular', level: 'easy' });
  await send('game.move', { gameId, step, move: { type: 'roll' } });
  await send('game.move', { gameId, step, move: { type: 'roll' } });
  await send('collection.get');
  await send('collection.setDeck', { deck: STARTER_CARDS });
  expect(events).toEqual([
    { type: 'changed', call: 'game.start' },
    { type: 'changed', call: 'game.move', windowId: 'left', gameId },
    { type: 'changed', call: 'collection.setDeck', windowId: 'left' },
  ]);
});

test.each([null, 'a', {}, { id: 1 }, { id: 'a', extra: 1 }])('a window given as %j is malformed', async (window) => {
  const { refusal } = await openSession().send('game.start', { ...BATTLE, window });
  expect(refusal).toMatchObject({ code: 'malformed-request', detail: { place: expect.stringMatching(/^window/) } });
});
