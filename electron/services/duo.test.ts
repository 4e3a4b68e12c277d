import { describe, expect, test } from 'vitest';
import { STARTER_CARDS } from '@shared/battle/content/catalog';
import { withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { plainMove, playGame, playOn } from '../testing/autoplay';
import {
  BATTLE,
  BATTLE_FOR_TWO,
  everyRow,
  openSession,
  refusalOf,
  restart,
  YAHTZEE,
  YAHTZEE_FOR_TWO,
} from '../testing/fixtures';

const at = ({ gameId, step }) => ({ gameId, step });
const GIVING_UP = { battle: { type: 'concede' }, yahtzee: { type: 'abandon' } };

/** A game that ends when that seat, at its first turn, gives up. */
async function givenUpBy(seat, session, request = YAHTZEE_FOR_TWO) {
  const start = await session.ask('game.start', request);
  const game = await playOn(session, start, plainMove, ({ curtain, view }) => !curtain && view.duo.seat === seat);
  return session.ask('game.move', { ...at(game), move: GIVING_UP[request.kind] });
}

describe.each([
  [{ ...BATTLE_FOR_TWO, rules: ['reserves', 'herald'] }, BATTLE],
  [YAHTZEE_FOR_TWO, YAHTZEE],
])('$kind for two', (request, alone) => {
  const { kind } = request;

  test('writes nothing but the game itself, which History lists, replays and verifies', async () => {
    const session = openSession();
    const apartFromGames = () => ({ ...everyRow(session), games: null, moves: null, sqlite_sequence: null });
    const before = apartFromGames();
    const { gameId, outcome, achievements } = await playGame(session, request);
    const { entries } = await session.ask('history.page', { filter: { opponent: 'friend' } });
    expect(entries).toMatchObject([{ gameId, mode: 'duo', outcome, accuracy: null, duo: { names: request.names } }]);
    expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: true });
    const { frames } = await session.ask('history.replay', { gameId, reveal: false, from: 0 });
    expect(frames.at(-1).view).toMatchObject({ outcome, duo: { seat: 'me', names: request.names } });
    expect(achievements).toEqual([]);
    expect(apartFromGames()).toEqual(before);
    expect(withDatabase(session.dataDir, audit)).toEqual([]);
  });

  test('has no seed, hint, undo, review or puzzle', async () => {
    const session = openSession();
    expect(await refusalOf(session.send('game.start', { ...request, seed: 'mine' }))).toBe('malformed-request');
    const start = await session.ask('game.start', request);
    const game = await playOn(session, start, plainMove, ({ step, curtain }) => step > 1 && !curtain);
    expect(await refusalOf(session.send('coach.hint', at(game)))).toBe('no-coach');
    expect(await refusalOf(session.send('game.undo', at(game)))).toBe('undo-not-allowed');
    const { gameId } = await playOn(session, game);
    const replies = [
      session.send('coach.review', { gameId, from: 0 }),
      session.send('coach.advice', { gameId, step: 1 }),
      session.send('puzzle.open', { gameId, step: 1 }),
      session.send('puzzle.answer', { gameId, step: 1, move: GIVING_UP[kind] }),
    ];
    expect(await Promise.all(replies.map(refusalOf))).toEqual(replies.map(() => 'no-coach'));
  });

  test('is lost by whichever player gives it up', async () => {
    const session = openSession();
    expect(await givenUpBy('me', session, request)).toMatchObject({ outcome: 'loss', view: { outcome: 'loss' } });
    expect(await givenUpBy('them', session, request)).toMatchObject({ outcome: 'win', view: { outcome: 'loss' } });
    const { entries } = await session.ask('history.page', { filter: {} });
    expect(entries.map(({ conceded }) => conceded)).toEqual([true, true]);
    expect(await session.ask('history.verify', { gameId: entries[0].gameId })).toMatchObject({ genuine: true });
    expect((await session.ask('history.page', { filter: { outcome: 'win' } })).entries).toEqual([]);
  });

  test('has one slot of its own, and gives it up only when told to', async () => {
    const session = openSession();
    const own = await session.ask('game.start', alone);
    const first = await session.ask('game.start', request);
    const next = kind === 'battle' ? BATTLE_FOR_TWO : request;
    expect(await refusalOf(session.send('game.start', next))).toBe('game-in-progress');
    expect(await refusalOf(session.send('game.start', { ...next, discard: own.gameId }))).toBe('game-in-progress');
    const second = await session.ask('game.start', { ...next, discard: first.gameId });
    const { player } = await session.ask('app.status');
    expect(player.inProgress.map(({ gameId }) => gameId).sort()).toEqual([own.gameId, second.gameId]);

    const { profileId } = await session.ask('profile.create', { name: 'Ben' });
    await session.ask('profile.switch', { profileId });
    expect(await session.ask('game.resume', { kind, mode: 'duo' })).toBeNull();
    expect(await refusalOf(session.send('game.lift', at(second)))).toBe('not-found');
  });

  test('survives an export and an import, finished or not', async () => {
    const session = openSession();
    const { outcome } = await playGame(session, request);
    const { duo } = await session.ask('game.start', request);
    const { value } = await session.upload(Buffer.from(await session.exported()));
    await session.ask('profile.switch', { profileId: value.profile.profileId });
    const { entries } = await session.ask('history.page', { filter: {} });
    expect(entries).toMatchObject([{ outcome, duo: { names: request.names } }]);
    const resumed = await session.ask('game.resume', { kind, mode: 'duo' });
    expect(resumed).toMatchObject({ duo, assisted: false });
    await playOn(session, resumed);
    expect(withDatabase(session.dataDir, audit)).toEqual([]);
  });

  test.each([
    ['another mode', (game) => (game.mode = 'practice')],
    ['no players', (game) => delete game.setup.duo],
    ['a blank name', (game) => (game.setup.duo.names.me = ' ')],
    ['a long name', (game) => (game.setup.duo.names.me = 'x'.repeat(17))],
  ])('is not imported with %s', async (_, spoil) => {
    const session = openSession();
    await givenUpBy('them', session, request);
    const file = JSON.parse(await session.exported());
    spoil(file.games[0]);
    expect((await session.upload(Buffer.from(JSON.stringify(file)))).value.gamesLeftOut).toBe(1);
  });
});

