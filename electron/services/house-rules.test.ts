import { expect, test, vi } from 'vitest';
import { houseRulesOf } from '@shared/battle/campaign/houses';
import { stakesSetup } from '@shared/battle/campaign/setups';
import { byStrength, strengthOf } from '@shared/battle/content/card';
import { meanOf } from '@shared/core/numbers';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS, starsOf } from '@shared/battle/content/rivals';
import { battle } from '@shared/battle/definition';
import { underRules } from '@shared/battle/rules/table';
import { ok } from '@shared/core/result';
import { changeCampaign, dealBattle, hasEvent } from '../testing/arrange';
import { findGame, playOn, stepOn } from '../testing/autoplay';
import { everyRow, openSession, refusalOf, restart } from '../testing/fixtures';

const HOUSE = { kind: 'battle', mode: 'regular', rivalId: 'pip', houseRules: true };

function pastPip(change = {}) {
  const session = openSession();
  const pip = { wins: 2, ties: 0, captives: [] };
  changeCampaign(session.dataDir, (campaign) => ({ ...campaign, rivals: { ...campaign.rivals, pip }, ...change }));
  return session;
}

const starsIn = async (session) => starsOf((await session.ask('collection.get')).campaign.rivals.pip);
const play = async (session, outcome, houseRules) =>
  playOn(
    session,
    (await dealBattle(session, 'pip', ({ view }) => view.outcome === outcome, undefined, houseRules)).game,
  );

test('each rival has rules of its own, always with Reserves', () => {
  const rules = RIVALS.map(({ id }) => houseRulesOf(id));
  expect(rules.filter((some) => some.includes('reserves') && !some.includes('open'))).toHaveLength(RIVALS.length);
  expect(new Set(rules.map(String)).size).toBe(RIVALS.length);
});

test('the rules arrive gently, and each house has one against ties', () => {
  const met = new Set(houseRulesOf(RIVALS[0].id));
  expect([...met]).toEqual(['reserves', 'showdown']);
  RIVALS.forEach(({ id }, rung) => {
    const rules = houseRulesOf(id);
    expect(rules.filter((rule) => !met.has(rule)).length, id).toBeLessThanOrEqual(1);
    expect(rules.includes('showdown') || rules.includes('long-reach'), id).toBe(true);
    for (const rule of rules) met.add(rule);
    if (rung === 3) expect(met).toContain('talents');
  });
});

test.each([
  ['pip', 0, 'rival-unbeaten'],
  ['marla', 1, 'rival-unbeaten'],
  ['bram', 1, 'rival-locked'],
])('%s refuses them after %i rivals', async (rivalId, count, refusal) => {
  const session = count > 0 ? pastPip() : openSession();
  const before = everyRow(session);
  expect(await refusalOf(session.send('game.start', { ...HOUSE, rivalId }))).toBe(refusal);
  expect(everyRow(session)).toEqual(before);
});

test('the third rival offers them at once, for its stars and its gift, and the third star comes last', async () => {
  const session = pastPip({ opened: ['bram'] });
  const results = [];
  for (let wins = 0; wins < 3; wins++) {
    const { game } = await dealBattle(session, 'bram', ({ view }) => view.outcome === 'win', undefined, true);
    const { scored, gift } = (await playOn(session, game)).view.exchange;
    results.push([starsOf(scored.after), scored.opened, gift !== null]);
  }
  expect(results).toEqual([
    [1, null, false],
    [2, 'wren', true],
    [3, null, false],
  ]);
});

test('a battle begun under an earlier list of house rules resumes, earns its star, verifies and imports', async () => {
  let session = pastPip();
  const { setUp } = battle;
  const earlier = vi.spyOn(battle, 'setUp').mockImplementation((request, saved) => {
    const { value } = setUp({ ...request, houseRules: false }, saved);
    return ok(underRules(value, ['reserves', 'reverse']));
  });
  const { campaign } = await session.ask('collection.get');
  const setup = underRules(stakesSetup(campaign, 'pip'), ['reserves', 'reverse']);
  session.nextSeeds.push(findGame('battle', setup, ({ view }) => view.outcome === 'win').seed);
  await session.ask('game.start', HOUSE);
  earlier.mockRestore();

  session = await restart(session);
  const { gameId, view } = await playOn(session, await session.ask('game.resume', { kind: 'battle', mode: 'regular' }));
  expect([view.setup.tableRules, await starsIn(session)]).toEqual([['reserves', 'reverse'], 3]);
  expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: true });
  const { value: copy } = await session.upload(Buffer.from(await session.exported()));
  expect(copy).toMatchObject({ gamesLeftOut: 0, faults: [] });
});

test('only a win under them earns the third star, which is kept', async () => {
  let session = pastPip();
  await play(session, 'win', false);
  await play(session, 'loss', true);
  expect(await starsIn(session)).toBe(2);

  const { view } = await play(session, 'win', true);
  expect(view.setup.tableRules).toEqual(['reserves', 'showdown']);
  expect([view.exchange.scored.before, view.exchange.scored.after].map(starsOf)).toEqual([2, 3]);
  const later = await play(session, 'loss', false);
  expect(starsOf(later.view.exchange.scored.after)).toBe(3);

  const { classic, ...others } = (await session.ask('stats.get')).variants;
  expect([classic.results[0], others]).toEqual([expect.objectContaining({ wins: 2, ties: 0, losses: 2 }), {}]);

  session = await restart(session);
  expect(await starsIn(session)).toBe(3);
  const { value: copy } = await session.upload(Buffer.from(await session.exported()));
  await session.ask('profile.switch', { profileId: copy.profile.profileId });
  expect(await starsIn(session)).toBe(3);
});

test('they share the one slot for stakes, and move cards as Classic does', async () => {
  const session = pastPip();
  const { game } = await dealBattle(session, 'pip', hasEvent('captured'), undefined, true);
  expect(await refusalOf(session.send('game.start', { ...HOUSE, houseRules: false }))).toBe('game-in-progress');
  const { view } = await playOn(session, game);
  expect((await session.ask('collection.get')).campaign.rivals.pip.captives).toEqual([view.exchange.captured]);
});

test.each([1, 2])('conceding after %i lineups puts the two reserves at stake too', async (lineups) => {
  const session = pastPip({ owned: FULL_DECK.filter(({ tier }) => tier >= 3).map(({ id }) => id) });
  let game = await session.ask('game.start', HOUSE);
  const wanted = game.view.hand.filter(({ id }) => !RIVALS[0].deck.includes(id)).sort(byStrength)[0];
  const lineup = game.view.hand.flatMap(({ id }) => (id === wanted.id ? [] : id)).slice(0, 3);
  for (let placed = 0; placed < lineups; placed++)
    game = await stepOn(session, game, () => ({ type: 'place', lineup }));
  const { view } = await session.ask('game.move', { gameId: game.gameId, step: game.step, move: { type: 'concede' } });
  expect(view.exchange.captured).toBe(wanted.id);
});

test('the deck suggested for Reverse is a weak one', async () => {
  const session = pastPip({ owned: FULL_DECK.map(({ id }) => id) });
  const strengths = async (houseRules) =>
    (await session.ask('collection.suggestDeck', { rivalId: 'quill', houseRules })).map(cardById).map(strengthOf);
  // A talent can earn a strong card its place there, so it goes by the mean: more than a tier below the weakest.
  expect(meanOf(await strengths(true))).toBeLessThan(Math.min(...(await strengths(false))) - 3);
});
