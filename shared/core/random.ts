import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

function generatorFrom(seed: Seed): RandomGenerator {
  // The library's own seeding takes 32 bits and does not mix them, so the whole state is filled here.
  const words = [0, 8, 16, 24].map((at) => Number.parseInt(seed.slice(at, at + 8), 16) | 0);
  // An all-zero state would yield zeros for ever.
  return xoroshiro128plusFromState(words.some(Boolean) ? words : [1, 2, 3, 4]);
}

/** A reproducible stream of draws. */
export class Random {
  private started: RandomGenerator | undefined;

  /** A function is called at the first draw, if there is one: most moves of a long game draw nothing. */
  constructor(private readonly seed: Seed | (() => Seed)) {}

  private get generator(): RandomGenerator {
    return (this.started ??= generatorFrom(typeof this.seed === 'string' ? this.seed : this.seed()));
  }

  /** From 0 up to but not including `count`. */
  below(count: number): number {
    // The library would search an empty range for ever.
    if (!(count >= 1)) throw new RangeError('There is nothing to draw from');
    return uniformInt(this.generator, 0, count - 1);
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  die(): number {
    return this.below(6) + 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** One of a mix whose chances sum to 1. */
  pickByChance<T extends { readonly chance: number }>(mix: readonly T[]): T {
    const possible = mix.filter(({ chance }) => chance > 0);
    let left = this.fraction();
    return possible.find(({ chance }) => (left -= chance) < 0) ?? possible[possible.length - 1];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [order[last], order[other]] = [order[other], order[last]];
    }
    return order;
  }
}

/** 128 bits, as 32 lower-case hex digits. */
export type Seed = string;

export const SEED_PATTERN = /^[0-9a-f]{32}$/;

function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** An independent seed for one purpose. It tells nothing about its parent or its siblings. */
export function deriveSeed(seed: Seed, purpose: string): Seed {
  return hash(`${seed}/${purpose}`).slice(0, 32);
}

/** Case and stray spaces do not matter. A seed copied from a finished game stands for itself. */
export function seedFromText(text: string): Seed {
  const tidy = text.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
  return SEED_PATTERN.test(tidy) ? tidy : hash(`typed/${tidy}`).slice(0, 32);
}

/** The SHA-256 of the seed's digits: it commits to the seed without giving it away. */
export function fingerprintOf(seed: Seed): string {
  return hash(seed);
}
