import { legalAttacks } from '@shared/battle/rules/field';
import type { BattleView, Clash } from '@shared/battle/rules/model';
import { fieldInView, isForced, wasForced } from '@shared/battle/rules/prospects';
import type { Side } from '@shared/core/terms';
import { waitingCards } from '../common/frozen-cards';

/** The side to move has no attack. It would have been passed over if it could not call either. */
export function mustCall(view: BattleView): boolean {
  return view.turn !== null && view.reserves !== undefined && legalAttacks(fieldInView(view), view.turn).length === 0;
}

/** For a clash that is being played. Under Reserves only the view before it tells. */
export function isForcedClash(clash: Clash, before: BattleView, view: BattleView): boolean {
  return view.reserves ? isForced(before) : wasForced(view, clash);
}

/** Where in its reserve the card stood that a side has just called. Of two hidden cards it is taken to be the last. */
export function calledFrom(side: Side, before: BattleView, view: BattleView): number {
  const left = waitingCards(view, side);
  return waitingCards(before, side).findIndex(({ card }, at) => !left[at] || left[at].card?.id !== card?.id);
}
