import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { deriveSeed, fingerprintOf, Random, SEED_PATTERN, seedFromText } from './random';

const SEED = '000102030405060708090a0b0c0d0e0f';

test('a known seed gives known dice', () => {
  const random = new Random(deriveSeed(SEED, 'draw/0'));
  expect(Array.from({ length: 12 }, () => random.die()).join('')).toMatchInlineSnapshot(`"621664556466"`);
});

test('every order of a shuffle is about as likely', () => {
  const counts = new Map();
  for (let draw = 0; draw < 12_000; draw++) {
    const order = new Random(deriveSeed(SEED, String(draw))).shuffled([1, 2, 3, 4]).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquare).toBeLessThan(49.7);
});

test('a seed of zeros still gives varied draws', () => {
  const random = new Random('0'.repeat(32));
  expect(new Set(Array.from({ length: 60 }, () => random.die())).size).toBe(6);
});

test('drawing from nothing is an error', () => {
  expect(() => new Random(SEED).pick([])).toThrow(RangeError);
});

test('a choice with no chance is never drawn', () => {
  const random = new Random(SEED);
  const mix = [0, 0.25, 0, 0.75, 0].map((chance) => ({ chance }));
  const drawn = Array.from({ length: 2000 }, () => random.pickByChance(mix).chance);
  expect(drawn).not.toContain(0);
  expect(drawn.filter((chance) => chance === 0.75).length / 2000).toBeCloseTo(0.75, 1);
});

test('a typed seed ignores case, stray spaces and a byte-order mark', () => {
  expect(seedFromText('\uFEFF  Lucky   CAFE\u0301\r\n')).toBe(seedFromText('lucky café'));
  expect(seedFromText('lucky café')).toMatch(SEED_PATTERN);
  expect(seedFromText('lucky cafe')).not.toBe(seedFromText('lucky café'));
  expect(seedFromText(` ${SEED.toUpperCase()} `)).toBe(SEED);
});

test('anyone can check a fingerprint with SHA-256', () => {
  expect(fingerprintOf(SEED)).toBe(createHash('sha256').update(SEED).digest('hex'));
});