test('the running score follows the pair, whichever way they sit and type, and only in that game', async () => {
  let session = openSession();
  const named = (me, them, more) => ({ ...YAHTZEE_FOR_TWO, names: { me, them }, ...more });
  const scoreOf = (me, them, kind = 'yahtzee') => session.ask('duo.score', { kind, names: { me, them } });
  await givenUpBy('them', session);
  await givenUpBy('me', session, named('Ana', 'Cy'));
  session = await restart(session);
  const { duo } = await givenUpBy('me', session, named(' BEN', 'ana '));
  expect(duo).toEqual({ names: { me: 'BEN', them: 'ana' }, wins: { me: 0, them: 1 }, ties: 0 });
  expect((await scoreOf('Ana', 'Ben')).wins).toEqual({ me: 2, them: 0 });
  expect((await scoreOf('Cy', 'Ana')).wins).toEqual({ me: 1, them: 0 });
  expect((await scoreOf('Ana', 'Ben', 'battle')).wins).toEqual({ me: 0, them: 0 });

  await givenUpBy('me', session, named('Ana', 'Ben', { afresh: true }));
  expect((await scoreOf('Ana', 'Ben')).wins).toEqual({ me: 0, them: 1 });
});

test.each([
  ['  Ana \t María ', 'Ana María'],
  ['نور', 'نور'],
  ['李小龍', '李小龍'],
  ['👨‍👩‍👧‍👦'.repeat(16), '👨‍👩‍👧‍👦'.repeat(16)],
  ['Jose\u0301', 'José'],
  ["<b>'; --", "<b>'; --"],
])('the name %s is kept as it was meant', async (me, kept) => {
  const { duo } = await openSession().ask('game.start', { ...YAHTZEE_FOR_TWO, names: { me, them: 'Ben' } });
  expect(duo.names).toEqual({ me: kept, them: 'Ben' });
});

test('names that cannot be used are refused with the reason', async () => {
  const session = openSession();
  const refusals = { ' \u200b': 'name-empty', ' bEN ': 'names-alike', Ｂｅｎ: 'names-alike' };
  for (const length of [17, 41]) refusals['x'.repeat(length)] = 'player-name-too-long';
  for (const [me, code] of Object.entries(refusals)) {
    expect(await refusalOf(session.send('game.start', { ...YAHTZEE_FOR_TWO, names: { me, them: 'Ben' } }))).toBe(code);
  }
  expect(everyRow(session).games).toEqual([]);
});

test('the spreadsheet names both players and the winner, and none of them as a formula', async () => {
  const session = openSession();
  await givenUpBy('them', session, { ...YAHTZEE_FOR_TWO, names: { me: '=1+1', them: '@B;"en"' } });
  const download = await session.ask('history.exportCsv', { filter: {}, locale: 'en', language: 'en' });
  expect(await session.fetch(download)).toContain(`,Two players,"'=1+1 vs @B;""en""",'=1+1 wins,`);
  expect(download.fileName).toMatch(/^trilane-history-Player-[\d-]+\.csv$/);
});

test('the set-up is offered each profile’s deck, the present one first, and the latest battle for two', async () => {
  const session = openSession();
  const { profileId } = await session.ask('profile.create', { name: 'Ben' });
  await session.ask('profile.switch', { profileId });
  await givenUpBy('me', session, BATTLE_FOR_TWO);
  await givenUpBy('me', session, { ...BATTLE_FOR_TWO, rules: ['herald'] });
  const { profiles, latest } = await session.ask('duo.options', { kind: 'battle' });
  expect(profiles).toMatchObject(['Ben', 'Player'].map((name) => ({ name, deck: STARTER_CARDS.toSorted() })));
  expect(latest.tableRules).toEqual(['herald']);
});
