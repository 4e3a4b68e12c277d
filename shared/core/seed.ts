import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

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
