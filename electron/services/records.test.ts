import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { SHARE } from '@shared/core/terms';
import { dealBattle, hasEvent, playBattleWith, rewriteGames } from '../testing/arrange';
import { playGame, playOn } from '../testing/autoplay';
import { BATTLE, BLACKJACK, EACH_GAME, everyRow, openSession, refusalOf, YAHTZEE } from '../testing/fixtures';
import { safeFileName } from './downloads';

test('History pages through every game once, newest first, under any filter', async () => {
  const session = openSession();
  const played = [];
  for (let game = 0; game < 27; game++) played.unshift(await playGame(session, game % 4 ? BLACKJACK : BATTLE));
  for (const filter of [
    {},
    { kind: 'blackjack' },
    { opponent: 'pip' },
    { kind: 'blackjack', outcome: 'loss' },
    { opponent: "' OR 1 --" },
  ]) {
    const listed = [];
    for (let page = { next: undefined }; page.next !== null; listed.push(...page.entries)) {
      page = await session.ask('history.page', { filter, before: page.next });
      expect(page.entries.length).toBeLessThanOrEqual(12);
    }
    const matches = (game) =>
      Object.entries(filter).every(([key, value]) => ({ ...game, opponent: game.view.setup?.rivalId })[key] === value);
    expect(listed.map(({ gameId }) => gameId)).toEqual(played.filter(matches).map(({ gameId }) => gameId));
  }
});

test.each([
  [BATTLE, 'concede'],
  [YAHTZEE, 'abandon'],
])('History and the replay say which game was given up: %j', async (request, type) => {
  const session = openSession();
  await playGame(session, request);
  const { gameId, step } = await session.ask('game.start', request);
  await session.ask('game.move', { gameId, step, move: { type } });
  await playGame(session, BLACKJACK);
  const { entries } = await session.ask('history.page', { filter: {} });
  expect(entries.map(({ conceded }) => conceded)).toEqual([false, true, false]);
  expect((await session.ask('history.replay', { gameId, reveal: false, from: 0 })).entry.conceded).toBe(true);
});

describe.each(EACH_GAME)('a finished $kind game', (request) => {
  test('replays to its last position', async () => {
    const session = openSession();
    const { gameId, view } = await playGame(session, request);
    const { frames, frameCount } = await session.ask('history.replay', { gameId, reveal: false, from: 0 });
    expect(frames).toHaveLength(frameCount);
    expect(frames.at(-1).view).toEqual(view);
    expect((await session.ask('history.replay', { gameId, reveal: false, from: 3 })).frames).toEqual(frames.slice(3));
  });

  test('is verified, but not once its seed or score is altered', async () => {
    const session = openSession();
    const { gameId, step } = await playGame(session, request);
    const other = await playGame(session, request);
    const verifyAfter = (change) => {
      rewriteGames(session.dataDir, `UPDATE games SET ${change} WHERE id = ${gameId}`);
      return session.ask('history.verify', { gameId });
    };
    expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: true, steps: step });
    expect(await verifyAfter('score_me = score_me + 1')).toEqual({ genuine: false, fault: 'result' });
    expect(await verifyAfter(`seed = '${other.seed}'`)).toEqual({ genuine: false, fault: 'fingerprint' });
    expect(await verifyAfter(`fingerprint = '${other.fingerprint}'`)).toMatchObject({ genuine: false, fault: 'draw' });
  });

  test('has a review that adds up, whose errors become puzzles', async () => {
    const session = openSession();
    let gameId, review, error;
    while (!error) {
      ({ gameId } = await playGame(session, request));
      review = await session.ask('coach.review', { gameId, from: 0 });
      error = review.rounds.flatMap(({ moves }) => moves).find(({ puzzle }) => puzzle);
    }
    for (const { start, skill, luck, outcome, moves } of review.rounds) {
      expect(start + skill + luck).toBeCloseTo(SHARE[outcome], 9);
      expect(skill).toBeCloseTo(
        moves.reduce((sum, move) => sum + move.playedShare - move.bestShare, 0),
        9,
      );
    }
    expect((await session.ask('stats.get')).accuracy[request.kind].at(-1).value).toBe(review.accuracy);

    const at = { gameId, step: error.step };
    const rows = everyRow(session);
    expect((await session.ask('coach.advice', at)).choices[0]).toEqual({ move: error.best, share: error.bestShare });
    expect(everyRow(session)).toEqual(rows);

    const { unsolved } = await session.ask('puzzle.list');
    expect(await session.ask('puzzle.open', at)).toMatchObject({
      view: error.view,
      played: error.played,
      solved: false,
    });
    expect(await session.ask('puzzle.answer', { ...at, move: error.played })).toMatchObject({
      solved: false,
      grade: error.grade,
    });
    expect(await session.ask('puzzle.answer', { ...at, move: error.best })).toMatchObject({
      solved: true,
      grade: 'best',
    });
    expect((await session.ask('puzzle.list')).unsolved).toBe(unsolved - 1);
  });
});

