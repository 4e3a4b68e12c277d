import { expect, it } from 'vitest';
import { SizedCache } from './cache';

it('drops the values that were used longest ago to stay within its size', () => {
  const cache = new SizedCache<number>(10, (size) => size);
  const made: string[] = [];
  const sizes = { a: 4, b: 4, c: 4, huge: 50 };
  for (const key of ['a', 'b', 'a', 'c', 'a', 'b', 'huge', 'huge', 'a'] as const) {
    cache.get(key, () => {
      made.push(key);
      return sizes[key];
    });
  }
  expect(made).toEqual(['a', 'b', 'c', 'b', 'huge', 'a']);
});
