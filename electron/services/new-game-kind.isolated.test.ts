import { expect, test } from 'vitest';
import { addWager, laterRelease } from '../testing/later-release';

const start = (session, variant, mode = 'regular') => session.send('game.start', { kind: 'wager', mode, variant });
const move = (session, { gameId, step }, type) => session.ask('game.move', { gameId, step, move: { type } });
const play = async (session, variant, type) => move(session, (await start(session, variant)).value, type);

test('each variant has a slot of its own, except in a mode that shares one', async () => {
  const { openSession, refusalOf, restart } = await laterRelease(addWager);
  let session = openSession();
  const starts = [['high'], ['classic'], ['high', 'practice'], ['classic', 'practice'], ['high', 'practice']];
  const answers = [];
  for (const request of starts) answers.push(await refusalOf(start(session, ...request)));
  expect(answers).toEqual(['accepted', 'game-in-progress', 'accepted', 'accepted', 'game-in-progress']);

  session = await restart(session);
  const resumed = async (slot) => (await session.ask('game.resume', { kind: 'wager', ...slot })).variant;
  expect(await resumed({ mode: 'practice' })).toBe('classic');
  expect(await resumed({ mode: 'practice', variant: 'high' })).toBe('high');
  expect(await resumed({ mode: 'regular' })).toBe('high');
});

test('totals and streaks are kept for each variant, and travel with the holdings in an export', async () => {
  const { openSession, withDatabase, audit } = await laterRelease(addWager);
  const session = openSession();
  const earned = [];
  for (const variant of ['classic', 'high', 'high']) earned.push((await play(session, variant, 'take')).achievements);
  expect(earned).toEqual([[], [], ['twice-lucky']]);
  await move(session, (await start(session, 'high', 'practice')).value, 'take');

  const { value: copy } = await session.upload(Buffer.from(await session.exported()));
  for (const profileId of [1, copy.profile.profileId]) {
    await session.ask('profile.switch', { profileId });
    const totalsOf = (wins) => ({
      results: [
        { opponent: null, wins, streak: wins },
        { opponent: 'house', wins },
      ],
      tallies: { wager: { wagers: wins } },
    });
    expect(await session.ask('stats.get')).toMatchObject({ ...totalsOf(1), variants: { high: totalsOf(2) } });
    expect(await session.ask('wager.purse')).toBe(1009);
    const { entries } = await session.ask('history.page', { filter: { kind: 'wager' } });
    expect(entries.map(({ variant }) => variant)).toEqual(['high', 'high', 'high', 'classic']);
  }
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('grades follow the game’s scale: three chips are a blunder at a stake of 10, and nothing at 200', async () => {
  const { openSession } = await laterRelease(addWager);
  const session = openSession();
  for (const [variant, grade] of [
    ['classic', 'blunder'],
    ['high', 'good'],
  ]) {
    const { gameId, view } = await play(session, variant, 'stake');
    expect(await session.ask('coach.review', { gameId, from: 0 })).toMatchObject({
      unit: 'chips',
      rounds: [
        { moves: [{ grade, bestShare: 3, playedShare: 0 }], worth: view.gain, start: 3, skill: -3, luck: view.gain },
      ],
    });
  }
});

test('a game ends, replays and verifies under the rules that it began with', async () => {
  const first = await laterRelease(addWager);
  const before = first.openSession();
  const finished = await play(before, 'classic', 'take');
  await start(before, 'classic');
  await before.close();

  const second = await laterRelease(addWager, async () => {
    const { wager, SECOND_WAGER_RULES } = await import('../testing/wager');
    wager.rules.push(SECOND_WAGER_RULES);
  });
  const after = second.openSession(before.dataDir);
  const begun = await move(after, await after.ask('game.resume', { kind: 'wager', mode: 'regular' }), 'take');
  const fresh = await play(after, 'classic', 'take');
  expect([finished, begun, fresh].map(({ view }) => view.gain)).toEqual([3, 3, 1]);
  for (const { gameId } of [finished, begun, fresh]) {
    expect(await after.ask('history.verify', { gameId })).toMatchObject({ genuine: true });
  }
  await after.close();

  const backAgain = first.openSession(before.dataDir);
  expect(await backAgain.ask('history.verify', { gameId: fresh.gameId })).toEqual({
    genuine: false,
    fault: 'unreadable',
  });
});
