import { describe, expect, it } from 'vitest';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { lineupMix, moveMix } from '@shared/battle/ai';
import { EVERY_TABLE } from '@shared/battle/ai/testing/turns';
import { battleRules } from '@shared/battle/rules/rules';
import { playAtRandom } from '@shared/battle/testing/random-play';
import { ask } from '../../testing/ask';

const flat = (id: string, value: number) => ({ id, attack: [value, value, value], defend: [value, value, value] });
const deckOf = (prefix: string) => [1, 2, 3, 4, 5].map((value) => flat(`${prefix}${value}`, value));
const clash = (by: string, from: string, to: string, attacker: string, defender: string, winner: string) => ({
  by,
  from,
  to,
  attacker,
  defender,
  winner,
});

describe('battle.catalog', () => {
  it('lists the cards, the starters and the ladder', async () => {
    const { cards, starter, rivals } = await ask({ op: 'battle.catalog' });
    expect([cards.length, starter.length, rivals.length]).toEqual([FULL_DECK.length, 7, 10]);
    expect(Object.keys(cards[0])).toEqual(
      expect.arrayContaining(['id', 'name', 'type', 'tier', 'attack', 'defend', 'talents']),
    );
    expect(rivals[0]).toMatchObject({ name: expect.any(String), level: 'easy', deck: expect.any(Array) });
  });
});

describe('battle.play', () => {
  const table = { op: 'battle.play', mine: deckOf('a').slice(2), theirs: deckOf('b').slice(0, 3), first: 'me' };
  const across = (lane: string) => ({ from: lane, to: lane });

  it('plays a battle to its result', async () => {
    expect(await ask({ ...table, attacks: [across('left'), across(' Center '), across('right')] })).toEqual({
      clashes: [
        { attack: 3, defend: 1, winner: 'attacker' },
        { attack: 2, defend: 4, winner: 'defender' },
        { attack: 5, defend: 3, winner: 'attacker' },
      ],
      result: 'win',
    });
  });

  it('settles equal values by the dice, for the defender when they are equal too', async () => {
    const play = (dice: unknown) => ask({ ...table, theirs: table.mine, attacks: [{ ...across('left'), dice }] });
    expect(await play([4, 3])).toEqual({ clashes: [{ attack: 3, defend: 3, winner: 'attacker' }], result: null });
    expect((await play([4, 4])).clashes[0].winner).toBe('defender');
    expect((await play(undefined)).error).toMatch(/^attacks\[0\]\.dice: /);
  });

  it.each([
    [[{ from: 'left', to: 'right' }], 'attacks[0]: right is out of reach from left.'],
    [[across('left'), across('left')], 'attacks[1]: the attacker in the left lane is already destroyed.'],
    [['left', 'center', 'right', 'right'].map(across), 'attacks[3]: the battle is already over.'],
  ])('refuses an illegal attack: %j', async (attacks, error) => {
    expect(await ask({ ...table, attacks })).toEqual({ error });
  });
});

