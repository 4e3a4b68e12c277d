import { describe, expect, test } from 'vitest';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { dealsAt, priceOf } from '@shared/battle/gauntlet/deals';
import { LIMITS } from '@shared/battle/gauntlet/difficulty';
import { featsOf } from '@shared/battle/gauntlet/kits';
import { runRules, runSetup } from '@shared/battle/gauntlet/rules';
import { runSchemas } from '@shared/battle/gauntlet/schemas';
import { scoreOf } from '@shared/battle/gauntlet/spoils';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { startGame } from '@shared/core/game';
import { changeCampaign, withDatabase } from '../testing/arrange';
import { contentsOf } from '../testing/audit';
import { playOn, stepOn } from '../testing/autoplay';
import { everyRow, openSession, restart } from '../testing/fixtures';
import { openGauntlet, saveRun } from '../testing/runs';

const RUN = { kind: 'gauntlet', mode: 'regular', rank: 1, kit: 'grove' } as const;
const CLEARED = scriptRun({
  outcomes: ['win', 'loss', 'tie', ...ALL_WINS],
  ways: ['charm', 'forge', 'card', 'market'],
});
const LOST = scriptRun({ outcomes: ['win', 'loss', 'loss', 'loss'] });
const { record: RECORD } = runRules.view(CLEARED.at(-1).state.table, 'me');
const SLOT = { kind: 'gauntlet', mode: 'regular' };
const until = (isThere) => CLEARED.slice(0, CLEARED.findIndex(({ state }) => isThere(state.table)) + 1);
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
  expect(await refusalOf(session.send('game.start', { ...RUN, kit: 'gale' }))).toBe('kit-locked');
  saveRun(session.dataDir, LOST);
  await clear(session, 'practice');
  expect(await refusalOf(session.send('game.start', { ...RUN, rank: 2 }))).toBe('rank-locked');
  expect(await session.ask('gauntlet.get')).toMatchObject({
    rank: 1,
    best: [{ cleared: false, wins: 1 }],
    prizes: [],
  });

  await clear(session);
  saveRun(session.dataDir, LOST);
  const best = [{ rank: 1, cleared: true, steps: RECORD.steps, wins: ALL_WINS.length, lives: RECORD.lives }];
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
    await session.send('puzzle.answer', { gameId, step: placed, move: steps[placed].entry.move }),
    await session.send('coach.advice', { gameId, step: placed }),
    await session.send('coach.advice', { gameId, step: steps.length }),
    await session.send('coach.review', { gameId, from: 1 }),
  ];
  expect(refused.filter(({ ok }) => ok)).toEqual([]);
  const resumed = await session.ask('game.resume', { kind: 'gauntlet', mode: 'regular' });
  const text = JSON.stringify([review, refused, resumed, await session.ask('app.status')]);
  for (const secret of [seed, table.key]) expect(text).not.toContain(secret);
});

test('in a market a second click and a purchase without the coins are refused, and change nothing', async () => {
  const session = atTheGate();
  saveRun(
    session.dataDir,
    until(({ offer }) => offer?.kind === 'market'),
  );
  let game = await session.ask('game.resume', SLOT);
  const send = (move, { gameId, step } = game) => session.send('game.move', { gameId, step, move });
  const [purchase] = dealsAt(game.view);
  const [first, second] = await Promise.all([send(purchase), send(purchase)]);
  expect(second.refusal).toEqual({ code: 'stale-move' });
  expect(first.value.view.coins).toBe(game.view.coins - priceOf(game.view, purchase.card));
  game = first.value;
  expect(await refusalOf(send(purchase))).toBe('illegal-move');

  const isCharm = ({ type }) => type === 'wear';
  while (dealsAt(game.view).some(isCharm)) game = (await send(dealsAt(game.view).find(isCharm))).value;
  const before = everyRow(session);
  const { offer, coins } = game.view;
  expect((await send({ type: 'wear', charm: offer.charms[0], replace: null })).refusal).toEqual({
    code: 'too-few-coins',
    detail: { price: priceOf(game.view, offer.charms[0]), coins },
  });
  expect(everyRow(session)).toEqual(before);
});

