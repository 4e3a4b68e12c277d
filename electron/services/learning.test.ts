import { describe, expect, test } from 'vitest';
import { cardFor } from '@shared/battle/campaign/rewards';
import { FIRST_BATTLE_START } from '@shared/battle/campaign/setups';
import { STARTER_CARDS } from '@shared/battle/content/catalog';
import { CHAPTERS, type Lesson } from '@shared/battle/lessons/lessons';
import { unwrap } from '@shared/core/result';
import { playGame, playOn, stepOn } from '../testing/autoplay';
import { BATTLE, everyRow, openSession, refusalOf } from '../testing/fixtures';
import type { Session } from '../testing/session';

const campaignIn = async (session: Session) => (await session.ask('collection.get')).campaign;
const solve = (session: Session, { id, answer }: Lesson) =>
  session.ask('lesson.answer', { lessonId: id, move: answer });

async function skipFirstBattle(session: Session) {
  const { gameId, step } = await session.ask('game.start', FIRST_BATTLE_START);
  return session.ask('game.move', { gameId, step, move: { type: 'skip' } });
}

describe('the first battle', () => {
  test.each([
    ['played', (session: Session) => playGame(session, FIRST_BATTLE_START)],
    ['skipped', skipFirstBattle],
  ])('%s, pays its prize once, counts in no statistics, verifies, and is not graded', async (_, finish) => {
    const session = openSession();
    const prize = cardFor(await campaignIn(session), 'first-battle');
    const before = await session.ask('stats.get');
    for (let time = 0; time < 2; time++) {
      const { gameId, outcome, achievements } = await finish(session);
      expect([outcome, achievements]).toEqual(['win', []]);
      const { owned, paid, rivals } = await campaignIn(session);
      expect(owned.toSorted()).toEqual([...STARTER_CARDS, prize].toSorted());
      expect(paid).toEqual({ 'first-battle': prize });
      expect(rivals.pip.wins).toBe(0);
      expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: true });
      expect((await session.ask('history.replay', { gameId, reveal: true, from: 0 })).frames.length).toBeGreaterThan(8);
      expect(await session.ask('coach.review', { gameId, from: 0 })).toMatchObject({ rounds: [{ moves: [] }] });
    }
    expect({ ...(await session.ask('stats.get')), collection: [] }).toEqual({ ...before, collection: [] });
  });

  test('has a slot of its own, and its prize waits for a battle for stakes to end', async () => {
    const session = openSession();
    const forStakes = await session.ask('game.start', BATTLE);
    expect(forStakes).toMatchObject({ variant: 'classic', view: { setup: { stakes: { owned: expect.any(Array) } } } });
    await session.ask('game.start', { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' });
    await playGame(session, FIRST_BATTLE_START);
    expect(await campaignIn(session)).toMatchObject({ earned: ['first-battle'], owned: STARTER_CARDS.toSorted() });
    await playOn(session, forStakes);
    const { owned, paid } = await campaignIn(session);
    expect(owned).toContain(paid['first-battle']);
  });

  test('is exported and imported, finished or half played', async () => {
    const session = openSession();
    await skipFirstBattle(session);
    const { view } = await stepOn(session, await session.ask('game.start', FIRST_BATTLE_START));
    const other = openSession();
    const { profileId } = unwrap(await other.upload(Buffer.from(await session.exported()))).profile;
    await other.ask('profile.switch', { profileId });
    const resumed = await other.ask('game.resume', FIRST_BATTLE_START);
    expect(resumed.view).toEqual(view);
    expect((await playOn(other, resumed)).outcome).toBe('win');
    expect(await campaignIn(other)).toEqual(await campaignIn(session));
  });

  test.each([{ mode: 'regular' }, { rivalId: 'pip' }, { variant: 'second-battle' }])(
    'is not started with %j',
    async (change) => {
      const reply = await openSession().send('game.start', { ...FIRST_BATTLE_START, ...change });
      expect(reply).toMatchObject({ ok: false, refusal: { code: 'malformed-request' } });
    },
  );
});

describe('lessons', () => {
  const { lessons } = CHAPTERS[0];

  test('a chapter pays its card with its last lesson, once', async () => {
    const session = openSession();
    const card = cardFor(await campaignIn(session), 'chapter/1');
    for (const lesson of lessons.slice(1)) expect((await solve(session, lesson)).campaign.paid).toEqual({});
    const { correct, campaign } = await solve(session, lessons[0]);
    expect([correct, campaign.paid]).toEqual([true, { 'chapter/1': card }]);
    expect(campaign.owned).toContain(card);
    expect((await solve(session, lessons[0])).campaign).toEqual(campaign);
    expect(await campaignIn(session)).toEqual(campaign);
  });

  test('the card waits for a battle for stakes to end', async () => {
    const session = openSession();
    const forStakes = await session.ask('game.start', BATTLE);
    for (const lesson of lessons) await solve(session, lesson);
    expect(await campaignIn(session)).toMatchObject({ earned: ['chapter/1'], owned: STARTER_CARDS.toSorted() });
    await playOn(session, forStakes);
    const { owned, paid } = await campaignIn(session);
    expect(owned).toContain(paid['chapter/1']);
  });

  test('a wrong answer and a bad request change nothing', async () => {
    const session = openSession();
    const before = everyRow(session);
    const ask = (move: object, lessonId = lessons[0].id) =>
      session.send('lesson.answer', { lessonId, move: { type: 'attack', ...move } });
    expect(unwrap(await ask({ from: 'left', to: 'left' })).correct).toBe(false);
    expect(await refusalOf(ask({ from: 'right', to: 'center' }))).toBe('illegal-move');
    expect(await refusalOf(ask(lessons[0].answer, 'constructor'))).toBe('not-found');
    expect(unwrap(await ask({ type: 'call', card: 'deep-delver', lane: 'right' }, 'over-here')).correct).toBe(false);
    expect(await refusalOf(ask({ type: 'call', card: 'bold-acorn', lane: 'right' }))).toBe('illegal-move');
    expect(await refusalOf(ask({ type: 'concede' }))).toBe('malformed-request');
    expect(await refusalOf(ask({ from: 'up', to: 'left' }))).toBe('malformed-request');
    expect(everyRow(session)).toEqual(before);
  });
});
