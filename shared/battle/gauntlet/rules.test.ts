import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { framesOf, playMove, startGame } from '../../core/game';
import { Random, seedFromText } from '../../core/random';
import { verifyDraws } from '../../core/record';
import { strengthOf } from '../content/card';
import { cardById } from '../content/catalog';
import { CHARM_IDS } from '../effects/charms';
import { buildsOf, CHARM_TYPES, isChoosy, suits } from './builds';
import { CHAMPIONS } from './difficulty';
import { RANKS } from './limits';
import { runRules, runSetup } from './rules';
import { runSchemas } from './schemas';
import { evolve } from './table';
import { plainRunMove, playRun } from './testing/runs';

const anyMove = (table, side, random) => plainRunMove(runRules.view(table, side, false), random);

/** Ends the battle on the table as told, so that a test can walk the road as it likes. */
function withResult(table, outcome) {
  const ended = { type: 'ended', outcome, conceded: false };
  const events = [ended, { type: 'no-exchange', reason: 'no-stakes' }].map((event) => ({ type: 'battle', event }));
  return [...events, { type: 'settled' }].reduce(evolve, table);
}

const RANDOM = () => new Random(seedFromText('moves'));
const make = (table, move) => runRules.decide(table, 'me', move, RANDOM()).value.reduce(evolve, table);
const plain = (table, random) => make(table, plainRunMove(runRules.view(table, 'me', false), random));

function drafted(seedText, rank = 1) {
  const laid = runRules.lay(runSetup(rank));
  let table = runRules.open(laid, new Random(seedFromText(seedText))).reduce(evolve, laid);
  while (table.phase === 'draft') table = plain(table);
  return table;
}

const fought = (table, outcome, way = 0) => withResult(make(table, { type: 'sit', way }), outcome);

/** Every table on the way to the champions, winning all and going for the reward of this kind where there is one. */
function walk(seedText, kind, random) {
  const tables = [drafted(seedText)];
  while (tables.at(-1).step < 6) {
    const table = tables.at(-1);
    const offered = make(fought(table, 'win', Number(table.road[table.step][1].reward === kind)), { type: 'rise' });
    tables.push(offered, plain(offered, random));
  }
  return tables;
}

const runs = fc.record({ rank: fc.constantFrom(...RANKS), seed: fc.string().map(seedFromText) });

test('every run ends, within its limits, and verifies', async () => {
  await fc.assert(
    fc.property(runs, ({ rank, seed }) => {
      const { log, tables } = playRun(rank, seed, anyMove);
      const { lives, step, bouts } = tables.at(-1);
      expect(lives === 0 || step === 7).toBe(true);
      expect(bouts.filter(({ outcome }) => outcome === 'loss')).toHaveLength(3 - lives);
      expect(verifyDraws(runRules, seed, { setup: runSetup(rank), log })).toMatchObject({ genuine: true });
    }),
    { numRuns: 25, seed: 1 },
  );
});

test('no frame holds the key, a face-down card or an offer that is still to come', async () => {
  await fc.assert(
    fc.property(runs, ({ rank, seed }) => {
      const { log, tables } = playRun(rank, seed, anyMove);
      const events = log.flatMap((entry) => entry.events);
      const frames = framesOf(runRules, runRules.lay(runSetup(rank)), events, 'me', false);
      expect(frames.some(({ event, view }) => JSON.stringify([event, view]).includes(tables[0].key))).toBe(false);
      for (const { battle } of frames.map(({ view }) => view).filter(({ battle }) => battle && !battle.outcome)) {
        const theirs = [...(battle.rows.them ?? []), ...(battle.reserves?.them ?? [])];
        expect(theirs.filter(({ faceUp, card }) => !faceUp && card)).toEqual([]);
      }
      const shown = frames.filter(({ event }) => event.type === 'battle').map(({ event }) => event.event);
      expect(JSON.stringify(shown)).not.toMatch(/"hands"|"lineup"/);
      // With another key, and so other offers to come, the player sees the same.
      for (const table of tables) {
        expect(runRules.view({ ...table, key: seed }, 'me', false)).toEqual(runRules.view(table, 'me', false));
      }
    }),
    { numRuns: 5, seed: 2 },
  );
});

test('rewards keep the deck at 5 to 10 cards, the charms at 4 and the values at 9, and offer nothing that is held', async () => {
  const most = { deck: 0, charms: 0, value: 0 };
  await fc.assert(
    fc.property(fc.string(), fc.constantFrom('card', 'honing', 'charm'), fc.boolean(), (seedText, kind, atRandom) => {
      for (const { deck, charms, offer } of walk(seedText, kind, atRandom ? RANDOM() : undefined)) {
        const ids = deck.map(({ id }) => id);
        expect(new Set([...ids, ...charms]).size).toBe(ids.length + charms.length);
        expect(deck.length).toBeGreaterThanOrEqual(5);
        for (const card of deck) expect(strengthOf(card)).toBe(strengthOf(cardById(card.id)) + card.raised.length);
        most.deck = Math.max(most.deck, deck.length);
        most.charms = Math.max(most.charms, charms.length);
        most.value = Math.max(most.value, ...deck.flatMap(({ attack, defend }) => [...attack, ...defend]));
        if (!offer) continue;
        const items = offer.cards ?? offer.charms;
        expect(new Set(items).size).toBe(3);
        expect(items.filter((id) => ids.includes(id) || charms.includes(id))).toHaveLength(
          offer.kind === 'honing' ? 3 : 0,
        );
        for (const id of offer.charms ?? []) expect(!isChoosy(id) || deck.some((card) => suits(id, card))).toBe(true);
      }
    }),
    { numRuns: 60, seed: 3 },
  );
  expect(most).toEqual({ deck: 10, charms: 4, value: 9 });
});

