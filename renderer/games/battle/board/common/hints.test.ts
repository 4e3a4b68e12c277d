import { describe, expect, test } from 'vitest';
import { attackShare, lineupShare, type BattleAdvice } from './hints';

describe('a hint', () => {
  const adviceOf = (...choices: BattleAdvice['choices']): BattleAdvice => ({
    exact: true,
    choices,
    insight: { clashChances: [] },
  });

  test('values an unfinished lineup at the best way to finish it', () => {
    const advice = adviceOf(
      { move: { type: 'place', lineup: ['a', 'b', 'c'] }, share: 0.7 },
      { move: { type: 'place', lineup: ['b', 'a', 'c'] }, share: 0.6 },
      { move: { type: 'place', lineup: ['b', 'c', 'a'] }, share: 0.2 },
    );
    expect(lineupShare(advice, [null, null, 'c'])).toEqual({ share: 0.7, best: true });
    expect(lineupShare(advice, ['b', null, null])).toEqual({ share: 0.6, best: false });
  });

  test('stars every attack that is as good as the best', () => {
    const attacks = (['left', 'center', 'right'] as const).map(
      (to) => ({ type: 'attack', from: 'center', to }) as const,
    );
    const advice = adviceOf(...attacks.map((move, at) => ({ move, share: [0.5, 0.5, 0.49][at] })));
    expect(attacks.map((attack) => attackShare(advice, attack)?.best)).toEqual([true, true, false]);
  });
});