describe('battle.lineup and battle.attack', () => {
  const decks = { level: 'normal', deck: deckOf('a'), theirDeck: deckOf('b'), seed: 7 };
  const placing = { op: 'battle.lineup', ...decks, hand: ['a1', 'a2', 'a3', 'a4', 'a5'] };
  const attacking = { op: 'battle.attack', ...decks, lineup: ['a2', 'a3', 'a4'] };
  const myWin = clash('me', 'left', 'left', 'a2', 'b1', 'attacker');
  const theirWin = clash('them', 'center', 'left', 'b5', 'a2', 'attacker');

  it('gives a mix of lineups', async () => {
    const { lineups } = await ask(placing);
    expect(lineups[0].cards[1]).toBe('a5');
    expect(lineups.reduce((sum: number, { chance }: { chance: number }) => sum + chance, 0)).toBeCloseTo(1, 9);
  });

  it('keeps the two decks apart when they share ids', async () => {
    const apart = await ask({ ...attacking, clashes: [theirWin] });
    const theirDeck = [5, 4, 3, 2, 1].map((value) => flat(`a${6 - value}`, value));
    const shared = await ask({ ...attacking, theirDeck, clashes: [{ ...theirWin, attacker: 'a1' }] });
    expect(apart.attacks[0]).toMatchObject({ from: 'right', to: 'right' });
    expect(shared).toEqual(apart);
  });

  it.each([
    [{ hand: ['a1', 'a2', 'a3', 'a4', 'b5'] }, 'hand[4]: "b5" is not in that side\'s deck.'],
    [{ hand: ['a1', 'a2', 'a3', 'a4', 'a4'] }, 'hand: a card is listed twice.'],
    [{ theirDeck: [...deckOf('b'), flat('b1', 9)] }, 'theirDeck: a card is listed twice.'],
    [{ deck: deckOf('a').slice(1) }, 'deck: '],
    [{ level: 'grandmaster' }, 'level: '],
  ])('refuses a bad request for a lineup: %j', async (change, error) => {
    expect((await ask({ ...placing, ...change })).error).toContain(error);
  });

  it.each([
    [[myWin], 'clashes: it is not my turn.'],
    [[myWin, myWin], 'clashes[1].by: turns alternate'],
    [[{ ...theirWin, attacker: 'z' }], 'clashes[0].attacker: "z" is not in'],
    [[{ ...theirWin, defender: 'a3' }], 'clashes[0].defender: the left lane holds "a2", not "a3".'],
    [[{ ...theirWin, winner: 'defender' }], 'the defender cannot win when an attack of 5 meets a defence of 2.'],
    [[{ ...theirWin, from: 'right' }], 'clashes[0]: left is out of reach from right.'],
    [[myWin, { ...theirWin, attacker: 'b1' }], '"b1" has already been seen in another lane.'],
    [[myWin, { ...theirWin, from: 'left' }], 'clashes[1]: the attacker in the left lane is already destroyed.'],
    [[theirWin, clash('me', 'right', 'center', 'a4', 'b3', 'attacker')], 'the center lane holds "b5", not "b3".'],
    [
      [
        myWin,
        clash('them', 'center', 'center', 'b2', 'a3', 'defender'),
        clash('me', 'right', 'right', 'a4', 'b3', 'attacker'),
      ],
      'clashes: the battle is already over.',
    ],
  ])('refuses a history that cannot be: %#', async (clashes, error) => {
    expect((await ask({ ...attacking, clashes })).error).toContain(error);
  });
});