test('a deck with three cards of one type is offered the charm of that type', async () => {
  let decks = 0;
  await fc.assert(
    fc.property(fc.string(), (seedText) => {
      for (const { deck, charms, offer } of walk(seedText, 'charm', RANDOM())) {
        const due = CHARM_IDS.filter(
          (id) => id in CHARM_TYPES && !charms.includes(id) && deck.filter((card) => suits(id, card)).length >= 3,
        );
        if (!offer?.charms || due.length === 0) continue;
        decks++;
        expect(due.some((id) => offer.charms.includes(id))).toBe(true);
      }
    }),
    { numRuns: 40 },
  );
  expect(decks).toBeGreaterThan(5);
});

test('a seed has one road and one draft whatever is picked, and the same rewards however its battles go', async () => {
  await fc.assert(
    fc.property(runs, ({ rank, seed }) => {
      const drafts = [anyMove, (table, side) => anyMove(table, side)].map((moveOf) =>
        playRun(rank, seed, (table, ...rest) => (table.phase === 'road' ? { type: 'abandon' } : moveOf(table, ...rest)))
          .log.flatMap(({ events }) => events)
          .filter(({ type }) => type === 'laid' || type === 'offered'),
      );
      expect(drafts[0]).toEqual(drafts[1]);
      expect(new Set(drafts[0].slice(1).flatMap(({ offer }) => offer.cards)).size).toBe(18);

      const start = drafted(seed, rank);
      const afterLoss = make(fought(start, 'loss', 1), { type: 'rise' });
      const [direct, delayed] = [start, afterLoss].map((table) => make(fought(table, 'win'), { type: 'rise' }).offer);
      expect(delayed).toEqual(direct);
    }),
    { numRuns: 15, seed: 4 },
  );
});

test('every table has Reserves and Herald, later ones add a rule, and the seventh step is two champions', async () => {
  await fc.assert(
    fc.property(runs, ({ rank, seed }) => {
      const { road } = drafted(seed, rank);
      expect(road).toHaveLength(7);
      const seated = road.flat().map(({ rivalId }) => rivalId);
      expect(seated.filter((id) => seated.filter((other) => other === id).length > 2)).toEqual([]);
      for (const [step, fork] of road.entries()) {
        expect(fork[0].rivalId).not.toBe(fork[1].rivalId);
        if (step < 6) expect(fork[0].reward).not.toBe(fork[1].reward);
        for (const { rules, deck, charms, reward } of fork) {
          expect(rules.slice(0, 2)).toEqual(['reserves', 'herald']);
          if (step === 0 || step >= 5) expect(rules).toHaveLength(step === 0 ? 2 : 3);
          expect(new Set(deck).size).toBe(7);
          expect([charms.length > 0, reward === null]).toEqual([step === 6, step === 6]);
        }
      }
    }),
    { numRuns: 30, seed: 5 },
  );
});

describe('a result', () => {
  const start = drafted('results');
  const atChampions = walk('results', 'charm').at(-1);

  test.each([
    ['win', { step: 1, lives: 3, phase: 'reward' }],
    ['tie', { step: 1, lives: 3, phase: 'road' }],
    ['loss', { step: 0, lives: 2, phase: 'road' }],
  ])('of a %s on the road', (outcome, expected) => {
    expect(make(fought(start, outcome), { type: 'rise' })).toMatchObject(expected);
  });

  test('of a tie with a champion costs nothing, and is played again', () => {
    expect(make(fought(atChampions, 'tie'), { type: 'rise' })).toMatchObject({ step: 6, lives: 3, phase: 'road' });
  });

  test('of the third loss ends the run', () => {
    let table = start;
    while (table.phase !== 'over') table = table.phase === 'battle' ? make(table, { type: 'concede' }) : plain(table);
    expect(table).toMatchObject({ lives: 0, step: 0, abandoned: false });
    expect(runRules.outcome(table, 'me')).toBe('loss');
  });
});

test('a run can be given up at any point, and is then lost', () => {
  const seed = seedFromText('giving up');
  for (const [at, table] of playRun(1, seed, anyMove)
    .tables.filter(({ phase, step }) => phase !== 'over' && step < 7)
    .entries()) {
    const { state } = playMove(runRules, { seed, step: at + 1, table }, 'me', { type: 'abandon' }).value;
    expect(runRules.outcome(state.table, 'me')).toBe('loss');
  }
});

