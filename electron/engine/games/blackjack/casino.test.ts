import { expect, test } from 'vitest';
import { ask } from '../../testing/ask';

// The values come from a separate implementation of the rules.

test.each([
  [[10, 10], 10, [2, 4, 3, 2, 3, 3, 2, 2, 1, 9], [0.552461167, -0.869765774, -1.739531548, 0.004756331]],
  [[6, 6], 10, [8, 8, 7, 8, 8, 6, 8, 8, 8, 27], [-0.548092099, -0.341949767, -0.736937375, -0.609732046]],
  [[4, 4], 5, [8, 6, 8, 4, 6, 5, 5, 7, 7, 28], [-0.102359635, 0.165620452, 0.175110213, 0.206913304]],
  [[2, 2], 10, [2, 2, 4, 4, 4, 4, 4, 4, 4, 15], [-0.542612282, -0.285602993, -1.085224563, -0.4717521]],
  [[7, 7], 8, [17, 14, 18, 18, 19, 13, 10, 15, 18, 65], [-0.535088363, -0.408518502, -0.858180742, -0.374287114]],
  [[1, 1], 10, [20, 22, 16, 19, 19, 21, 22, 18, 21, 75], [-0.542836992, -0.048998356, -0.490352752, 0.161937395]],
  [[3, 1, 5], 10, [4, 7, 5, 4, 7, 6, 6, 7, 2, 19], [0.138619443, -0.033858588, null, null]],
  [[3, 1], 7, [21, 18, 20, 19, 22, 22, 19, 22, 24, 92], [-0.462099736, 0.04698087, -0.186791394, null]],
])('casino.odds of %j against %d', async (player, up, unseen, worths) => {
  const { stay, hit, double, split } = await ask({ op: 'casino.odds', player, up, unseen });
  expect([stay, hit, double, split]).toEqual(worths.map((worth) => worth && expect.closeTo(worth, 8)));
});

test.each([
  [[4, 4, 4, 4, 4, 4, 4, 4, 4, 16], 0.001540634],
  [[5, 6, 6, 6, 5, 5, 5, 8, 8, 29], 0.021487946],
])('casino.edge of %j', async (unseen, edge) => {
  expect(await ask({ op: 'casino.edge', unseen })).toEqual({ edge: expect.closeTo(edge, 8) });
});

test.each([
  [{ op: 'casino.odds', player: [10, 9, 5], up: 5, unseen: [4, 4, 4, 4, 2, 4, 4, 4, 3, 15] }, 'already bust'],
  [{ op: 'casino.odds', player: [10, 6], up: 1, unseen: [0, 0, 0, 0, 0, 0, 0, 0, 0, 30] }, 'Blackjack'],
  [{ op: 'casino.odds', player: [2, 2], up: 2, unseen: [1, 1, 0, 0, 0, 0, 0, 0, 0, 0] }, 'run out'],
  [{ op: 'casino.edge', unseen: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0] }, 'run out'],
  [{ op: 'casino.edge', unseen: [2, 2, 1, 0, 0, 0, 0, 0, 0, 0] }, 'run out'],
])('%j is refused', async (request, reason) => {
  expect(await ask(request)).toEqual({ error: expect.stringContaining(reason) });
});
