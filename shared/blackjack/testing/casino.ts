import { playMove, startGame, tableAfter } from '../../core/game';
import { seedFromText } from '../../core/random';
import { unwrap } from '../../core/result';
import { ALL_CARDS } from '../cards';
import { casinoRules } from '../casino/rules';
import { cards, randomOf } from './tables';

const moveOf = (move) => (typeof move === 'number' ? { type: 'bet', amount: move } : { type: move });

export const decide = (table, move) => casinoRules.decide(table, 'me', moveOf(move), randomOf('casino'));

/** A number is a bet. */
export const after = (table, ...moves) =>
  moves.reduce((before, move) => tableAfter(casinoRules, before, unwrap(decide(before, move))), table);

/** One deck with these ranks on top. The deal goes player, dealer, player, hole. */
export function stacked(ranks: string, bank = 1000) {
  const top = cards(ranks);
  const order = [...top, ...ALL_CARDS.filter((card) => !top.includes(card))];
  return casinoRules.evolve(casinoRules.lay({ variant: 'casino', decks: 1, bank }), { type: 'shoe-shuffled', order });
}

/** Every step of a sitting whose player takes any legal move but leaving, and any bet that the bank covers. */
export function wildSitting(seed: number, setup, length: number) {
  const choices = randomOf(`choices ${seed}`);
  const steps = [startGame(casinoRules, setup, seedFromText(String(seed)))];
  while (steps.length < length) {
    const { state } = steps[steps.length - 1];
    const { legalMoves, bank } = casinoRules.view(state.table, 'me', false);
    const type = legalMoves.includes('split') ? 'split' : choices.pick(legalMoves.filter((move) => move !== 'leave'));
    const move = type === 'bet' ? 10 * (1 + choices.below(Math.min(20, Math.floor(bank / 10)))) : type;
    steps.push(unwrap(playMove(casinoRules, state, 'me', moveOf(move))));
  }
  return steps;
}
