import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RIVALS } from '@shared/battle/content/rivals';
import { fingerprintOf, seedFromText } from '@shared/core/random';
import { dataPaths } from '../storage/paths';
import { dealBattle, hasEvent, playBattleWith, rewriteGames, withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { plainMove, playGame, playOn, stepOn } from '../testing/autoplay';
import {
  BATTLE,
  BLACKJACK,
  EACH_GAME,
  everyRow,
  openSession,
  refusalOf,
  restart,
  tickingClock,
  YAHTZEE,
} from '../testing/fixtures';

describe.each(EACH_GAME)('$kind', (request) => {
  const slot = { kind: request.kind, mode: request.mode };

  test('a restart after every step changes neither the game nor what is drawn next', async () => {
    const unbroken = await playGame(openSession(), request);
    let session = openSession();
    let game = await session.ask('game.start', request);
    while (!game.outcome) {
      session = await restart(session);
      const resumed = await session.ask('game.resume', slot);
      expect(resumed).toMatchObject({ step: game.step, view: game.view, fingerprint: game.fingerprint });
      game = await stepOn(session, resumed);
    }
    expect(game).toEqual(unbroken);
    expect(await session.ask('game.resume', slot)).toBeNull();
    expect(withDatabase(session.dataDir, audit)).toEqual([]);
  });

  test('a double click acts once', async () => {
    const session = openSession();
    const { gameId, step, view } = await session.ask('game.start', request);
    const click = () => refusalOf(session.send('game.move', { gameId, step, move: plainMove(view) }));
    expect(await Promise.all([click(), click()])).toEqual(['accepted', 'stale-move']);
  });

  test('illegal, stale and malformed requests are refused and change nothing', async () => {
    const session = openSession();
    const { gameId, step, view } = await session.ask('game.start', request);
    const before = everyRow(session);
    const foreign = { type: request.kind === 'yahtzee' ? 'hit' : 'roll' };
    const attempts = [
      ['game.move', { gameId, step, move: foreign }, 'illegal-move'],
      ['game.move', { gameId, step: step + 1, move: plainMove(view) }, 'stale-move'],
      ['game.move', { gameId: gameId + 1, step, move: plainMove(view) }, 'not-found'],
      ['game.move', { gameId, step, move: { type: 'win' } }, 'malformed-request'],
      ['game.advance', { gameId, step }, 'illegal-move'],
      ['game.undo', { gameId, step }, 'undo-not-allowed'],
      ['game.start', request, 'game-in-progress'],
      ['game.start', { ...request, seed: 'my own' }, 'malformed-request'],
      ['game.setAside', slot, 'game-in-progress'],
      ['history.replay', { gameId, reveal: true, from: 0 }, 'game-not-finished'],
      ['history.verify', { gameId }, 'game-not-finished'],
      ['toString', {}, 'unknown-call'],
    ];
    for (const [name, body, code] of attempts)
      expect(await refusalOf(session.backend.call(name, body)), name).toBe(code);
    expect(everyRow(session)).toEqual(before);
  });

  test('the seed is shown at the end, and matches the fingerprint shown at the start', async () => {
    const session = openSession();
    const start = await session.ask('game.start', request);
    const end = await playOn(session, start);
    expect(start.seed).toBeNull();
    expect(fingerprintOf(end.seed)).toBe(start.fingerprint);
  });

  test('an unreadable game can be set aside and takes nothing else down', async () => {
    let session = openSession();
    const games = [];
    for (const each of EACH_GAME) games.push(await session.ask('game.start', each));
    const { gameId } = games.find(({ kind }) => kind === request.kind);
    rewriteGames(session.dataDir, `UPDATE moves SET entry = '{"side":' WHERE game_id = ${gameId}`);
    session = await restart(session);

    expect(await refusalOf(session.send('game.resume', slot))).toBe('game-unreadable');
    expect(readFileSync(dataPaths(session.dataDir).log, 'utf8')).toMatch(
      new RegExp(`game ${gameId} \\(${request.kind}, rules \\d\\) cannot be read: SyntaxError`),
    );
    for (const other of games.filter((game) => game.gameId !== gameId)) await playOn(session, other);
    expect(await session.ask('export.profile', { profileId: 1 })).toMatchObject({ unreadableGames: 1 });
    await session.ask('game.setAside', slot);
    await playGame(session, request);
    expect((await session.ask('history.page', { filter: {} })).entries).toHaveLength(3);
    expect(everyRow(session).moves.filter((row) => row.game_id === gameId)).toHaveLength(1);
  });
});

describe('stakes', () => {
  test('a lost card becomes a captive, and a win brings it home with a prize', async () => {
    const session = openSession();
    const { captured } = (await playBattleWith(session, 'pip', 'captured')).view.exchange;
    const afterLoss = (await session.ask('collection.get')).campaign;
    expect(afterLoss.owned).toHaveLength(6);
    expect(afterLoss.rivals.pip.captives).toEqual([captured]);

    const { prize } = (await playBattleWith(session, 'pip', 'freed')).view.exchange;
    const { campaign, cards } = await session.ask('collection.get');
    expect(campaign.owned).toEqual(expect.arrayContaining([captured, prize]));
    expect(cards[captured].wonFrom).toBeNull();
    expect(cards[prize]).toMatchObject({ wonFrom: 'pip', battles: 0 });
    expect(Object.values(cards).reduce((sum, { battles }) => sum + battles, 0)).toBe(6);
    expect((await session.ask('stats.get')).collection.map(({ value }) => value)).toEqual([7, 6, 7, 8]);
  });

  test('an exchange that is pending at a restart is still pending, and is done once', async () => {
    let session = openSession();
    const { game } = await dealBattle(session, 'pip', hasEvent('prize'));
    const { gameId, step, view } = await playOn(session, game, plainMove, (each) => each.view.phase === 'exchange');
    session = await restart(session);
    const take = { gameId, step, move: plainMove(view) };
    expect(await refusalOf(session.send('collection.setDeck', { deck: view.setup.deck }))).toBe('deck-frozen');
    await session.ask('game.move', take);
    expect(await refusalOf(session.send('game.move', take))).toBe('game-over');
    expect((await session.ask('collection.get')).campaign.owned).toHaveLength(8);
  });

  test('a locked rival can be neither fought nor practised against', async () => {
    const session = openSession();
    const rivalId = RIVALS[1].id;
    expect(await refusalOf(session.send('game.start', { ...BATTLE, rivalId }))).toBe('rival-locked');
    expect(await refusalOf(session.send('game.start', { ...BATTLE, rivalId, mode: 'practice', level: 'easy' }))).toBe(
      'rival-locked',
    );
  });

  test('conceding while the rival thinks wins the race', async () => {
    const session = openSession();
    const { gameId, step } = await stepOn(session, await session.ask('game.start', BATTLE));
    const thinking = refusalOf(session.send('game.advance', { gameId, step }));
    const conceded = await session.ask('game.move', { gameId, step, move: { type: 'concede' } });
    expect([conceded.outcome, await thinking]).toEqual(['loss', 'game-over']);
  });
});

describe('practice', () => {
  test('a typed seed gives the same game however it is spaced or cased', async () => {
    const session = openSession();
    const first = await playGame(session, { ...YAHTZEE, mode: 'practice', seed: 'Full House' });
    const second = await playGame(session, { ...YAHTZEE, mode: 'practice', seed: ' full  house ' });
    expect(second.view).toEqual(first.view);
    expect(first.seed).toBe(seedFromText('full house'));
  });

  test('undo takes back the move and the reply, also after a restart', async () => {
    let session = openSession();
    const start = await session.ask('game.start', { ...BATTLE, mode: 'practice', level: 'normal' });
    expect(await refusalOf(session.send('game.undo', { gameId: start.gameId, step: start.step }))).toBe(
      'nothing-to-undo',
    );
    const { gameId, step } = await stepOn(session, await stepOn(session, start));
    expect(await session.ask('game.undo', { gameId, step })).toMatchObject({ step: start.step, view: start.view });
    session = await restart(session);
    expect((await session.ask('game.resume', { kind: 'battle', mode: 'practice' })).view).toEqual(start.view);
  });

  test('it is marked in History and touches neither cards nor statistics', async () => {
    const session = openSession();
    const before = [await session.ask('stats.get'), await session.ask('collection.get')];
    for (let game = 0; game < 5; game++) await playGame(session, { ...BATTLE, mode: 'practice', level: 'easy' });
    await playGame(session, { ...BLACKJACK, mode: 'practice' });
    expect([await session.ask('stats.get'), await session.ask('collection.get')]).toEqual(before);
    const { entries } = await session.ask('history.page', { filter: {} });
    expect(entries.map(({ mode }) => mode)).toEqual(Array(6).fill('practice'));
  });
});

test('the daily challenge is the same for everyone, goes by the local date and counts once', async () => {
  const daily = { kind: 'gauntlet', mode: 'daily' };
  const clock = tickingClock('2027-03-01T23:50:00');
  const session = openSession(undefined, clock);
  const first = await session.ask('game.start', daily);
  const other = await openSession(undefined, tickingClock('2027-03-01T00:05:00')).ask('game.start', daily);
  expect(other.view).toEqual(first.view);
  const at = { gameId: first.gameId, step: first.step };
  expect(await refusalOf(session.send('coach.hint', at))).toBe('hint-not-allowed');
  expect(await refusalOf(session.send('game.undo', at))).toBe('undo-not-allowed');
  expect(await refusalOf(session.send('game.start', daily))).toBe('game-in-progress');

  await session.ask('game.move', { ...at, move: { type: 'abandon' } });
  expect((await session.ask('app.status')).player.daily).toMatchObject({ date: '2027-03-01', outcome: 'loss' });
  expect((await session.ask('collection.get')).campaign.owned).toHaveLength(7);
  expect(await session.ask('game.start', daily)).toMatchObject({ mode: 'practice', view: first.view });
  clock.set('2027-03-02T00:01:00');
  const next = await session.ask('game.start', daily);
  expect(next.mode).toBe('daily');
  expect(next.fingerprint).not.toBe(first.fingerprint);
});
