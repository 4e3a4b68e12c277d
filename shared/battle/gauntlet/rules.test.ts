import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { framesOf, playMove, startGame } from '../../core/game';
import { Random, seedFromText } from '../../core/random';
import { verifyDraws } from '../../core/record';
import { strengthOf } from '../content/card';
import { cardById, FULL_DECK } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import { RUN_CHARM_IDS } from '../effects/charms';
import { BUILDS, partnersOf, suits, traitsOf } from './builds';
import { dealsAt } from './deals';
import { dressed, isChoosy, kitWith } from './deck';
import { closedCharms, FEAT_IDS, featsOf, KITS, openKits } from './kits';
import { ENCOUNTER_IDS, KIT_IDS, RANKS, STOP_KINDS } from './limits';
import { runRules, runSetup } from './rules';
import { runSchemas } from './schemas';
import { scoreOf } from './spoils';
import { evolve, recordOf } from './table';
import { plainRunMove, playRun } from './testing/runs';

const viewOf = (table) => runRules.view(table, 'me', false);
const anyMove = (table, side, random) => plainRunMove(runRules.view(table, side, false), random);

const RANDOM = () => new Random(seedFromText('moves'));
const decide = (table, move) => runRules.decide(table, 'me', move, RANDOM());
const make = (table, move) => decide(table, move).value.reduce(evolve, table);
const plain = (table, random) => make(table, plainRunMove(viewOf(table), random));

/** Ends the next battle as told, with these cards left, so that a test can walk the road as it likes. */
function fought(table, outcome, way = 0, left = []) {
  const seated = make(table, { type: 'sit', way });
  return evolve({ ...seated, battle: { ...seated.battle, outcome, reserves: { me: left } } }, { type: 'settled' });
}

const secondRelease = (rank = 1) =>
  runSchemas.setup.parse({ rank, pool: FULL_DECK.map(({ emblem: _, talents: __, ...card }) => card) });

function drafted(seedText, setup = runSetup(1, 'grove')) {
  const laid = runRules.lay(setup);
  let table = runRules.open(laid, new Random(seedFromText(seedText))).reduce(evolve, laid);
  while (table.phase === 'draft') table = plain(table);
  return table;
}

/** Every table on the way to the last step, winning all. */
function walk(seedText, setup, random = new Random(seedFromText(seedText))) {
  const tables = [drafted(seedText, setup)];
  for (let [table] = tables; table.offer || table.step < table.road.length - 1; tables.push(table)) {
    const places = table.phase === 'road' ? table.road[table.step] : [];
    table = places[0]?.deck
      ? make(
          fought(
            table,
            'win',
            random.below(places.length),
            table.deck.slice(0, 3).map((card) => ({ card })),
          ),
          { type: 'rise' },
        )
      : plain(table, random);
  }
  return tables;
}

const SEEDS = Array.from({ length: 30 }, (_, at) => `walk ${at}`);
const WALKED = SEEDS.flatMap((seed, at) => walk(seed, runSetup(1, KIT_IDS[at % KIT_IDS.length])));

const setups = fc
  .tuple(fc.constantFrom(...RANKS), fc.constantFrom(...KIT_IDS))
  .map(([rank, kit]) => runSetup(rank, kit));
const runs = fc.record({
  setup: fc.oneof({ weight: 3, arbitrary: setups }, fc.constantFrom(...RANKS).map(secondRelease)),
  seed: fc.string().map(seedFromText),
});

test('every run ends, can be saved, and verifies', async () => {
  await fc.assert(
    fc.property(runs, ({ setup, seed }) => {
      const { log, tables } = playRun(setup, seed, anyMove);
      const { lives, step, road } = tables.at(-1);
      expect(lives === 0 || step === road.length).toBe(true);
      for (const event of log.flatMap(({ events }) => events)) runSchemas.event.parse(event);
      expect(verifyDraws(runRules, seed, { setup, log })).toMatchObject({ genuine: true });
    }),
    { numRuns: 25, seed: 1 },
  );
});

