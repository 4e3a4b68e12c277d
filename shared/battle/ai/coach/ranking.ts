import type { Weighing } from '../../../core/brain';
import { mapTriple } from '../../rules/field';
import type { BattleKnowledge } from '../../rules/model';
import type { BattleGame } from '../../rules/rules';
import { ROUNDING, tidy } from './odds';

/** Equal choices get the very same number and keep their order, so that rounding never marks one of them down. */
export function ranked<Option>(options: readonly Option[], shares: readonly number[]): (Option & { share: number })[] {
  const best = Math.max(...shares);
  return options
    .map((option, at) => ({ ...option, share: tidy(shares[at] > best - ROUNDING ? best : shares[at]) }))
    .sort((a, b) => b.share - a.share);
}

/** A player who does not look places the first three cards of the hand. */
export function blindGuessOf({ task, hand }: BattleKnowledge): Pick<Weighing<BattleGame>, 'blindGuess'> {
  if (task !== 'place') return {};
  return { blindGuess: { type: 'place', lineup: mapTriple([0, 1, 2], (at) => hand[at].id) } };
}