test('a choice that is not on offer is refused', () => {
  const offered = (kind, holds = () => true) =>
    ['a', 'b', 'c', 'd', 'e', 'f']
      .flatMap((seedText) => walk(seedText, kind))
      .find((each) => each.offer?.kind === kind && holds(each));
  const [card, charm, honing] = ['card', 'charm', 'honing'].map((kind) => offered(kind));
  const fullDeck = { ...card, deck: Array.from({ length: 10 }, () => card.deck[0]) };
  const fourCharms = offered('charm', ({ charms }) => charms.length === 4);
  const atNine = { ...honing, deck: honing.deck.map((each) => ({ ...each, attack: [9, 1, 1] })) };
  const refused = [
    [card, { type: 'add', card: card.deck[0].id, drop: null }],
    [card, { type: 'add', card: card.offer.cards[0], drop: card.offer.cards[1] }],
    [card, { type: 'sit', way: 0 }],
    [card, { type: 'concede' }],
    [fullDeck, { type: 'add', card: fullDeck.offer.cards[0], drop: null }],
    [charm, { type: 'wear', charm: CHARM_IDS.find((id) => !charm.offer.charms.includes(id)), replace: null }],
    [fourCharms, { type: 'wear', charm: fourCharms.offer.charms[0], replace: null }],
    [honing, { type: 'hone', card: honing.offer.cards[0], values: [1, 1] }],
    [atNine, { type: 'hone', card: honing.offer.cards[0], values: [0, 1] }],
    [fought(walk('a', 'card').at(-1), 'win'), { type: 'abandon' }],
    [drafted('a'), { type: 'decline' }],
    [drafted('a'), { type: 'rise' }],
  ];
  for (const [table, move] of refused) {
    expect(runRules.decide(table, 'me', move, RANDOM()), JSON.stringify(move)).toEqual({
      ok: false,
      refusal: { code: 'illegal-move' },
    });
  }
});

describe('a saved plan', () => {
  const saved = (change, rank = 1) => {
    const setup = JSON.parse(JSON.stringify(runSetup(rank)));
    change(setup.plan, setup);
    return runSchemas.setup.safeParse(setup).data;
  };
  const lengthened = (list, length) => Array.from({ length }, (_, at) => list[at % list.length]);

  test.each(RANKS)('of rank %i is read back as it was made', (rank) => {
    expect(saved(() => undefined, rank)).toStrictEqual(runSetup(rank));
  });

  test.each([
    (plan) => (plan.limits.lives = 21),
    (plan) => (plan.limits.charms = 9),
    (plan) => (plan.limits.deck = 21),
    (plan) => (plan.limits.deck = 5),
    (plan) => (plan.draft.length = 4),
    (plan) => (plan.tierSpread.length = 4),
    (plan) => (plan.tierSpread = lengthened(plan.tierSpread, 21)),
    (plan) => (plan.charms = lengthened(plan.charms, 201)),
    (plan) => (plan.hosts[0] = plan.hosts[1]),
    (plan) => (plan.champions.length = 1),
    (plan) => (plan.steps[0].rewards = []),
    (plan) => plan.steps.pop(),
    (plan) => plan.levels.pop(),
    (plan) => delete plan.rewardEdge.card,
    (_, setup) => (setup.pool.length = 17),
  ])('is refused after %s', (change) => {
    expect(saved(change)).toBeUndefined();
  });

  test.each([
    [
      'least',
      (plan, setup) => {
        Object.assign(plan, { limits: { lives: 1, deck: 5, charms: 1 }, everyTable: [], addedRules: [] });
        plan.draft.length = plan.tierSpread.length = 5;
        plan.champions.length = 2;
        setup.pool.length = 15;
      },
    ],
    [
      'most',
      (plan) => {
        Object.assign(plan, { limits: { lives: 20, deck: 20, charms: 8 }, championCharms: 8 });
        for (const list of ['hosts', 'champions', 'charms']) plan[list] = lengthened(plan[list], 200);
        for (const champion of plan.champions) champion.charms = lengthened(['first-blood'], 8);
        plan.tierSpread = lengthened([99, -99], 20);
      },
    ],
  ])('with the %s that it may hold gives runs that end, and can be saved', (_, change) => {
    const setup = saved(change);
    for (const seed of ['a', 'b', 'c'].map(seedFromText)) {
      const random = new Random(seed);
      let { state, entry } = startGame(runRules, setup, seed);
      for (let side; (side = runRules.toMove(state.table));) {
        for (const event of entry.events) runSchemas.event.parse(event);
        ({ state, entry } = playMove(runRules, state, side, anyMove(state.table, side, random)).value);
      }
      expect(runSchemas.event.parse(entry.events[0])).toMatchObject({ type: 'finished', abandoned: false });
    }
  });
});

test('every charm belongs to a build, and no champion has one twice', () => {
  expect(CHARM_IDS.filter((id) => buildsOf(id).length === 0)).toEqual([]);
  for (const { charms } of CHAMPIONS) expect(new Set(charms).size).toBe(4);
});