describe('hints', () => {
  const hint = (session, { gameId, step }) => session.send('coach.hint', { gameId, step });
  const isMyTurn = ({ view, waitsForOpponent }) => view.phase === 'battle' && !waitsForOpponent;
  const nextTurn = async (session, game) => playOn(session, await stepOn(session, game), undefined, isMyTurn);

  test('are counted once a step, and the count outlasts a restart, a restore and an import', async () => {
    let session = atTheGate();
    saveRun(
      session.dataDir,
      until(({ phase }) => phase === 'battle'),
    );
    let game = await session.ask('game.resume', SLOT);
    for (let left = LIMITS.hints; left > 0; left--) {
      if (left < LIMITS.hints) game = await nextTurn(session, game);
      expect(game.hintsLeft).toBe(left);
      const replies = await Promise.all([hint(session, game), hint(session, game)]);
      expect(replies.map(({ value }) => value.hintsLeft)).toEqual([left - 1, left - 1]);
    }
    const { name } = await session.ask('backup.create');
    const file = Buffer.from(await session.exported());
    const ways = [
      async () => (session = await restart(session)),
      () => session.ask('backup.restore', { name, profile: 1 }),
      async () => session.ask('profile.switch', { profileId: (await session.upload(file)).value.profile.profileId }),
    ];
    for (const way of ways) {
      await way();
      game = await session.ask('game.resume', SLOT);
      expect([game.hintsLeft, (await hint(session, game)).ok]).toEqual([0, true]);
    }
    game = await nextTurn(session, game);
    const before = everyRow(session);
    expect(await refusalOf(hint(session, game))).toBe('no-hints-left');
    expect(everyRow(session)).toEqual(before);
  });

  test('cost nothing where there is none to give, and have no limit in practice or the second release’s runs', async () => {
    const session = atTheGate();
    expect(await refusalOf(hint(session, await session.ask('game.start', RUN)))).toBe('no-choice-to-make');
    expect(await session.ask('game.resume', SLOT)).toMatchObject({ hintsLeft: LIMITS.hints, assisted: false });
    expect((await session.ask('game.start', { ...RUN, mode: 'practice' })).hintsLeft).toBeNull();
    const { pool } = runSetup(1, 'grove');
    const old = atTheGate();
    saveRun(old.dataDir, [startGame(runRules, runSchemas.setup.parse({ rank: 1, pool }), CLEARED[0].state.seed)]);
    expect((await old.ask('game.resume', SLOT)).hintsLeft).toBeNull();
  });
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
    const lacked = deck.filter(({ id }) => prize.lacked.includes(id));
    const { id: honed } = lacked.find(({ raised }) => raised.length > 0) ?? lacked[0];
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
  expect(entry).toMatchObject({ outcome: 'win', score: { me: 9, them: 1 }, points: scoreOf(RECORD, 1) });
  expect(chapters.map(({ outcome }) => outcome)).toEqual(['win', 'loss', 'tie', ...ALL_WINS.slice(1)]);
  const [opening] = (await session.ask('history.replay', { gameId, reveal: false, from: chapters[7].frame })).frames;
  expect(opening).toMatchObject({
    event: { type: 'sit' },
    view: { battle: { setup: { rivalId: chapters[7].opponent } } },
  });
  expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: true });
  expect((await session.ask('stats.get')).variants.classic.tallies.gauntlet).toMatchObject({
    runs: 1,
    'cleared.1': 1,
    'battles.win': 9,
  });
  const csv = await session.fetch(
    await session.ask('history.exportCsv', { filter: {}, locale: 'es-ES', language: 'es' }),
  );
  expect(csv).toContain(';El Guantelete;Oficial;Grado 1;Victoria;9;1;');
  expect(csv).toContain(`;${entry.points}\r\n`);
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

  test('brings its best runs, its feats, its prize and its run in progress', async () => {
    const { session, file } = await exported();
    const lobby = await session.ask('gauntlet.get');
    expect(Object.keys(lobby.feats)).toEqual(expect.arrayContaining(featsOf(RECORD)));
    const slot = SLOT;
    const { view } = await session.ask('game.resume', slot);
    await session.ask('profile.switch', { profileId: (await upload(session, file)).value.profile.profileId });
    expect(await session.ask('gauntlet.get')).toEqual(lobby);
    expect(await session.ask('game.resume', slot)).toMatchObject({ view, assisted: true });
  });

  test('leaves out an impossible run, finished or not, and says why', async () => {
    const session = atTheGate();
    await clear(session);
    saveRun(
      session.dataDir,
      until(({ step }) => step > 4),
    );
    const file = JSON.parse(await session.exported());
    const offerIn = (game, kind) => eventsIn(game, 'offered').find(({ offer }) => offer.kind === kind).offer;
    const roadOf = (game) => eventsIn(game, 'laid')[0].road;
    const handOf = (game) => eventsIn(game, 'battle')[0].event.hands.me;
    const entryOf = (game, type) => game.log.findLast(({ move }) => move?.type === type);
    const dearer = ({ prices }) => Object.keys(prices).forEach((item) => (prices[item] = 999));
    const forgeries = {
      impossible: [
        (game) => dearer(game.setup.plan),
        (game) => (entryOf(game, 'add').move.card = entryOf(game, 'add').events[0].card = game.setup.plan.kit.cards[0]),
        (game) => entryOf(game, 'hone').events.push(entryOf(game, 'hone').events[0]),
        (game) => offerIn(game, 'market').charms.push('sceptre'),
        (game) => (offerIn(game, 'draft').gifts = ['inferno', 'inferno', 'inferno']),
        (game) => (roadOf(game).at(-1)[0].charms = []),
        (game) => (roadOf(game).at(-1)[0].boost = 99),
        (game) => entryOf(game, 'sit').events.unshift(eventsIn(game, 'laid')[0]),
        (game) => (handOf(game)[0].attack = [99, 99, 99]),
        (game) => handOf(game).push(handOf(game)[0]),
        (game) => (entryOf(game, 'rise').events = Array(2000).fill({ type: 'settled' })),
        (game) => game.setup.plan.hosts.reverse(),
      ],
      value: [
        (game) => (game.setup.plan.limits.lives = 1e9),
        (game) => (game.setup.plan.hosts = []),
        (game) => (game.hints = -1),
      ],
      'too-long': [
        ({ setup: { plan } }) => (plan.encounters = Array(500).fill(plan.encounters[0])),
        (game) => (offerIn(game, 'market').cards = Array(500).fill(FULL_DECK[0].id)),
      ],
    };
    for (const [problem, forges] of Object.entries(forgeries)) {
      for (const forge of forges) {
        const forged = structuredClone(file);
        forged.games.forEach(forge);
        const { gamesLeftOut, faults } = (await upload(session, forged)).value;
        expect([gamesLeftOut, faults[0]?.problem, faults[1]?.problem], String(forge)).toEqual([2, problem, problem]);
      }
    }
    expect(everyRow(session).games).toHaveLength(2);
  });

  test('may hold a rank that is not open, and records that no run can have', async () => {
    const { session, file } = await exported();
    const { gauntlet } = file.profile.progress;
    gauntlet.best['rank-1'].cleared = false;
    gauntlet.prizes[0].clearing = 2;
    expect((await upload(session, file)).refusal).toBeUndefined();
  });
});

test('an import refuses a Classic battle with a value above 9 in a deck, and one in a hand does no harm', async () => {
  const session = openSession();
  await session.ask('game.start', { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'hard' });
  const file = JSON.parse(await session.exported());
  const [{ setup, log }] = file.games;
  const upload = async () => (await session.upload(Buffer.from(JSON.stringify(file)))).value;
  const { hands } = log[0].events[0];
  for (const card of [hands.me[0], hands.them[0]]) card.attack = card.defend = [99, 10, 99];
  await session.ask('profile.switch', { profileId: (await upload()).profile.profileId });
  const { gameId } = await playOn(session, await session.ask('game.resume', { kind: 'battle', mode: 'practice' }));
  expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: false, fault: 'draw' });

  setup.cards.me[0].attack = [10, 1, 1];
  expect(await upload()).toMatchObject({ gamesLeftOut: 1, faults: [{ problem: 'value' }] });
});
