import { SIDES, type Side } from '../../../core/terms';
import type { Card } from '../../content/card';
import { revealsAfterCoin, riggedCoin } from '../../effects/opening';
import type { Terms } from '../../effects/table-rules';
import { faceDown, fieldAfterReveal, rowOf, type Field } from '../../rules/field';
import type { BattleKnowledge } from '../../rules/model';
import { placeIn, type Placement } from '../classic/model/position';
import { FIRST_RESERVE } from './formation';

/** The sides that the coin can fall to, each as likely as the other. */
export function startersUnder(terms: Terms): readonly Side[] {
  const rigged = riggedCoin(terms);
  return rigged ? [rigged.first] : SIDES;
}

/** My hand by berth, if I place this lineup. */
export function berthsWith({ deck, hand }: BattleKnowledge, lineup: Placement): number[] {
  const waiting = hand.map(({ id }) => placeIn(deck, id)).filter((card) => !lineup.includes(card));
  return [...lineup, ...waiting.sort((a, b) => a - b)];
}

/** The field before the first move, from each side's cards by berth. */
export function openingField(terms: Terms, { me, them }: Record<Side, readonly Card[]>, first: Side): Field {
  const reserves = { me: me.slice(FIRST_RESERVE).map(faceDown), them: them.slice(FIRST_RESERVE).map(faceDown) };
  const placed: Field = {
    me: rowOf([me[0], me[1], me[2]]),
    them: rowOf([them[0], them[1], them[2]]),
    terms,
    ...(terms.rules.includes('reserves') && { reserves }),
  };
  return revealsAfterCoin(terms, first).reduce(fieldAfterReveal, placed);
}
