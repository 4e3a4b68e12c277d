import { describe, expect, test } from 'vitest';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { changeCampaign, withDatabase } from '../testing/arrange';
import { contentsOf } from '../testing/audit';
import { playOn } from '../testing/autoplay';
import { openSession } from '../testing/fixtures';
import { openGauntlet, saveRun } from '../testing/runs';

const RUN = { kind: 'gauntlet', mode: 'regular', rank: 1 } as const;
const REWARDS = ['charm', 'charm', 'charm', 'honing', 'honing'] as const;
const CLEARED = scriptRun({ outcomes: ['win', 'loss', 'tie', ...ALL_WINS], rewards: REWARDS });
const LOST = scriptRun({ outcomes: ['win', 'loss', 'loss', 'loss'] });
const refusalOf = async (reply) => (await reply).refusal?.code;
const ownedBy = async (session) => (await session.ask('collection.get')).campaign.owned;

function atTheGate() {
  const session = openSession();
  openGauntlet(session.dataDir);
  return session;
}

/** The run's last move goes through the real services. */
async function clear(session, mode = 'regular') {
  const gameId = saveRun(session.dataDir, CLEARED.slice(0, -1), mode);
  return session.ask('game.move', { gameId, step: CLEARED.length - 1, move: CLEARED.at(-1).entry.move });
}

test('the Gauntlet opens with the third rival, and each rank with the one before it', async () => {
  const session = openSession();
  expect(await session.ask('gauntlet.get')).toMatchObject({ open: false, rank: 1, best: [], prizes: [] });
  for (const mode of ['regular', 'practice']) {
    expect(await refusalOf(session.send('game.start', { ...RUN, mode }))).toBe('gauntlet-locked');
  }
  openGauntlet(session.dataDir);
  saveRun(session.dataDir, LOST);
  await clear(session, 'practice');
  expect(await refusalOf(session.send('game.start', { ...RUN, rank: 2 }))).toBe('rank-locked');
  expect(await session.ask('gauntlet.get')).toMatchObject({
    rank: 1,
    best: [{ cleared: false, steps: 1 }],
    prizes: [],
  });

  await clear(session);
  saveRun(session.dataDir, LOST);
  const best = [{ rank: 1, cleared: true, steps: 7, wins: 6, lives: 2 }];
  expect(await session.ask('gauntlet.get')).toMatchObject({ open: true, rank: 2, best });
  expect(await refusalOf(session.send('game.start', { ...RUN, rank: 3 }))).toBe('rank-locked');
  expect(await session.ask('game.start', { ...RUN, rank: 2 })).toMatchObject({ seed: null, view: { phase: 'draft' } });
});

test('a typed seed is the same run for a newcomer and for a full collection', async () => {
  const [poor, rich] = [atTheGate(), atTheGate()];
  changeCampaign(rich.dataDir, (campaign) => ({ ...campaign, owned: FULL_DECK.map(({ id }) => id) }));
  const views = [];
  for (const [session, seed] of [
    [poor, 'Red Fox'],
    [rich, '  red  fox '],
  ]) {
    const begun = await session.ask('game.start', { ...RUN, mode: 'practice', seed });
    views.push([begun.view, (await playOn(session, begun, undefined, ({ view }) => view.phase === 'road')).view]);
  }
  expect(views[0]).toEqual(views[1]);
});

test('a run played through the services resumes at every step, and leaves the collection alone', async () => {
  const session = atTheGate();
  const owned = await ownedBy(session);
  let game = await session.ask('game.start', RUN);
  while (game.view.bouts.length < 2) {
    const { step } = game;
    game = await playOn(session, game, undefined, (next) => next.step > step);
    expect((await session.ask('game.resume', { kind: 'gauntlet', mode: 'regular' })).view).toEqual(game.view);
  }
  const { gameId, step } = game;
  expect(await refusalOf(session.send('game.move', { gameId, step: step - 1, move: { type: 'rise' } }))).toBe(
    'stale-move',
  );
  expect(await refusalOf(session.send('game.move', { gameId, step, move: { type: 'hit' } }))).toBe('illegal-move');
  expect(await session.ask('game.move', { gameId, step, move: { type: 'abandon' } })).toMatchObject({
    outcome: 'loss',
  });
  expect((await session.ask('history.page', { filter: {} })).entries).toMatchObject([
    { opponent: 'rank-1', conceded: true },
  ]);
  expect(await ownedBy(session)).toEqual(owned);
});

