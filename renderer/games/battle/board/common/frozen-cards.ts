import { LANES, RESERVE_SIZE, type CardId, type Lane } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import type { BattleView, Slot } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';
import { honed, type ShownCard } from '../../cards/faces/card-look';

/**
 * A card with the values and type that it has in this battle, whatever the catalog says today. A captive that its
 * captor left out of the deck takes no part in the battle, and comes home as today's card.
 */
export function cardOf({ setup }: BattleView, side: Side, id: CardId): ShownCard {
  const card = setup.cards[side].find((frozen) => frozen.id === id) ?? cardById(id);
  // Only the Gauntlet hones, and only its battles list charms. Elsewhere a difference is a rebalancing.
  return setup.charms ? honed(card) : card;
}

/** Null before the side has placed, and for a card that is hidden from the player. */
export function cardAt(view: BattleView, side: Side, lane: Lane): ShownCard | null {
  const card = view.rows[side]?.[LANES.indexOf(lane)].card;
  return card ? cardOf(view, side, card.id) : null;
}

export function hasReserves({ setup }: BattleView): boolean {
  return setup.tableRules.includes('reserves');
}

/** A side's reserve from the moment that it has placed, though the view lists it only from the coin on. */
export function waitingCards(view: BattleView, side: Side): readonly Slot[] {
  const row = view.rows[side];
  if (view.reserves || !row || !hasReserves(view)) return view.reserves?.[side] ?? [];
  const unplaced = view.hand.filter(({ id }) => row.every(({ card }) => card?.id !== id));
  return Array.from({ length: RESERVE_SIZE }, (_, at) => ({
    card: side === 'me' ? unplaced[at] : null,
    faceUp: false,
    destroyed: false,
  }));
}
