import { describe, expect, it } from 'vitest';
import { MAX_LINE_BYTES } from './serve';
import { ask, repliesTo } from './testing/ask';

const PLAY = { op: 'blackjack.play', deck: [1, 1, 10, 9], moves: [] };
const WON = { player: [1, 10], dealer: [1, 9], result: 'win' };
const line = JSON.stringify(PLAY);
const errorWith = (text: string) => ({ error: expect.stringContaining(text) });

describe('the stream', () => {
  it('accepts a byte-order mark, CRLF, blank lines and a last line without its end', async () => {
    expect(await repliesTo([`\uFEFF${line}\r\n\r\n  \n${line}`])).toEqual([WON, WON]);
  });

  it('does not mind where the chunks are cut', async () => {
    const bytes = new TextEncoder().encode(`\uFEFF${line}\r\n${line}\n`);
    expect(await repliesTo([...bytes].map((byte) => Uint8Array.of(byte)))).toEqual([WON, WON]);
  });

  it('takes a line of exactly 1 MB, refuses a longer one, and goes on', async () => {
    const full = line.padEnd(MAX_LINE_BYTES);
    expect(await repliesTo([`${full}\r\n${full} \n`, full, full, full, `\n${line}\n`])).toEqual([
      WON,
      errorWith('1 MB'),
      errorWith('1 MB'),
      WON,
    ]);
  });

  it.each([
    ['{"op":', 'not JSON'],
    ['[]', 'JSON object'],
    ['null', 'JSON object'],
    ['{}', 'blackjack.odds'],
    ['{"op":"constructor"}', '"op" must be'],
    ['{\0"\0', 'UTF-16'],
    [`{"op":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'deep'],
    [`{"op":[${'0,'.repeat(100_000)}0]}`, 'values'],
  ])('refuses bad line %#, and goes on', async (bad, reason) => {
    expect(await repliesTo([`${bad}\n${line}\n`])).toEqual([errorWith(reason), WON]);
  });
});

describe('the Blackjack operations', () => {
  const ODDS = {
    op: 'blackjack.odds',
    player: [8, 5],
    up: 9,
    unseen: [0, 0, 0, 1, 0, 0, 0, 0, 0, 1],
    discards: [4, 4, 4, 3, 3, 4, 4, 3, 3, 15],
  };

  it('play a hand', async () => {
    const deck = [1, 9, 2, 6, 7, 5];
    expect(await ask({ ...PLAY, deck, moves: ['hit'] })).toEqual({ player: [1, 2, 7], dealer: [9, 6], result: null });
    expect(await ask({ ...PLAY, deck, moves: [' Hit', 'STAY'] })).toMatchObject({ dealer: [9, 6, 5], result: 'push' });
  });

  it('give odds through a reshuffle', async () => {
    expect(await ask(ODDS)).toMatchObject({ stay: expect.closeTo(0, 8), hit: expect.closeTo(-0.79093432, 7) });
  });

  it.each([
    [{ ...PLAY, deck: [1, 11] }, 'deck[1]'],
    [{ ...PLAY, deck: [2, 3, 4, 5], moves: ['stay'] }, 'too few cards'],
    [{ ...PLAY, moves: ['hit'] }, 'moves[0]: the hand is already over'],
    [{ ...ODDS, player: [10, 10, 2] }, 'bust'],
    [{ ...ODDS, player: [10, 1] }, 'Blackjack'],
    [{ ...ODDS, unseen: [1, 2] }, 'unseen'],
    [{ ...ODDS, up: 1, unseen: [0, 0, 0, 0, 0, 0, 0, 0, 0, 3] }, 'face-down card'],
    [{ ...ODDS, discards: Array(10).fill(0) }, 'run out'],
  ])('say what is wrong with %j', async (request, reason) => {
    expect(await ask(request)).toEqual(errorWith(reason));
  });
});
