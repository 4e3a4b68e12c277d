import { expect, test } from 'vitest';
import { houseRulesOf } from '@shared/battle/campaign/houses';
import { byStrength, strengthOf } from '@shared/battle/content/card';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS, starsOf } from '@shared/battle/content/rivals';
import { changeCampaign, dealBattle, hasEvent } from '../testing/arrange';
import { playOn, stepOn } from '../testing/autoplay';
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

test('a rival that is not beaten refuses them', async () => {
  const session = openSession();
  const before = everyRow(session);
  expect(await refusalOf(session.send('game.start', HOUSE))).toBe('rival-unbeaten');
  expect(everyRow(session)).toEqual(before);
});

test('only a win under them earns the third star, which is kept', async () => {
  let session = pastPip();
  await play(session, 'win', false);
  await play(session, 'tie', true);
  await play(session, 'loss', true);
  expect(await starsIn(session)).toBe(2);

  const { view } = await play(session, 'win', true);
  expect(view.setup.tableRules).toEqual(['reserves', 'reverse']);
  expect([view.exchange.scored.before, view.exchange.scored.after].map(starsOf)).toEqual([2, 3]);
  const later = await play(session, 'loss', false);
  expect(starsOf(later.view.exchange.scored.after)).toBe(3);

  const { classic, ...others } = (await session.ask('stats.get')).variants;
  expect([classic.results[0], others]).toEqual([expect.objectContaining({ wins: 2, ties: 1, losses: 2 }), {}]);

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
    (await session.ask('collection.suggestDeck', { rivalId: 'pip', houseRules })).map(cardById).map(strengthOf);
  expect(Math.max(...(await strengths(true)))).toBeLessThan(Math.min(...(await strengths(false))));
});
