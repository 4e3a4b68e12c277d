import { LANES, type CardId, type Lane, type TypedCard } from '@shared/battle/card';
import { cardById } from '@shared/battle/catalog';
import type { BattleView } from '@shared/battle/model';
import type { Side } from '@shared/core/terms';

/**
 * A card with the values and type that it has in this battle, whatever the catalog says today. A captive that its
 * captor left out of the deck takes no part in the battle, and comes home as today's card.
 */
export function cardOf({ setup }: BattleView, side: Side, id: CardId): TypedCard {
  return setup.cards[side].find((card) => card.id === id) ?? cardById(id);
}

/** Null before the side has placed, and for a card that is hidden from the player. */
export function cardAt(view: BattleView, side: Side, lane: Lane): TypedCard | null {
  const card = view.rows[side]?.[LANES.indexOf(lane)].card;
  return card ? cardOf(view, side, card.id) : null;
}
