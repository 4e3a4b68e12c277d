import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { OPERATIONS } from './serve';
import { ask, repliesTo } from './testing/ask';

const cardsOf = (prefix: string) =>
  [1, 2, 3, 4, 5].map((n) => ({ id: `${prefix}${n}`, attack: [n, 6 - n, 3], defend: [3, n, 7 - n] }));
const DECKS = { level: 'normal', deck: cardsOf('a'), theirDeck: cardsOf('b'), seed: 1 };

const GOOD: Record<string, object> = {
  'blackjack.play': { deck: [2, 9, 3, 6, 7, 5], moves: ['hit', 'stay'] },
  'blackjack.odds': {
    player: [8, 5],
    up: 10,
    unseen: [1, 0, 0, 1, 0, 0, 0, 0, 0, 1],
    discards: [3, 0, 2, 0, 0, 1, 0, 0, 0, 2],
  },
  'casino.odds': { player: [8, 8], up: 10, unseen: [1, 0, 0, 1, 0, 2, 0, 0, 3, 9] },
  'casino.edge': { unseen: [1, 0, 0, 0, 0, 2, 0, 0, 3, 9] },
  'yahtzee.score': { dice: [1, 1, 2, 3, 4], used: ['pair'] },
  'yahtzee.advise': { dice: [1, 1, 2, 3, 4], rerolls: 1, turnsLeft: 2, used: ['pair'], theirUsed: ['mess'], lead: 3 },
  'battle.catalog': {},
  'battle.play': {
    mine: cardsOf('a').slice(0, 3),
    theirs: cardsOf('b').slice(0, 3),
    first: 'me',
    attacks: [{ from: 'left', to: 'center', dice: [2, 5] }],
  },
  'battle.lineup': { ...DECKS, hand: ['a1', 'a2', 'a3', 'a4', 'a5'] },
  'battle.attack': {
    ...DECKS,
    lineup: ['a1', 'a2', 'a3'],
    clashes: [{ by: 'them', from: 'left', to: 'left', attacker: 'b1', defender: 'a1', winner: 'attacker' }],
  },
};

const TYPED = {
  deck: DECKS.deck.map((card) => ({ ...card, type: 'tide' })),
  rules: ['reserves', 'herald', 'elements'],
};
const THEIR_CALL = { by: 'them', call: null, lane: 'left' };

/** A second good request, for the operations that take table rules. */
const UNDER_RULES: Record<string, object> = {
  'battle.play': {
    ...GOOD['battle.play'],
    rules: ['reserves', 'reverse'],
    reserves: { mine: cardsOf('a').slice(3), theirs: cardsOf('b').slice(3) },
    attacks: [
      { from: 'left', to: 'left' },
      { from: 'center', to: 'center', dice: [1, 1] },
      { call: 'a4', lane: 'left' },
    ],
  },
  'battle.attack': {
    ...DECKS,
    ...TYPED,
    theirDeck: TYPED.deck,
    lineup: ['a1', 'a2', 'a3'],
    theirLineup: ['a2', 'a1', 'a3'],
    reserves: { mine: ['a4', 'a5'], theirs: ['a4', 'a5'] },
    clashes: [{ by: 'me', from: 'left', to: 'left', attacker: 'a1', defender: 'a2', winner: 'attacker' }, THEIR_CALL],
  },
};

const REQUESTS = [...[...OPERATIONS.keys()].map((op) => [op, GOOD[op]] as const), ...Object.entries(UNDER_RULES)];

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

function replaced(value: any, [key, ...rest]: string[], replacement: unknown): unknown {
  if (key === undefined) return replacement;
  if (typeof value !== 'object' || value === null) return value;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, replacement),
  });
}

/** A good request with a few values changed, mostly to ones that look right, so that many get past the schema. */
function nearMisses(good: object) {
  const paths = [['extra'], ...pathsIn(good)];
  const ownValues = pathsIn(good).map((path) => path.reduce((inner: any, key) => inner[key], good));
  const replacement = fc.oneof(
    { weight: 3, arbitrary: fc.integer({ min: -1, max: 11 }) },
    { weight: 3, arbitrary: fc.constantFrom('right', 'me', 'attacker', '__proto__', ...ownValues) },
    fc.constantFrom(undefined, null, [], {}, 0.5, 1e308, -(2 ** 53)),
    fc.jsonValue({ maxDepth: 2 }),
  );
  return fc
    .array(fc.tuple(fc.constantFrom(...paths), replacement), { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((request, [path, value]) => replaced(request, path, value) as object, good));
}

describe('the engine under generated input', () => {
  it.each(REQUESTS)('answers or refuses every near miss of %s, and is unchanged by them', async (op, good) => {
    const first = await ask({ op, ...good });
    expect(first).not.toHaveProperty('error');
    await fc.assert(
      fc.asyncProperty(nearMisses(good), async (request) => {
        const reply = await ask({ ...request, op });
        // JSON turns a NaN into null, which only these fields may be.
        expect(JSON.stringify(reply)).not.toMatch(/(?<!"result":|"category":|"double":|"split":)null[,}\]]/);
      }),
      { numRuns: 150 },
    );
    expect(await ask({ op, ...good })).toEqual(first);
  });

  it('gives one reply for each line of noise', async () => {
    const noise = fc.oneof(
      fc.uint8Array().map((bytes) => bytes.filter((byte) => byte !== 0x0a)),
      fc.json(),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(noise, { maxLength: 5 }), async (lines) => {
        const replies = await repliesTo(lines.flatMap((line) => [line, '\n']));
        const filled = lines.filter((line) => Buffer.from(line).toString().trim() !== '');
        expect(replies).toEqual(filled.map(() => ({ error: expect.any(String) })));
      }),
    );
  });
});