test('no reply holds the seed or the key of a run in progress, or a review of the battle on the table', async () => {
  const session = atTheGate();
  const steps = CLEARED.slice(0, CLEARED.findIndex(({ state }) => state.table.bouts.length === 2) - 2);
  const gameId = saveRun(session.dataDir, steps);
  const { seed, table } = steps.at(-1).state;
  const sat = steps.findLastIndex(({ entry }) => entry.move?.type === 'sit');
  const placed = steps.findLastIndex(({ entry }) => entry.side === 'me' && entry.move?.type === 'place');
  expect(table.phase).toBe('battle');

  const review = await session.ask('coach.review', { gameId, from: 'last-round' });
  const reviewed = review.rounds.flatMap(({ moves }) => moves.map(({ step }) => step));
  expect(reviewed.length).toBeGreaterThan(0);
  expect(Math.max(...reviewed)).toBeLessThan(sat);
  const refused = [
    await session.send('history.replay', { gameId, reveal: true, from: 0 }),
    await session.send('history.verify', { gameId }),
    await session.send('puzzle.open', { gameId, step: placed }),
  ];
  expect(refused.map(({ ok }) => ok)).toEqual([false, false, false]);
  const resumed = await session.ask('game.resume', { kind: 'gauntlet', mode: 'regular' });
  const text = JSON.stringify([review, refused, resumed, await session.ask('app.status')]);
  for (const secret of [seed, table.key]) expect(text).not.toContain(secret);
});

describe('the prize', () => {
  async function withPrize() {
    const session = atTheGate();
    await clear(session);
    const [prize] = (await session.ask('gauntlet.get')).prizes;
    return { session, prize, claim: (cards) => session.send('gauntlet.claim', { clearing: prize.clearing, cards }) };
  }

  test('is up to three cards of the deck that the player lacks, once, with their printed values', async () => {
    const { session, prize, claim } = await withPrize();
    const { deck } = CLEARED.at(-1).state.table;
    const owned = await ownedBy(session);
    expect(prize.lacked).toEqual(deck.map(({ id }) => id).filter((id) => !owned.includes(id)));
    const honed = deck.find(({ id, raised }) => raised.length > 0 && prize.lacked.includes(id)).id;
    const kept = [honed, ...prize.lacked.filter((id) => id !== honed)].slice(0, 3);

    const before = withDatabase(session.dataDir, contentsOf);
    const outsider = FULL_DECK.find(({ id }) => !prize.cards.includes(id) && !owned.includes(id)).id;
    for (const cards of [[outsider], [owned[0]], [honed, honed]])
      expect(await refusalOf(claim(cards))).toBe('not-a-prize');
    expect(await refusalOf(claim(prize.lacked.slice(0, 4)))).toBe('malformed-request');
    expect(withDatabase(session.dataDir, contentsOf)).toEqual(before);

    expect((await claim(kept)).value.prizes).toEqual([]);
    expect((await ownedBy(session)).toSorted()).toEqual([...owned, ...kept].sort());
    expect(await refusalOf(claim([]))).toBe('prize-gone');
    const { view } = await session.ask('game.start', { kind: 'battle', mode: 'regular', rivalId: 'pip' });
    expect(cardById(honed)).toMatchObject(view.setup.cards.me.find(({ id }) => id === honed));
  });

  test('waits for a battle for stakes to end', async () => {
    const { session, prize, claim } = await withPrize();
    const battle = await session.ask('game.start', { kind: 'battle', mode: 'regular', rivalId: 'pip' });
    expect((await claim([prize.lacked[0]])).value).toMatchObject({ frozen: true, prizes: [] });
    expect(await ownedBy(session)).not.toContain(prize.lacked[0]);
    await playOn(session, battle);
    expect(await ownedBy(session)).toContain(prize.lacked[0]);
  });
});

