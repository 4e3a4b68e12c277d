import { frozenCards, LANES, RESERVE_SIZE, type CardId, type Lane } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { mapTriple } from '@shared/battle/rules/field';
import type { BattleSetup, BattleView, Slot } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';
import { addedBy } from '../../cards/effects/working';
import { honed, type ShownCard } from '../../cards/faces/card-look';

function todaysCard(setup: BattleSetup, id: CardId): ShownCard {
  return setup.cards.me.some(({ talents }) => talents) ? cardById(id) : frozenCards([cardById(id)])[0];
}

/**
 * A card with the values and type that it has in this battle, whatever the catalog says today. A captive that its
 * captor left out of the deck takes no part in the battle, and comes home as today's card.
 */
export function cardOf({ setup }: BattleView, side: Side, id: CardId): ShownCard {
  const card = setup.cards[side].find((frozen) => frozen.id === id) ?? todaysCard(setup, id);
  // Only the Gauntlet hones, and only its battles list charms. Elsewhere a difference is a rebalancing.
  return setup.charms ? honed(card) : card;
}

/** The card of a lane or of the reserve, as it is now. Null if it is hidden from the player. */
export function cardHeld(view: BattleView, side: Side, { card, marks = 0, spent }: Slot): ShownCard | null {
  if (!card) return null;
  const dealt = cardOf(view, side, card.id);
  const now = (value: number): number => value + addedBy(marks, view);
  return { ...dealt, attack: mapTriple(dealt.attack, now), defend: mapTriple(dealt.defend, now), marks, spent };
}

/** Null before the side has placed, and for a card that is hidden from the player. */
export function cardAt(view: BattleView, side: Side, lane: Lane): ShownCard | null {
  const row = view.rows[side];
  return row && cardHeld(view, side, row[LANES.indexOf(lane)]);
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
