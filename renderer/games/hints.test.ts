import { expect, test } from 'vitest';
import { BRAINS } from '@shared/brains';
import { latestRules } from '@shared/core/definition';
import { playMove, startGame } from '@shared/core/game';
import { Random, seedFromText } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { GAMES } from '@shared/games';
import { PROGRESS } from '@shared/progress/parts';
import { manifestOf } from '.';

const STARTS: any[] = [{ kind: 'battle', rivalId: 'pip' }, { kind: 'blackjack' }, { kind: 'yahtzee' }];

test.each(STARTS)('$kind offers a hint exactly where the coach has moves to compare', async (start) => {
  const [game, brain] = [GAMES[start.kind as 'battle'], BRAINS[start.kind as 'battle']];
  const { presenter } = await manifestOf(start.kind).loadPresenter();
  const { rules } = latestRules(game);
  const setup = unwrap(game.setUp({ ...start, mode: 'practice', level: 'easy' }, PROGRESS.battle.fresh(0)));
  const random = new Random(seedFromText('choices'));
  let { state } = startGame(rules, setup, seedFromText('hints'));
  const offers = new Set<boolean>();
  for (let side = rules.toMove(state.table); side && state.step < 20; side = rules.toMove(state.table)) {
    const choices = (brain.weigh ?? brain.advise)(rules.knowledge(state.table, 'me'))?.choices ?? [];
    const offered = presenter.hasChoice(rules.view(state.table, 'me', false));
    expect(offered, `step ${state.step}`).toBe(choices.length > 1);
    offers.add(offered);
    const move = brain.chooseMove(rules.knowledge(state.table, side), 'easy', random);
    ({ state } = unwrap(playMove(rules, state, side, move)));
  }
  expect(offers.size).toBe(2);
});