test('History, Verify, the statistics and the spreadsheet hold a run with its battles', async () => {
  const session = atTheGate();
  const { gameId, achievements } = await clear(session);
  expect(achievements).toContain('gauntlet-cleared');
  expect(achievements).not.toContain('gauntlet-unscathed');

  const { chapters, entry } = await session.ask('history.replay', { gameId, reveal: false, from: 0 });
  expect(entry).toMatchObject({ outcome: 'win', score: { me: 6, them: 1 } });
  expect(chapters.map(({ outcome }) => outcome)).toEqual(['win', 'loss', 'tie', 'win', 'win', 'win', 'win', 'win']);
  const [opening] = (await session.ask('history.replay', { gameId, reveal: false, from: chapters[7].frame })).frames;
  expect(opening).toMatchObject({
    event: { type: 'sit' },
    view: { battle: { setup: { rivalId: chapters[7].opponent } } },
  });
  expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: true });
  expect((await session.ask('stats.get')).variants.classic.tallies.gauntlet).toMatchObject({
    runs: 1,
    'cleared.1': 1,
    'battles.win': 6,
  });
  const csv = await session.fetch(
    await session.ask('history.exportCsv', { filter: {}, locale: 'es-ES', language: 'es' }),
  );
  expect(csv).toContain(';El Guantelete;Oficial;Grado 1;Victoria;6;1;');
});

describe('an export', () => {
  async function exported() {
    const session = atTheGate();
    await clear(session);
    saveRun(session.dataDir, scriptRun({ rank: 2, outcomes: ['win'] }));
    return { session, file: JSON.parse(await session.exported()) };
  }
  const upload = (session, file) => session.upload(Buffer.from(JSON.stringify(file)));
  const eventsIn = (game, type) => game.log.flatMap(({ events }) => events).filter((event) => event.type === type);
  const lastCharms = (game) => eventsIn(game, 'offered').findLast(({ offer }) => offer.charms).offer.charms;

  test('brings its best runs, its prize and its run in progress', async () => {
    const { session, file } = await exported();
    const lobby = await session.ask('gauntlet.get');
    const slot = { kind: 'gauntlet', mode: 'regular' };
    const { view } = await session.ask('game.resume', slot);
    await session.ask('profile.switch', { profileId: (await upload(session, file)).value.profile.profileId });
    expect(await session.ask('gauntlet.get')).toEqual(lobby);
    expect(await session.ask('game.resume', slot)).toMatchObject({ view, assisted: true });
  });

  test('leaves out a run that could not be shown or played on', async () => {
    const { session, file } = await exported();
    const unoffered = (game) =>
      FULL_DECK.find(({ id }) => eventsIn(game, 'offered').every(({ offer }) => !offer.cards?.includes(id))).id;
    const onTheRoad = (game) => eventsIn(game, 'laid')[0].road.flatMap((fork) => fork.flatMap(({ deck }) => deck));
    const onOffer = (game) => eventsIn(game, 'offered').flatMap(({ offer }) => offer.cards ?? []);
    const played = JSON.stringify(CLEARED.map(({ state: { table } }) => [table.deck, table.battle]));
    const unplayed = (cards, others) => cards.find((id) => !others.includes(id) && !played.includes(id));
    const withoutCard = ({ setup }, card) => (setup.pool = setup.pool.filter(({ id }) => id !== card));
    const forgeries = [
      ['replay', ({ games }) => (eventsIn(games[1], 'add')[0].card = unoffered(games[1]))],
      [
        'replay',
        ({ games }) =>
          games[1].log.find(({ move }) => move?.type === 'hone').events.push(eventsIn(games[1], 'hone')[0]),
      ],
      ['replay', ({ games }) => withoutCard(games[1], unplayed(onTheRoad(games[1]), onOffer(games[1])))],
      ['replay', ({ games }) => withoutCard(games[1], unplayed(onOffer(games[1]), onTheRoad(games[1])))],
      ['value', ({ games }) => (games[1].setup.plan.limits.lives = 1e9)],
    ];
    for (const [problem, forge] of forgeries) {
      const forged = structuredClone(file);
      forge(forged);
      const { gamesLeftOut, faults } = (await upload(session, forged)).value;
      expect([gamesLeftOut, faults[0].problem], String(forge)).toEqual([1, problem]);
    }
  });

  test('may hold a rank that is not open, and records that no run can have', async () => {
    const { session, file } = await exported();
    const { gauntlet } = file.profile.progress;
    gauntlet.best['rank-1'].cleared = false;
    gauntlet.prizes[0].clearing = 2;
    eventsIn(file.games[1], 'finished')[0].record.lives = 3;
    expect((await upload(session, file)).refusal).toBeUndefined();
  });

  test('may hold a forged offer in a finished run, which Verify then finds', async () => {
    const { session, file } = await exported();
    lastCharms(file.games[1]).reverse();
    await session.ask('profile.switch', { profileId: (await upload(session, file)).value.profile.profileId });
    const [{ gameId }] = (await session.ask('history.page', { filter: {} })).entries;
    expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: false, fault: 'draw' });
  });
});