describe('under table rules', () => {
  const typed = (id, type, attack, defend) => ({ id, type, attack, defend });

  it('gives the values after bonuses and penalties, whose signs turn under Reverse', async () => {
    const reply = await ask({
      op: 'battle.play',
      rules: ['reverse', ' Elements', 'long-reach'],
      mine: [
        typed('a0', 'ember', [5, 8, 2], [3, 9, 3]),
        typed('a1', 'tide', [6, 2, 5], [4, 4, 9]),
        typed('a2', 'tide', [5, 5, 4], [3, 6, 7]),
      ],
      theirs: [
        typed('b0', 'dusk', [3, 6, 2], [2, 9, 8]),
        typed('b1', 'stone', [3, 9, 4], [4, 7, 3]),
        typed('b2', 'Tide ', [2, 4, 8], [8, 6, 2]),
      ],
      first: 'them',
      attacks: [
        { from: 'center', to: 'right' },
        { from: 'right', to: 'left', dice: [3, 5] },
        { from: 'left', to: 'center' },
        { from: 'left', to: 'left' },
        { from: 'right', to: 'left' },
      ],
    });
    expect(reply).toEqual({
      clashes: [
        { attack: 4, defend: 3, winner: 'defender' },
        { attack: 6, defend: 6, winner: 'defender' },
        { attack: 0, defend: 4, winner: 'attacker' },
        { attack: 8, defend: 9, winner: 'attacker' },
        { attack: 1, defend: 3, winner: 'attacker' },
      ],
      result: 'loss',
    });
  });

  const [mine, theirs] = [deckOf('a'), deckOf('b')];
  const table = {
    op: 'battle.play',
    rules: ['reserves'],
    mine: mine.slice(0, 3),
    theirs: theirs.slice(2),
    reserves: { mine: mine.slice(3), theirs: theirs.slice(0, 2) },
    first: 'me',
  };
  const firstLoss = [
    { from: 'left', to: 'left' },
    { from: 'center', to: 'center' },
  ];

  it('plays calls, which make no clash', async () => {
    const attacks = [...firstLoss, { call: 'a5', lane: 'left' }, { from: 'left', to: 'left' }];
    const { clashes, result } = await ask({ ...table, attacks });
    expect([clashes.length, clashes[2], result]).toEqual([3, { attack: 3, defend: 5, winner: 'defender' }, null]);
  });

  it.each([
    [{ rules: ['reserve'] }, 'rules[0]: '],
    [{ reserves: undefined }, 'reserves: the rule "reserves" needs them.'],
    [{ reserves: { mine: [mine[3], mine[3]], theirs: theirs.slice(0, 2) } }, 'reserves.mine: a card is listed twice.'],
    [{ rules: ['elements'] }, 'mine[0].type: under "elements" a card needs one of ember, '],
    [{ rules: ['talents'], mine: table.mine.with(0, { ...mine[0], talents: ['flight'] }) }, 'mine[0].talents: '],
    [
      {
        rules: ['talents'],
        theirs: table.theirs.with(0, { ...theirs[2], talents: ['taunt'] }),
        attacks: [{ from: 'left', to: 'center' }],
      },
      'attacks[0]: a card that can reach a Taunt may attack only a Taunt.',
    ],
    [{ attacks: [{ call: 'a5', lane: 'left' }] }, 'attacks[0]: the left lane is not empty.'],
    [{ attacks: [{ call: 'a5', lane: 'top' }] }, 'attacks[0].lane: '],
    [{ attacks: [...firstLoss, { call: 'b1', lane: 'left' }] }, 'attacks[2].call: "b1" is not in the reserve of "me".'],
    [
      { rules: [], attacks: [...firstLoss, { call: 'a5', lane: 'left' }] },
      'attacks[2]: a call needs the rule "reserves".',
    ],
  ])('refuses a battle that cannot be: %#', async (change, error) => {
    expect((await ask({ ...table, attacks: [], ...change })).error).toContain(error);
  });

  it('plays talents, which bring reserves with them', async () => {
    const row = table.mine.with(2, { ...mine[4], id: 'fierce', talents: [' Frenzy'] });
    const attacks = [
      { from: 'right', to: 'center' },
      { from: 'right', to: 'right', dice: [1, 6] },
    ];
    const { clashes } = await ask({ ...table, rules: ['Talents'], mine: row, attacks });
    expect(clashes.map(({ attack, defend }) => [attack, defend])).toEqual([
      [5, 4],
      [5, 5],
    ]);
  });

  it('reads no type without Elements', async () => {
    const row = table.mine.map((card) => ({ ...card, type: 7 }));
    expect(await ask({ ...table, mine: row, attacks: [] })).toEqual({ clashes: [], result: null });
  });

  it('gives the very mixes of the app, at every turn of a battle under each combination', async () => {
    for (const ruled of EVERY_TABLE.slice(1)) {
      const setup = { ...ruled, charms: undefined };
      const { states, log } = playAtRandom(setup, 'engine');
      const events = (step: number) => log.slice(0, step + 1).flatMap((entry) => entry.events);
      const untilCoin = events(2).slice(0, events(2).findIndex(({ type }) => type === 'coin') + 1);
      // Which cards a talent turns up depends on the cards, so there the referee sends all that it knows.
      const tellsAll = setup.tableRules.includes('talents');
      const { rows, reserves } = tellsAll
        ? untilCoin.reduce(battleRules.evolve, battleRules.lay(setup))
        : states[2].table;
      const ids = (slots, all = tellsAll) => slots?.map(({ card, faceUp }) => (all || faceUp ? card.id : null));
      for (const [step, { table }] of states.entries()) {
        const known = battleRules.knowledge(table, 'me');
        const asked = { level: 'easy', rules: setup.tableRules, deck: known.deck, theirDeck: known.theirDeck };
        if (known.task === 'place') {
          const reply = await ask({ op: 'battle.lineup', ...asked, hand: known.hand.map(({ id }) => id) });
          expect(reply).toEqual({ lineups: lineupMix(known, 'easy') });
        }
        if (known.task !== 'attack') continue;
        const reply = await ask({
          op: 'battle.attack',
          ...asked,
          lineup: ids(rows.me, true),
          theirLineup: ids(rows.them),
          reserves: reserves && { mine: ids(reserves.me, true), theirs: ids(reserves.them) },
          clashes: events(step).flatMap((event) => {
            if (event.type !== 'called') return event.type === 'clash' ? event : [];
            const isSeen = tellsAll || event.by === 'me' || setup.tableRules.includes('open');
            return { by: event.by, lane: event.lane, call: isSeen ? event.card : null };
          }),
        });
        expect(reply.attacks, reply.error).toEqual(
          moveMix(known, 'easy').map(({ move: { from, to, card, lane }, chance }) => ({
            from,
            to,
            call: card,
            lane,
            chance,
          })),
        );
      }
    }
  });

  const attacking = {
    op: 'battle.attack',
    level: 'hard',
    rules: ['reserves', 'herald'],
    deck: mine,
    theirDeck: theirs,
    lineup: ['a2', 'a3', 'a4'],
    reserves: { mine: ['a1', 'a5'] },
    clashes: [clash('me', 'left', 'left', 'a2', 'b1', 'attacker'), { by: 'them', lane: 'left' }],
  };

  it('reads no card that is face down, even if it is given', async () => {
    const told = {
      theirLineup: ['b1', 'b2', 'b3'],
      reserves: { ...attacking.reserves, theirs: ['b4', 'b5'] },
      clashes: [attacking.clashes[0], { by: 'them', call: 'b5', lane: 'left' }],
    };
    const reply = await ask(attacking);
    expect(reply.attacks.length).toBeGreaterThan(0);
    expect(await ask({ ...attacking, ...told })).toEqual(reply);
  });

  it('does not pass over a side whose only move is that of a face-down Swoop', async () => {
    const call = { by: 'them', lane: 'left' };
    const reply = await ask({
      ...attacking,
      rules: ['talents'],
      deck: deckOf('a').with(2, { ...flat('a3', 3), talents: ['venom'] }),
      theirDeck: deckOf('b').with(4, { ...flat('b5', 9), talents: ['swoop'] }),
      lineup: ['a5', 'a3', 'a1'],
      reserves: { mine: ['a2', 'a4'] },
      clashes: [
        ...[clash('me', 'left', 'left', 'a5', 'b1', 'attacker'), call],
        ...[clash('me', 'left', 'left', 'a5', 'b2', 'attacker'), call],
        clash('me', 'left', 'left', 'a5', 'b3', 'attacker'),
        clash('them', 'center', 'right', 'b4', 'a1', 'attacker'),
        clash('me', 'center', 'center', 'a3', 'b4', 'defender'),
        clash('them', 'right', 'left', 'b5', 'a5', 'attacker'),
      ],
    });
    expect(reply).toEqual({ attacks: expect.arrayContaining([expect.objectContaining({ call: expect.any(String) })]) });
  });

  const theirWin = clash('them', 'center', 'left', 'b5', 'a2', 'attacker');
  const theyBegan = { theirLineup: ['b3', 'b5', 'b4'], clashes: [theirWin] };

  it.each([
    [{ reserves: { mine: ['a1', 'a2'] } }, 'reserves.mine: a card is listed twice, here or in the lineup.'],
    [{ reserves: { mine: ['a1', 'z'] } }, 'reserves.mine[1]: "z" is not in'],
    [{ clashes: [theirWin] }, 'theirLineup[0]: this card has been turned face up, so its id is needed.'],
    [{ ...theyBegan, rules: ['reserves', 'open'] }, 'reserves.theirs[0]: this card has been turned face up'],
    [{ ...theyBegan, theirLineup: ['b3', 'b5', 'b3'] }, 'theirLineup[2]: "b3" has already been seen'],
    [{ ...theyBegan, theirLineup: ['b3', 'b2', 'b4'] }, 'clashes[0].attacker: the center lane holds "b2", not "b5".'],
    [{ ...theyBegan, clashes: [theirWin, { by: 'me', lane: 'left' }] }, 'clashes[1].call: I can see that card'],
    [
      { clashes: [...attacking.clashes, clash('me', 'left', 'left', 'a2', 'b1', 'attacker')] },
      '"b1" has already been seen',
    ],
  ])('refuses a position that cannot be: %#', async (change, error) => {
    expect((await ask({ ...attacking, ...change })).error).toContain(error);
  });
});
