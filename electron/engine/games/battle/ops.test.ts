import { describe, expect, it } from 'vitest';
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
    expect([cards.length, starter.length, rivals.length]).toEqual([60, 7, 10]);
    expect(Object.keys(cards[0])).toEqual(expect.arrayContaining(['id', 'name', 'type', 'tier', 'attack', 'defend']));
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
