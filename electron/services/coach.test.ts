import { expect, test } from 'vitest';
import { totalOf } from '@shared/blackjack/cards';
import { isSound } from '@shared/coach/grades';
import { PLACES } from '@shared/yahtzee/model';
import { plainMove, playGame, playOn } from '../testing/autoplay';
import { CAREER_TIME, withCareerDatabase } from '../testing/career';
import { BATTLE, BLACKJACK, openSession, temporaryFolder, YAHTZEE } from '../testing/fixtures';

const reviewOf = async (session, { gameId }) => {
  const review = await session.ask('coach.review', { gameId, from: 0 });
  return { ...review, ...review.rounds[0] };
};

test('a hint is against the level of the game, whoever the rival', async () => {
  const session = openSession();
  const shares = new Set();
  for (const level of ['easy', 'normal']) {
    const game = await session.ask('game.start', { ...BATTLE, mode: 'practice', level, seed: 'one deal' });
    const { exact, choices } = await session.ask('coach.hint', { gameId: game.gameId, step: game.step });
    expect(exact).toBe(true);
    shares.add(choices[0].share);
    await session.ask('game.move', { gameId: game.gameId, step: game.step, move: { type: 'concede' } });
  }
  expect(shares.size).toBe(2);
});

test.each([
  ['before the first roll', ({ view }) => view.round === 1, null],
  ['between turns', ({ view }) => view.round === 2 && view.legal.includes('roll'), null],
  ['in place of a choice', ({ view }) => view.round === 2 && view.legal.includes('reroll'), { type: 'reroll' }],
])('giving up %s is a listed move, which throws away all that was left', async (_, when, best) => {
  const session = openSession();
  const game = await playOn(session, await session.ask('game.start', YAHTZEE), undefined, when);
  await session.ask('game.move', { gameId: game.gameId, step: game.step, move: { type: 'abandon' } });
  const { moves, skill, accuracy } = await reviewOf(session, game);
  expect(moves.at(-1)).toMatchObject({
    played: { type: 'abandon' },
    best,
    playedShare: 0,
    grade: 'blunder',
    gaveUp: true,
  });
  expect(skill).toBeCloseTo(
    moves.reduce((sum, move) => sum + move.playedShare - move.bestShare, 0),
    9,
  );
  expect(accuracy ?? 0).toBeLessThan(0.5);
  const { puzzles } = await session.ask('puzzle.list');
  expect(puzzles.map(({ step }) => step)).not.toContain(game.step);
});

test('rolling all five dice every time earns no praise, least of all once the game is lost', async () => {
  const session = openSession();
  const rollAll = (view) => (view.legal.includes('reroll') ? { type: 'reroll', places: PLACES } : plainMove(view));
  const reviews = [];
  while (reviews.length < 6) reviews.push(await reviewOf(session, await playGame(session, YAHTZEE, rollAll)));
  const moves = reviews.flatMap((review) => review.moves);
  const decided = moves.filter(({ bestShare }) => bestShare < 0.02);
  expect(decided.length).toBeGreaterThan(0);
  expect(decided.map(({ weight }) => weight)).not.toContain('mattered');
  expect(reviews.reduce((sum, { accuracy }) => sum + accuracy, 0) / reviews.length).toBeLessThan(0.5);
});

test('only the errors that a guess would miss are listed as puzzles', async () => {
  const session = openSession();
  const seen = new Set();
  while (seen.size < 2) {
    const game = await playGame(session, BATTLE);
    const { moves } = await reviewOf(session, game);
    const listed = (await session.ask('puzzle.list')).puzzles.filter(({ gameId }) => gameId === game.gameId);
    expect(listed.map(({ step }) => step).sort((a, b) => a - b)).toEqual(
      moves.filter(({ puzzle }) => puzzle).map(({ step }) => step),
    );
    for (const { grade, puzzle } of moves) if (!isSound(grade)) seen.add(puzzle);
  }
});

