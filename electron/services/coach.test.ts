import { expect, test } from 'vitest';
import { isSound } from '@shared/coach/grades';
import { PLACES } from '@shared/yahtzee/model';
import { plainMove, playGame, playOn } from '../testing/autoplay';
import { CAREER_TIME, withCareerDatabase } from '../testing/career';
import { BATTLE, openSession, temporaryFolder, YAHTZEE } from '../testing/fixtures';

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
  expect(accuracy).toBeLessThan(0.5);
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
  expect(new Set(decided.map(({ weight }) => weight))).toEqual(new Set(['idle']));
  expect(reviews.reduce((sum, { accuracy }) => sum + accuracy, 0) / reviews.length).toBeLessThan(0.5);
});

test('only the errors that a guess would miss are listed as puzzles', async () => {
  const session = openSession();
  const seen = new Set();
  while (seen.size < 2) {
    const game = await playGame(session, BATTLE);
    const { moves } = await reviewOf(session, game);
    const listed = (await session.ask('puzzle.list')).puzzles.filter(({ gameId }) => gameId === game.gameId);
    expect(listed.map(({ step }) => step).reverse()).toEqual(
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
    seed: 'call 0',
  });
  const { moves, exact } = await reviewOf(session, game);
  expect(exact).toBe(false);
  expect(moves.map(({ played }) => played.type)).toContain('call');

  const { step, played, best } = moves.find(({ puzzle, best }) => puzzle && best.type === 'call');
  const answer = (move) => session.ask('puzzle.answer', { gameId: game.gameId, step, move });
  expect([await answer(played), await answer(best)]).toMatchObject([{ solved: false }, { solved: true }]);
});

test('a review owns up to an accuracy that the first release stored, and leaves it', async () => {
  const session = openSession(withCareerDatabase(temporaryFolder()), { now: () => CAREER_TIME });
  await session.ask('profile.switch', { profileId: 1 });
  const { accuracy, earlierAccuracy } = await session.ask('coach.review', { gameId: 20, from: 0 });
  expect([accuracy, earlierAccuracy]).toEqual([expect.closeTo(0.49), expect.closeTo(0.76)]);
  const { entries } = await session.ask('history.page', { filter: { kind: 'yahtzee' } });
  expect(entries).toContainEqual(expect.objectContaining({ gameId: 20, accuracy: earlierAccuracy }));

  const { gameId } = await playOn(session, await session.ask('game.resume', { kind: 'yahtzee', mode: 'regular' }));
  for (let time = 0; time < 2; time++)
    expect(await session.ask('coach.review', { gameId, from: 0 })).toMatchObject({ earlierAccuracy: null });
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
