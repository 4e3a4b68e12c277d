import { expect, test } from 'vitest';
import { playPath } from './places';

test('only a variant other than the classic one is named in the address', () => {
  const paths = [undefined, 'classic', 'casino'].map((variant) =>
    playPath({ kind: 'blackjack', mode: 'regular', variant }),
  );
  expect(paths).toEqual(['/play/blackjack/regular', '/play/blackjack/regular', '/play/blackjack/regular/casino']);
});