test('under Reserves a review grades calls too, and a call can be the answer to a puzzle', async () => {
  const session = openSession();
  const game = await playGame(session, {
    ...BATTLE,
    mode: 'practice',
    level: 'normal',
    rules: ['reserves', 'herald'],
    seed: 'call 1',
  });
  const { moves, exact } = await reviewOf(session, game);
  expect(exact).toBe(false);
  expect(moves.map(({ played }) => played.type)).toContain('call');

  const { step, played, best } = moves.find(({ puzzle, best }) => puzzle && best.type === 'call');
  const answer = (move) => session.ask('puzzle.answer', { gameId: game.gameId, step, move });
  expect([await answer(played), await answer(best)]).toMatchObject([{ solved: false }, { solved: true }]);
});

test.each([
  [YAHTZEE, 'abandon'],
  [BATTLE, 'concede'],
])('a game given up before any choice is a loss with no accuracy: %j', async (request, type) => {
  const session = openSession();
  const { gameId } = await playGame(session, request, () => ({ type }));
  expect((await reviewOf(session, { gameId })).accuracy).toBeNull();
  expect((await session.ask('history.page', { filter: {} })).entries).toMatchObject([
    { outcome: 'loss', accuracy: null },
  ]);
});

test.each([{}, { variant: 'casino', decks: 6 }])('no Blackjack puzzle answers itself: %j', async (table) => {
  const session = openSession();
  const cardsIn = (view) => view.player ?? view.hands[view.active].cards;
  // Stays on anything low, and hits anything high.
  const perverse = (view) => {
    if (view.phase === 'player') return { type: totalOf(cardsIn(view)).total < 17 ? 'stay' : 'hit' };
    if (view.handNumber >= 40) return { type: 'leave' };
    return 'bank' in view ? { type: 'bet', amount: 10 } : { type: 'deal' };
  };
  const { rounds } = await reviewOf(session, await playGame(session, { ...BLACKJACK, ...table }, perverse));
  const puzzles = rounds.flatMap(({ moves }) => moves).filter(({ puzzle }) => puzzle);
  const asked = puzzles.map(({ view, best }) => {
    const { total, soft } = totalOf(cardsIn(view));
    return `${best.type} on ${soft ? 'soft' : 'hard'} ${total}`;
  });
  expect(asked.length).toBeGreaterThan(0);
  expect(asked.filter((each) => /hit on hard (\d|10|11)$|stay on (hard 1[789]|\w+ 2\d)/.test(each))).toEqual([]);
});

test('puzzles are served gravest first, go round from any of them, and put the solved last', async () => {
  const session = openSession(withCareerDatabase(temporaryFolder()), { now: () => CAREER_TIME });
  await session.ask('profile.switch', { profileId: 1 });
  const unsolved = async (after?: number) =>
    (await session.ask('puzzle.list', { after })).puzzles.filter(({ solved }) => !solved);
  const all = await unsolved();
  const gravity = all.map(({ grade }) => ['inaccuracy', 'mistake', 'blunder'].indexOf(grade));
  expect(new Set(gravity).size).toBeGreaterThan(1);
  expect(gravity).toEqual(gravity.toSorted((a, b) => b - a));
  for (const [at, { puzzleId }] of all.entries()) {
    expect(await unsolved(puzzleId)).toEqual([...all.slice(at + 1), ...all.slice(0, at + 1)]);
  }
  const { gameId, step } = all[0];
  const [{ move }] = (await session.ask('coach.advice', { gameId, step })).choices;
  await session.ask('puzzle.answer', { gameId, step, move });
  expect((await session.ask('puzzle.list')).puzzles[0]).toEqual(all[1]);
});

test('every puzzle that the first release stored can still be solved', async () => {
  const session = openSession(withCareerDatabase(temporaryFolder()), { now: () => CAREER_TIME });
  await session.ask('profile.switch', { profileId: 1 });
  const { puzzles } = await session.ask('puzzle.list');
  expect(new Set(puzzles.map(({ kind }) => kind)).size).toBe(3);
  for (const { gameId, step } of puzzles) {
    const [{ move }] = (await session.ask('coach.advice', { gameId, step })).choices;
    expect(await session.ask('puzzle.answer', { gameId, step, move })).toMatchObject({ solved: true });
  }
  expect((await session.ask('puzzle.list')).unsolved).toBe(0);
});