test('a Blackjack hand can be reviewed at once, but not the hand in play', async () => {
  const session = openSession();
  const game = await playOn(
    session,
    await session.ask('game.start', BLACKJACK),
    undefined,
    ({ view }) => view.handNumber === 2 && view.phase === 'player',
  );
  const review = await session.ask('coach.review', { gameId: game.gameId, from: 'last-round' });
  expect(review).toMatchObject({ roundCount: 1, seed: null, assisted: false, exact: true });
  expect(await refusalOf(session.send('puzzle.open', { gameId: game.gameId, step: game.step }))).toBe('not-found');
});

test('an assisted win keeps its card and ladder win, but earns no achievement, streak or accuracy', async () => {
  const session = openSession();
  const { game } = await dealBattle(session, 'pip', hasEvent('prize'));
  expect((await session.ask('coach.hint', { gameId: game.gameId, step: game.step })).choices).toHaveLength(60);
  expect(await playOn(session, game)).toMatchObject({ assisted: true, outcome: 'win', achievements: [] });
  await session.ask('coach.review', { gameId: game.gameId, from: 0 });

  const { campaign } = await session.ask('collection.get');
  expect([campaign.owned.length, campaign.rivals.pip.wins]).toEqual([8, 1]);
  expect(await session.ask('stats.get')).toMatchObject({
    variants: {
      classic: {
        results: [
          { wins: 1, streak: 0 },
          { wins: 1, streak: 0 },
        ],
      },
    },
    accuracy: { battle: [] },
  });
  expect((await playBattleWith(session, 'pip', 'prize')).achievements).toContain('first-win');
  expect((await playBattleWith(session, 'pip', 'prize')).achievements).not.toContain('first-win');
  await playBattleWith(session, 'pip', 'captured');
  expect((await session.ask('stats.get')).variants.classic.results[0]).toMatchObject({
    wins: 3,
    losses: 1,
    streak: 0,
    bestStreak: 2,
  });
});

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['<b>x</b>', '<b>x</b>'],
  ['Zoë, "the" 2nd;=1', 'Zoë, "the" 2nd;=1'],
])('the profile %s stays text in the CSV', async (name, cell) => {
  const session = openSession();
  await session.ask('profile.rename', { profileId: 1, name });
  const { view } = await playGame(session, YAHTZEE);
  await playGame(session, BLACKJACK);
  const download = await session.ask('history.exportCsv', {
    filter: { kind: 'yahtzee' },
    locale: 'en',
    language: 'en',
  });
  const bytes = Buffer.concat(await session.backend.openDownload(download.token).body.toArray());
  expect(bytes.toString()).toMatch(/^\uFEFFProfile,[^\n]*\r\n[^\n]*\r\n$/);
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    { Profile: cell, Game: 'Yahtzee Lite', 'Your score': String(view.cards.me.total) },
  ]);
  expect(session.backend.openDownload(download.token)).toBeNull();
});

test('a name cannot turn a file name into a path or a header', () => {
  expect(safeFileName(['../..\\Zoë\r\n"x": <y>', '2027-01-02'], 'json')).toBe('trilane-Zoë-x-y-2027-01-02.json');
});
