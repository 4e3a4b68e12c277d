import { expect, test } from 'vitest';
import { dealBattle, hasEvent } from '../testing/arrange';
import { playGame, playOn } from '../testing/autoplay';
import { BLACKJACK, EACH_GAME, everyRow, openSession, refusalOf, restart } from '../testing/fixtures';
import { Client } from '../testing/session';

const DICE = { kind: 'yahtzee', mode: 'practice', level: 'easy', seed: 'kept' };

/** Plays as a page that is closed before it has shown the ending. */
const closedEarly = (session) =>
  new Client(async (name, request) => (name === 'game.seen' ? { ok: true } : session.send(name, request)));
const unseenIn = async (session) => (await session.ask('app.status')).player.unseenEndings;

test.each(EACH_GAME)('the ending of $kind waits, over a restart, until it has been seen', async (request) => {
  let session = openSession();
  const last = await playGame(closedEarly(session), request);
  const { gameId } = last;
  session = await restart(session);
  expect(await unseenIn(session)).toMatchObject([{ gameId, kind: request.kind, mode: 'regular' }]);
  const achievements = last.achievements.toSorted();
  expect(await session.ask('game.ending', { gameId })).toEqual({ ...last, achievements, unseen: true });

  await session.ask('game.seen', { gameId });
  expect(await unseenIn(session)).toEqual([]);
  expect(await session.ask('game.ending', { gameId })).toMatchObject({ view: last.view, unseen: false });
});

test('an unseen win brings its card and its achievements, to its own profile only', async () => {
  const session = openSession();
  const { game } = await dealBattle(session, 'pip', hasEvent('prize'));
  expect(await refusalOf(session.send('game.ending', { gameId: game.gameId }))).toBe('game-not-finished');
  const { gameId, achievements } = await playOn(closedEarly(session), game);
  const ending = await session.ask('game.ending', { gameId });
  expect(achievements).not.toEqual([]);
  expect(ending.achievements.toSorted()).toEqual(achievements.toSorted());
  expect(ending.frames.map(({ event }) => event.type)).toContain('prize');

  await session.ask('profile.switch', { profileId: (await session.ask('profile.create', { name: 'B' })).profileId });
  expect(await unseenIn(session)).toEqual([]);
  expect(await refusalOf(session.send('game.seen', { gameId }))).toBe('not-found');
});

test('endings do not pile up: not in an import, and not in one slot', async () => {
  const session = openSession();
  await playGame(session, BLACKJACK);
  expect(await unseenIn(session)).toEqual([]);
  await playGame(closedEarly(session), BLACKJACK);
  const { gameId } = await playGame(closedEarly(session), BLACKJACK);
  expect(await unseenIn(session)).toMatchObject([{ gameId }]);

  const { value } = await session.upload(Buffer.from(await session.exported()));
  await session.ask('profile.switch', { profileId: value.profile.profileId });
  expect(await unseenIn(session)).toEqual([]);
});

test('a half-made move is kept over a restart, for its own moment only', async () => {
  let session = openSession();
  const { gameId, step: first } = await session.ask('game.start', DICE);
  const move = (step, move) => session.ask('game.move', { gameId, step, move });
  const pendingNow = async () => (await session.ask('game.resume', { kind: 'yahtzee', mode: 'practice' })).pending;
  const { step } = await move(first, { type: 'roll' });
  await session.ask('game.keepPending', { gameId, step, pending: [0, 3] });
  session = await restart(session);
  expect(await pendingNow()).toEqual([0, 3]);

  const before = everyRow(session);
  expect(await refusalOf(session.send('game.keepPending', { gameId, step: first, pending: [] }))).toBe('stale-move');
  expect(await refusalOf(session.send('game.keepPending', { gameId, step, pending: [{}] }))).toBe('malformed-request');
  expect(everyRow(session)).toEqual(before);

  await move(step, { type: 'reroll', places: [1, 2, 4] });
  expect(await pendingNow()).toBeNull();
  expect((await session.ask('game.undo', { gameId, step: step + 1 })).pending).toEqual([0, 3]);
  await session.ask('game.undo', { gameId, step });
  await move(first, { type: 'roll' });
  expect(await pendingNow()).toBeNull();
});

/** A sitting that stands between hands, the last of which holds a puzzle. */
async function sittingWithError(session, request = BLACKJACK) {
  const hitting = ({ phase }) => ({ type: phase === 'player' ? 'hit' : 'deal' });
  let game = await session.ask('game.start', request);
  for (;;) {
    game = await playOn(session, game, hitting, ({ step, view }) => step > game.step && view.phase === 'settled');
    const { rounds } = await session.ask('coach.review', { gameId: game.gameId, from: 'last-round' });
    const error = rounds[0].moves.find(({ puzzle }) => puzzle);
    if (error) return { game, error, at: { gameId: game.gameId, step: error.step } };
  }
}

async function leaveAndList(session, { game: { gameId, step }, at }) {
  await session.ask('game.move', { gameId, step, move: { type: 'leave' } });
  await session.ask('coach.review', { gameId, from: 0 });
  return (await session.ask('puzzle.list')).puzzles.find((puzzle) => puzzle.step === at.step);
}

test('a puzzle solved from the review of an open sitting stays solved', async () => {
  const session = openSession();
  const sitting = await sittingWithError(session);
  await session.ask('puzzle.answer', { ...sitting.at, move: sitting.error.best });
  expect(await session.ask('puzzle.open', sitting.at)).toMatchObject({ solved: true });
  await session.ask('puzzle.answer', { ...sitting.at, move: sitting.error.played });
  expect(await leaveAndList(session, sitting)).toMatchObject({ solved: true, failed: false });
});

test('a failed puzzle is marked until it is solved', async () => {
  const session = openSession();
  const sitting = await sittingWithError(session);
  await session.ask('puzzle.answer', { ...sitting.at, move: sitting.error.played });
  expect(await session.ask('puzzle.open', sitting.at)).toMatchObject({ solved: false, failed: true });
  expect(await leaveAndList(session, sitting)).toMatchObject({ solved: false, failed: true });
  await session.ask('puzzle.answer', { ...sitting.at, move: sitting.error.best });
  expect(await session.ask('puzzle.open', sitting.at)).toMatchObject({ solved: true, failed: false });
});

test('an export carries the answers, and an import leaves out one at no move of the player’s', async () => {
  const session = openSession();
  const { error, at } = await sittingWithError(session);
  await session.ask('puzzle.answer', { ...at, move: error.played });
  const file = JSON.parse(await session.exported());
  const upload = () => session.upload(Buffer.from(JSON.stringify(file)));
  await session.ask('profile.switch', { profileId: (await upload()).value.profile.profileId });
  const { gameId } = await session.ask('game.resume', BLACKJACK);
  expect(await session.ask('puzzle.open', { ...at, gameId })).toMatchObject({ failed: true });

  file.games[0].tries[0].step = 9999;
  expect((await upload()).value).toMatchObject({ gamesLeftOut: 0, faults: [{ place: 'games[0].tries' }] });
});

test('an answer goes with the move that is undone', async () => {
  const session = openSession();
  const { game, error, at } = await sittingWithError(session, { ...BLACKJACK, mode: 'practice' });
  await session.ask('puzzle.answer', { ...at, move: error.best });
  let { step } = game;
  while (step > at.step) ({ step } = await session.ask('game.undo', { gameId: at.gameId, step }));
  await session.ask('game.move', { ...at, move: { type: 'stay' } });
  expect(await session.ask('puzzle.open', at)).toMatchObject({ solved: false, failed: false });
});
