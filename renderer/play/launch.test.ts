import { expect, test } from 'vitest';
import { seedFromText } from '@shared/core/random';
import { tidySeed } from './launch';

test.each(['0001 0203 0405 0607 0809 0A0B 0C0D 0E0F', '0001020304050607\r\n08090a0b\u200B0c0d0e0f\u200E'])(
  'a whole seed pasted as %j stands for itself',
  (pasted) => expect(seedFromText(tidySeed(pasted))).toBe('000102030405060708090a0b0c0d0e0f'),
);

test('a phrase keeps its spaces', () => expect(tidySeed('bad cafe')).toBe('bad cafe'));