test('no frame holds the key, a face-down card or an offer that is still to come', async () => {
  await fc.assert(
    fc.property(runs, ({ setup, seed }) => {
      const { log, tables } = playRun(setup, seed, anyMove);
      const events = log.flatMap((entry) => entry.events);
      const frames = framesOf(runRules, runRules.lay(setup), events, 'me', false);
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

test('the deck stays at 5 to 10 cards and the charms at 5, and nothing is offered that is held or of no use', () => {
  for (const table of WALKED) {
    const { deck, charms, coins, lives, offer } = table;
    const held = [...deck.map(({ id }) => id), ...charms];
    expect(new Set(held).size).toBe(held.length);
    expect([deck.length >= kitWith(charms).handSize, deck.length <= 10, coins >= 0, lives > 0]).not.toContain(false);
    if (!offer || !['card', 'charm'].includes(offer.kind)) continue;
    const items = [...offer.cards.map(({ id }) => id), ...offer.charms];
    expect(new Set([...items, ...held]).size).toBe(3 + held.length);
    for (const { talents } of offer.cards) expect(['venom,venom', 'surge,surge']).not.toContain(talents.join());
    for (const id of offer.charms) {
      const isFed = dressed(table).some((card) => suits(id, card)) || partnersOf(id, charms).length > 0;
      expect(!isChoosy(traitsOf(id)) || isFed).toBe(true);
      // Rare ones are a champion's reward.
      expect(!!traitsOf(id).rare).toBe(table.step % 5 === 0);
    }
  }
  expect(Math.max(...WALKED.map(({ charms }) => charms.length))).toBe(5);
});

test('every charm and every encounter comes up, no encounter twice on a road, and each can be paid for', () => {
  const offers = WALKED.flatMap(({ offer }) => offer ?? []);
  expect(new Set(offers.flatMap(({ charms }) => charms))).toEqual(new Set(RUN_CHARM_IDS));
  expect(new Set(offers.flatMap(({ encounter }) => encounter?.id ?? []))).toEqual(new Set(ENCOUNTER_IDS));
  for (const table of WALKED.filter(({ offer }) => offer?.encounter)) {
    expect(table.visits.map(({ encounter }) => encounter)).not.toContain(table.offer.encounter.id);
    expect(dealsAt(viewOf(table)).length).toBeGreaterThan(1);
  }
});

test('a second-release run keeps its four charms, its values of 9 at most, and its type’s charm', () => {
  const tables = SEEDS.flatMap((seed) => walk(seed, secondRelease()));
  const cards = tables.flatMap(({ deck }) => deck);
  for (const card of cards) expect(strengthOf(card)).toBe(strengthOf(cardById(card.id)) + card.raised.length);
  expect(Math.max(...cards.flatMap(({ attack, defend }) => [...attack, ...defend]))).toBe(9);
  expect(Math.max(...tables.map(({ charms, coins }) => charms.length + coins))).toBe(4);
  const followed = tables.flatMap(({ setup, deck, charms, offer }) => {
    const due = setup.plan.charms.filter(
      ({ id, type }) => !charms.includes(id) && deck.filter((card) => card.type === type).length >= 3,
    );
    return offer?.kind === 'charm' && due.length > 0 ? due.some(({ id }) => offer.charms.includes(id)) : [];
  });
  expect(new Set(followed)).toEqual(new Set([true]));
});

test('a seed has one road and one draft whatever is picked or open, and the same rewards however its battles go', async () => {
  await fc.assert(
    fc.property(setups, fc.string().map(seedFromText), (setup, seed) => {
      const unopened = runSetup(setup.rank, setup.plan.kit.id, closedCharms([]));
      const drafts = [
        [setup, anyMove],
        [unopened, (table, side) => anyMove(table, side)],
      ].map(([each, moveOf]) =>
        playRun(each, seed, (table, ...rest) => (table.phase === 'road' ? { type: 'abandon' } : moveOf(table, ...rest)))
          .log.flatMap(({ events }) => events)
          .filter(({ type }) => type === 'laid' || type === 'offered'),
      );
      expect(drafts[0]).toEqual(drafts[1]);
      expect(new Set([...setup.plan.kit.cards, ...drafts[0].slice(1).flatMap(({ offer }) => offer.cards)]).size).toBe(
        13,
      );

      const start = drafted(seed, setup);
      const afterLoss = make(fought(start, 'loss', 1), { type: 'rise' });
      const [direct, delayed] = [start, afterLoss].map((table) => make(fought(table, 'win'), { type: 'rise' }).offer);
      expect(delayed).toEqual(direct);
    }),
    { numRuns: 15, seed: 4 },
  );
});

test('an act is a table, a stop, a table, a stop and a champion, who alone may be one of the last two rivals', async () => {
  const lastTwo = RIVALS.slice(-2).map(({ id }) => id);
  await fc.assert(
    fc.property(setups, fc.string(), (setup, seed) => {
      const { road } = drafted(seed, setup);
      expect(road.map((places) => (places[0].stop ? 's' : 't') + places.length).join('')).toBe('t2s2t2s2t1'.repeat(3));
      const champions = [4, 9, 14].map((step) => road[step][0].rivalId);
      expect(lastTwo).toContain(champions[2]);
      for (const [first, second] of road.filter(({ length }) => length === 2)) {
        expect(first.stop ?? first.reward).not.toBe(second.stop ?? second.reward);
        if (first.deck) expect(new Set([first.rivalId, second.rivalId, ...champions, ...lastTwo]).size).toBe(6);
      }
      for (const { rules, deck } of road.flat().filter(({ deck }) => deck)) {
        expect(rules).toEqual(expect.arrayContaining(['reserves', 'herald', 'talents', 'showdown']));
        expect([rules.length <= 5, new Set(deck).size]).toEqual([true, 7]);
      }
      expect(new Set(road.flat().flatMap(({ stop }) => stop ?? [])).size).toBeGreaterThanOrEqual(STOP_KINDS.length - 1);
    }),
    { numRuns: 30, seed: 5 },
  );
});

describe('a result', () => {
  const start = drafted('results');
  const old = drafted('results', secondRelease());
  const left = (...marks) => marks.map((each, at) => ({ card: start.deck[at], marks: each }));

  test.each([
    ['win', start, { step: 1, lives: 3, phase: 'reward' }],
    ['tie', start, { step: 0, lives: 3, phase: 'road', coins: start.coins }],
    ['loss', start, { step: 0, lives: 2, phase: 'road', coins: start.coins }],
    ['loss', { ...start, charms: ['blood-pact'], lives: 4 }, { lives: 1 }],
    ['tie', old, { step: 1, lives: 3, phase: 'road' }],
    ['tie', walk('results', secondRelease()).at(-1), { step: 6, lives: 3, phase: 'road' }],
  ])('%#: a %s', (outcome, table, expected) => {
    expect(make(fought(table, outcome), { type: 'rise' })).toMatchObject(expected);
  });

  test('of a win pays more for each card left, and charms pay in turn', () => {
    const { card, win: usual } = start.setup.plan.coins;
    const win = usual + (start.road[0][0].purse ?? 0);
    const charms = ['milk-tooth', 'tree-rings', 'ledger'];
    const after = fought({ ...start, charms, coins: 31 }, 'win', 0, left(1, 2, -5));
    const weakest = start.deck.findLast((each) => strengthOf(each) === Math.min(...start.deck.map(strengthOf)));
    expect(after.spoils).toMatchObject([
      { source: 'win', coins: win },
      { source: 'survivors', coins: 3 * card },
      { source: 'ledger', coins: 10 },
      { source: 'tree-rings', grown: [start.deck[1].id] },
      { source: 'milk-tooth', grown: [expect.any(String)] },
    ]);
    expect(strengthOf(cardById(after.spoils[4].grown[0]))).toBe(strengthOf(weakest));
    expect(after.coins).toBe(41 + win + 3 * card);
    const paid = start.road[0].map(({ reward }, way) => [
      reward,
      fought(start, 'win', way).coins - start.coins - usual,
    ]);
    expect(Object.fromEntries(paid)).toEqual({ card: 20, charm: 0 });
    const total = ({ deck }) => deck.reduce((sum, each) => sum + strengthOf(each), 0);
    expect(total(after) - total(start)).toBe(12);
  });

  test('of the third loss ends the run', () => {
    let table = start;
    while (table.phase !== 'over') table = table.phase === 'battle' ? make(table, { type: 'concede' }) : plain(table);
    expect(table).toMatchObject({ lives: 0, step: 0, abandoned: false });
    expect(runRules.outcome(table, 'me')).toBe('loss');
  });

  test('of the last win clears it, and it cannot then be given up', () => {
    const won = fought(WALKED.at(-1), 'win');
    expect(decide(won, { type: 'abandon' }).refusal.code).toBe('illegal-move');
    const over = make(won, { type: 'rise' });
    expect(recordOf(over)).toMatchObject({ cleared: true, wins: 9, champions: 3, survivors: 24 });
    expect(runRules.summarize(over, []).tallies).toMatchObject({ cleared: 1, points: scoreOf(recordOf(over), 1) });
  });
});

test('a run can be given up at any point, and is then lost', () => {
  const seed = seedFromText('giving up');
  const tables = [...playRun(runSetup(1, 'tide'), seed, anyMove).tables.slice(0, -1), ...walk('giving up')];
  for (const [at, table] of tables.entries()) {
    const { state } = playMove(runRules, { seed, step: at + 1, table }, 'me', { type: 'abandon' }).value;
    expect(runRules.outcome(state.table, 'me')).toBe('loss');
  }
});

describe('a deal', () => {
  const { deck } = drafted('deals');
  const [first, second] = deck.map(({ id }) => id);
  /** At an offer of this kind or at this encounter, with a known deck. */
  function at(kind, holding = {}) {
    const isFresh = (table) =>
      table.offer.kind !== 'market' || table.offer.cards.length + table.offer.charms.length === 6;
    const table = WALKED.find((each) => {
      const { offer } = each;
      const fits = (offer?.encounter?.id ?? offer?.kind) === kind;
      return (
        fits &&
        isFresh(each) &&
        (kind === 'honing' || offer.cards.every(({ id }) => !deck.some((card) => card.id === id)))
      );
    });
    return { ...table, ...(kind !== 'honing' && { deck }), charms: [], coins: 200, lives: 3, ...holding };
  }
  const accept = (card = null) => ({ type: 'accept', card, replace: null });

  test('in a market is paid for and leaves the rest on sale, until the player walks on', () => {
    const market = at('market');
    const { cards, charms, prices } = market.offer;
    const bought = [
      { type: 'add', card: cards[0].id, drop: null },
      { type: 'drop', card: first },
      { type: 'wear', charm: charms[0], replace: null },
    ].reduce(make, market);
    expect(bought).toMatchObject({ phase: 'stop', charms: [charms[0]], offer: { charms: charms.slice(1) } });
    expect(bought.coins).toBe(200 - prices[cards[0].id] - prices.drop - prices[charms[0]]);
    expect(bought.deck).toEqual([...deck.slice(1), cards[0]]);
    expect(decide(bought, { type: 'drop', card: second }).ok).toBe(false);
    expect(make(bought, { type: 'decline' })).toMatchObject({ phase: 'road', step: market.step + 1 });
    const halved = make({ ...market, charms: ['guild-seal'] }, { type: 'drop', card: first });
    expect(halved.coins).toBe(200 - prices.drop / 2);
  });

  test('at an altar moves a card’s talents, and an ossuary mourns it', () => {
    const [heir] = make(at('altar', { charms: ['ossuary'] }), { type: 'sacrifice', card: first, heir: second }).deck;
    const attack = deck[1].attack.map((value) => value + 1);
    expect(heir).toEqual({ ...deck[1], attack, talents: [...deck[1].talents, ...deck[0].talents] });
  });

  test('at a forge raises two values of any card', () => {
    const forge = at('honing');
    const [card] = forge.deck;
    expect(forge.offer.cards).toHaveLength(forge.deck.length);
    const [after] = make(forge, { type: 'hone', card: card.id, values: [1, 5] }).deck;
    expect([
      after.attack[1] - card.attack[1],
      after.defend[2] - card.defend[2],
      strengthOf(after) - strengthOf(card),
    ]).toEqual([4, 4, 8]);
  });

  test.each([
    ['healer', null, { lives: 4, coins: 170 }],
    ['pawnbroker', first, { coins: 220, deck: deck.slice(1) }],
    ['mirror', first, { deck: deck.with(0, { attack: [3, 3, 3], talents: ['growth', 'growth'] }) }],
    ['hermit', first, { deck: deck.with(0, { defend: [7, 7, 7], talents: [] }) }],
    ['berserker', first, { deck: deck.with(0, { attack: [9, 9, 9], defend: [1, 1, 1] }) }],
    ['tutor', first, { deck: deck.with(0, { talents: ['growth', at('tutor').offer.encounter.talent] }) }],
    ['horse-trader', first, { deck: [...deck.slice(1), { tier: 5 }] }],
    ['smuggler', null, { deck: [...deck, { tier: 1 }], charms: at('smuggler').offer.charms }],
    ['red-spring', null, { lives: 2, deck: deck.map(({ attack }) => ({ attack: attack.map((value) => value + 1) })) }],
  ])('with the %s does what it says', (id, card, expected) => {
    expect(make(at(id), accept(card))).toMatchObject({ ...expected, phase: 'road' });
  });

  test('that cannot be made is refused with its reason', () => {
    const [card, charm, market, forge] = ['card', 'charm', 'market', 'honing'].map((kind) => at(kind));
    const wear = (id, replace = null) => ({ type: 'wear', charm: id, replace });
    const add = ({ offer }, drop = null) => ({ type: 'add', card: offer.cards[0].id, drop });
    const selling = (...charms) => ({ ...charm, offer: { ...charm.offer, charms } });
    const gifted = deck.map((each) => ({ ...each, talents: Array(5).fill('growth') }));
    const refused = [
      [{ ...market, coins: 3 }, add(market), 'too-few-coins'],
      [{ ...market, coins: 3 }, wear(market.offer.charms[0]), 'too-few-coins'],
      [at('healer', { coins: 29 }), accept(), 'too-few-coins'],
      [at('red-spring', { lives: 1 }), accept(), 'last-life'],
      [{ ...selling('urn'), lives: 1 }, wear('urn'), 'last-life'],
      [{ ...card, deck: Array(10).fill(deck[0]) }, add(card), 'run-deck-full'],
      [{ ...market, deck: deck.slice(0, 5) }, { type: 'drop', card: first }, 'run-deck-too-small'],
      [{ ...selling('muster-roll'), deck: deck.slice(0, 5) }, wear('muster-roll'), 'run-deck-too-small'],
      [at('altar', { deck: gifted }), { type: 'sacrifice', card: first, heir: second }, 'too-many-talents'],
      [at('altar'), { type: 'sacrifice', card: first, heir: first }],
      [at('pawnbroker'), accept()],
      [at('smuggler'), wear(at('smuggler').offer.charms[0])],
      [at('horse-trader'), add(at('horse-trader'))],
      [market, add(market, first)],
      [card, { type: 'add', card: first, drop: null }],
      [card, add(card, card.offer.cards[1].id)],
      [card, { type: 'drop', card: first }],
      [card, { type: 'sit', way: 0 }],
      [card, { type: 'concede' }],
      [selling('net'), wear('conch')],
      [{ ...selling('net'), charms: RUN_CHARM_IDS.slice(0, 5) }, wear('net')],
      [{ ...selling('net'), charms: ['conch'] }, wear('net', 'conch')],
      [forge, { type: 'hone', card: forge.deck[0].id, values: [1, 1] }],
      [WALKED.at(-1), { type: 'sit', way: 1 }],
      [drafted('a'), { type: 'decline' }],
      [drafted('a'), { type: 'rise' }],
    ];
    for (const [table, move, code = 'illegal-move'] of refused)
      expect(decide(table, move).refusal?.code, JSON.stringify(move)).toBe(code);
  });
});

test('two kits are open at first, runs open the rest, and each kit’s charm has a combination', () => {
  expect([openKits([]), openKits(FEAT_IDS), closedCharms(FEAT_IDS)]).toEqual([['grove', 'ember'], KIT_IDS, []]);
  const lost = { ...recordOf(drafted('feats')), wins: 3, champions: 1, lives: 0 };
  expect(featsOf(recordOf(drafted('feats')))).toEqual([]);
  expect(featsOf(lost)).toEqual(['first-champion', 'fallen']);
  expect(Object.values(BUILDS).flat()).toEqual(expect.arrayContaining(KIT_IDS.map((id) => KITS[id].charm)));
});

test('a score counts wins, champions, cards left and coins, lives only in a cleared run, and more at a higher rank', () => {
  const run = { cleared: false, wins: 4, champions: 1, survivors: 9, coins: 22, lives: 2 };
  expect([scoreOf(run, 1), scoreOf(run, 5), scoreOf({ ...run, cleared: true }, 1)]).toEqual([712, 1424, 1612]);
});

describe('a saved plan', () => {
  const saved = (change, rank = 1) => {
    const setup = JSON.parse(JSON.stringify(runSetup(rank, 'grove')));
    change(setup.plan, setup);
    return runSchemas.setup.safeParse(setup).data;
  };
  const lengthened = (list, length) => Array.from({ length }, (_, at) => list[at % list.length]);

  test.each(RANKS)('of rank %i is read back as it was made', (rank) => {
    expect(saved(() => undefined, rank)).toStrictEqual(runSetup(rank, 'grove'));
  });

  test.each([
    (plan) => (plan.limits.lives = 21),
    (plan) => (plan.limits.charms = 9),
    (plan) => (plan.limits.deck = 21),
    (plan) => (plan.limits.deck = 5),
    (plan) => (plan.draft.length = 0),
    (plan) => (plan.tierSpread.length = 4),
    (plan) => (plan.tierSpread = lengthened(plan.tierSpread, 21)),
    (plan) => (plan.charms = lengthened(plan.charms, 201)),
    (plan) => (plan.hosts.length = 6),
    (plan) => (plan.champions.length = 1),
    (plan) => (plan.steps[0].rewards = []),
    (plan) => plan.steps.pop(),
    (plan) => (plan.talents = []),
    (_, setup) => (setup.pool = setup.pool.filter(({ id }) => id !== 'bold-acorn')),
    (plan) => delete plan.rewardEdge.card,
    (_, setup) => (setup.pool.length = 17),
  ])('is refused after %s', (change) => {
    expect(saved(change)).toBeUndefined();
  });

  test.each([
    [
      'least',
      (plan, setup) => {
        Object.assign(plan, { charms: [], encounters: [] });
        Object.assign(plan.limits, { lives: 1, deck: 5, charms: 1, value: 9 });
        plan.draft.length = 1;
        setup.pool = setup.pool.slice(-20);
      },
    ],
    [
      'most',
      (plan) => {
        Object.assign(plan.limits, { lives: 20, deck: 20, charms: 8 });
        for (const step of plan.steps.filter(({ kind }) => kind !== 'stop'))
          Object.assign(step, { charms: 8, boost: 99 });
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
