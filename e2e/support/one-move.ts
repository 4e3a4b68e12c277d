import assert from 'node:assert/strict';
import type { CallName, RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import { type Result, unwrap } from '@shared/core/result';

export type Ask = (name: CallName, request: RequestOf<CallName>) => Promise<Result<unknown>>;

/**
 * Proves that a host is whole: it starts Yahtzee Lite, rolls, gets a hint from the worker and finds the roll saved.
 * Gives the game as it then stands.
 */
export async function playOneMove(ask: Ask): Promise<GameUpdate> {
  const update = async (...call: Parameters<Ask>): Promise<GameUpdate> => unwrap(await ask(...call)) as GameUpdate;
  const slot = { kind: 'yahtzee', mode: 'practice' } as const;
  let game = await update('game.start', { ...slot, level: 'normal', seed: 'one move' });
  const { gameId } = game;
  while (game.waitsForOpponent) game = await update('game.advance', { gameId, step: game.step });
  const rolled = await update('game.move', { gameId, step: game.step, move: { type: 'roll' } });
  assert.ok(rolled.step > game.step);
  unwrap(await ask('coach.hint', { gameId, step: rolled.step }));
  const saved = await update('game.resume', slot);
  assert.deepEqual([saved.step, saved.view], [rolled.step, rolled.view]);
  return saved;
}
