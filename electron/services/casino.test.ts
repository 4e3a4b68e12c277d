import { expect, test, vi } from 'vitest';
import { withDatabase } from '../testing/arrange';
import { audit, contentsOf } from '../testing/audit';
import { findGame, plainMove, playGame, playOn, stepOn } from '../testing/autoplay';
import { BLACKJACK, openSession } from '../testing/fixtures';
import { inlineThread } from '../testing/session';

const CASINO = { kind: 'blackjack', mode: 'regular', variant: 'casino', decks: 1 };
const SLOT = { kind: 'blackjack', mode: 'regular', variant: 'casino' };
const at = ({ gameId, step }) => ({ gameId, step });

/** Splits and doubles whenever it may, for the most chips that it can. */
const bold = (view) =>
  view.phase === 'player'
    ? { type: view.legalMoves.length > 2 ? view.legalMoves.at(-1) : 'stay' }
    : view.bank >= 200 && view.handNumber < 8
      ? { type: 'bet', amount: 200 }
      : plainMove(view);

function dealBold(session, wanted) {
  const setup = { variant: 'casino', decks: 1, bank: 1000 };
  session.nextSeeds.push(findGame('blackjack', setup, ({ events }) => events.some(wanted), bold).seed);
}

test('the bank follows regular games through a refill, and practice and the first table leave it alone', async () => {
  const session = openSession();
  dealBold(session, ({ type }) => type === 'refilled');
  const { view } = await playGame(session, CASINO, bold);
  const bank = await session.ask('casino.bank');
  expect(bank).toMatchObject({ chips: view.bank, refills: 1, trail: { length: 8 } });

  const practice = await session.ask('game.start', { ...CASINO, mode: 'practice' });
  expect(practice.view.bank).toBe(1000);
  const undone = await session.ask('game.undo', at(await stepOn(session, practice, bold)));
  expect(undone.view).toEqual(practice.view);
  await playOn(session, undone, bold);
  await playGame(session, BLACKJACK);
  expect(await session.ask('casino.bank')).toEqual(bank);
  expect((await session.ask('game.start', CASINO)).view.bank).toBe(view.bank);
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('a bad bet is refused with its reason, and changes nothing', async () => {
  const session = openSession();
  dealBold(session, ({ type, bank }) => type === 'paid' && bank < 200);
  const game = await playOn(
    session,
    await session.ask('game.start', CASINO),
    bold,
    ({ view }) => view.phase === 'betting' && view.bank < 200,
  );
  const before = withDatabase(session.dataDir, contentsOf);
  for (const [amount, code] of [
    [210, 'bet-out-of-range'],
    [25, 'bet-out-of-range'],
    [200, 'bet-beyond-bank'],
  ]) {
    expect(await session.send('game.move', { ...at(game), move: { type: 'bet', amount } })).toEqual({
      ok: false,
      refusal: { code },
    });
  }
  expect(withDatabase(session.dataDir, contentsOf)).toEqual(before);
});

test('a table is left without a record before the first bet, and never after it', async () => {
  const session = openSession();
  const game = await session.ask('game.start', CASINO);
  expect((await session.send('game.move', { ...at(game), move: { type: 'leave' } })).refusal.code).toBe('illegal-move');
  await session.ask('game.withdraw', SLOT);
  expect(await session.ask('game.resume', SLOT)).toBeNull();
  expect((await session.ask('history.page', { filter: {} })).entries).toEqual([]);

  await stepOn(session, await session.ask('game.start', CASINO), bold);
  await session.ask('game.start', BLACKJACK);
  for (const slot of [SLOT, { kind: 'blackjack', mode: 'regular' }]) {
    expect((await session.send('game.withdraw', slot)).refusal.code).toBe('game-in-progress');
  }
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('a refill is kept, though a visit with no bet is no game', async () => {
  const session = openSession();
  dealBold(session, ({ type }) => type === 'refilled');
  await playGame(session, CASINO, (view) => (view.legalMoves.includes('refill') ? { type: 'leave' } : bold(view)));
  const refilled = await stepOn(session, await session.ask('game.start', CASINO), () => ({ type: 'refill' }));
  expect((await session.send('game.withdraw', SLOT)).refusal.code).toBe('game-in-progress');
  const records = () =>
    Promise.all([session.ask('history.page', { filter: {} }), session.ask('stats.get'), session.ask('profile.list')]);
  const before = await records();
  const left = await session.ask('game.move', { ...at(refilled), move: { type: 'leave' } });
  expect(await records()).toEqual(before);
  expect(left.reviewable).toBe(false);
  expect(await session.ask('casino.bank')).toMatchObject({ chips: 1000, refills: 1 });
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('accuracy is the part of the chips at stake that was kept, whatever the bets', async () => {
  const session = openSession();
  const policy = (view) => {
    if (view.phase === 'player') return { type: view.bet === 10 ? 'stay' : 'hit' };
    return view.handNumber < 12 ? { type: 'bet', amount: view.handNumber < 10 ? 10 : 200 } : { type: 'leave' };
  };
  const { gameId } = await playGame(session, CASINO, policy);
  const { rounds, accuracy } = await session.ask('coach.review', { gameId, from: 0 });
  let [staked, kept] = [0, 0];
  for (const { step, playedShare } of rounds
    .flatMap(({ moves }) => moves)
    .filter(({ weight }) => weight === 'mattered')) {
    const chips = (await session.ask('coach.advice', { gameId, step })).choices.map(({ share }) => share);
    staked += Math.max(...chips) - Math.min(...chips);
    kept += playedShare - Math.min(...chips);
  }
  expect(accuracy).toBeCloseTo(kept / staked, 9);
});

test('a game with a split is verified, reviewed, puzzled over and counted in chips', async () => {
  const session = openSession();
  dealBold(session, ({ play }) => play === 'split');
  const { gameId, view } = await playGame(session, CASINO, bold);
  expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: true });
  const [{ score, variant }] = (await session.ask('history.page', { filter: {} })).entries;
  expect([variant, score.me - score.them]).toEqual(['casino', view.gain]);

  const { unit, rounds } = await session.ask('coach.review', { gameId, from: 0 });
  expect([unit, rounds.reduce((sum, { worth }) => sum + worth, 0)]).toEqual(['chips', view.gain]);
  const error = rounds.flatMap(({ moves }) => moves).find(({ puzzle }) => puzzle);
  expect((await session.ask('puzzle.list')).puzzles.map(({ step }) => step)).toContain(error.step);
  const verdict = await session.ask('puzzle.answer', { gameId, step: error.step, move: error.best });
  expect(verdict).toMatchObject({ solved: true, share: error.bestShare });

  const { variants } = await session.ask('stats.get');
  expect(variants.classic.results).toEqual([]);
  expect(variants.casino.tallies.blackjack).toMatchObject({ hands: 8, 'chips.won': score.me });

  const { trail } = await session.ask('casino.weigh');
  expect(trail[0].expected).toBeCloseTo(200 * 0.001540634 + rounds[0].skill);
  expect(trail.map(({ expected }) => typeof expected)).toEqual(Array(8).fill('number'));
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('the edge and the chart count as a hint, and the chart of a fresh shoe away from the table does not', async () => {
  const session = openSession();
  const game = await session.ask('game.start', CASINO);
  const fresh = await session.ask('casino.freshShoe', { decks: 1 });
  expect((await session.ask('game.resume', SLOT)).assisted).toBe(false);
  expect((await session.ask('coach.hint', { ...at(game), inDepth: true })).insight.shoe).toEqual(fresh);
  expect((await session.ask('game.resume', SLOT)).assisted).toBe(true);
});

test('the coach works out the fresh shoe whenever the table opens', async () => {
  const run = vi.fn(inlineThread.run);
  const session = openSession(undefined, { worksInBackground: true, openThread: () => ({ ...inlineThread, run }) });
  await session.ask('game.start', BLACKJACK);
  await session.ask('game.start', CASINO);
  await session.ask('game.resume', SLOT);
  const studied = run.mock.calls.flatMap(([job, decks]) => (job === 'freshShoe' ? decks : []));
  expect(studied).toEqual([1, 1]);
});

test('chips do not earn the achievement for hands', async () => {
  const session = openSession();
  const setup = { variant: 'casino', decks: 1, bank: 1000 };
  const once = (view) => (view.phase === 'betting' && view.handNumber > 0 ? { type: 'leave' } : plainMove(view));
  session.nextSeeds.push(findGame('blackjack', setup, ({ view }) => view.gain === 15, once).seed);
  expect((await playGame(session, CASINO, once)).achievements).toEqual(['natural']);
});

test('each profile has drill questions of its own', async () => {
  let time = Date.now();
  const session = openSession(undefined, { now: () => time++ });
  const questions = async () => [
    await session.ask('drill.next', { drill: 'running', decks: 2 }),
    await session.ask('drill.next', { drill: 'strategy', decks: 2 }),
  ];
  const first = await questions();
  expect(await questions()).toEqual(first);
  const { profileId } = await session.ask('profile.create', { name: 'Second' });
  await session.ask('profile.switch', { profileId });
  expect(await questions()).not.toEqual(first);
});

test('an export carries the bank, the drills and a game in mid-split, and its import leaves out a sitting with other chips', async () => {
  const session = openSession();
  const drill = { drill: 'running', decks: 2 };
  const answer = { ...drill, asked: 0, answer: 99 };
  expect((await session.ask('drill.answer', answer)).next).toMatchObject({ asked: 1, right: 0, missedCount: 1 });
  expect((await session.send('drill.answer', answer)).refusal.code).toBe('stale-move');
  dealBold(session, ({ play, situation }) => play === 'split' && situation.player[0] > 1);
  await playOn(
    session,
    await session.ask('game.start', CASINO),
    bold,
    ({ view }) => view.phase === 'player' && view.hands.length > 1,
  );
  const state = async () => [
    await session.ask('casino.bank'),
    await session.ask('drill.next', drill),
    (await session.ask('game.resume', SLOT)).view,
  ];
  const before = await state();

  const file = JSON.parse(await session.exported());
  const { value } = await session.upload(Buffer.from(JSON.stringify(file)));
  await session.ask('profile.switch', { profileId: value.profile.profileId });
  expect(await state()).toEqual(before);

  file.profile.bank.chips += 500;
  expect((await session.upload(Buffer.from(JSON.stringify(file)))).value).toMatchObject({
    gamesLeftOut: 1,
    faults: [{ problem: 'stakes' }],
  });
});
