import { frozenCards, LANES, type CardId, type Lane, type Triple } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { isTalent, kitOf } from '@shared/battle/effects/kit';
import { termsOf } from '@shared/battle/effects/table-rules';
import { bonusOf, totalOf } from '@shared/battle/rules/clash';
import { mapTriple } from '@shared/battle/rules/field';
import { Fight } from '@shared/battle/rules/fight';
import type { BattleSetup, BattleView, Modifier, Slot } from '@shared/battle/rules/model';
import { fieldInView } from '@shared/battle/rules/prospects';
import { hasReserves } from '@shared/battle/rules/table';
import type { Side } from '@shared/core/terms';
import { addedBy } from '../../cards/effects/working';
import { honed, VALUE_NAMES, type ShownCard } from '../../cards/faces/card-look';

function todaysCard(setup: BattleSetup, id: CardId): ShownCard {
  return setup.cards.me.some(({ talents }) => talents) ? cardById(id) : frozenCards([cardById(id)])[0];
}

/**
 * A card with the values and type that it has in this battle, whatever the catalog says today. A captive that its
 * captor left out of the deck takes no part in the battle, and comes home as today's card.
 */
export function cardOf({ setup }: BattleView, side: Side, id: CardId): ShownCard {
  const card = setup.cards[side].find((frozen) => frozen.id === id) ?? todaysCard(setup, id);
  // Only the Gauntlet changes cards, and only its battles list charms. Elsewhere a difference is a rebalancing.
  return setup.charms ? honed(card) : card;
}

/** How much talents help each of a standing card's values, in the order of `VALUE_NAMES`. */
function helpFrom(view: BattleView, side: Side, lane: number, card: ShownCard): number[] {
  if (!card.talents || !view.first || view.rows[side]![lane].destroyed) return [];
  const { row, foe } = Fight.on(fieldInView(view))[side];
  row[lane].become(card);
  return VALUE_NAMES.map(({ kind, direction }) => {
    const parts: Modifier[] = [];
    const target = foe.row[lane + LANES.indexOf(direction) - 1] ?? foe.row[lane];
    bonusOf(row[lane], target, null, kind === 'attack', parts);
    return addedBy(totalOf(parts.filter(({ source }) => isTalent(source))), view);
  });
}

/**
 * The card of a lane or of the reserve with the values that it has now, or null if it is hidden from the player. While
 * a clash is played they are those of the field `then`, or a lapsed talent would tell who falls.
 */
export function cardHeld(view: BattleView, side: Side, slot: Slot, then = view): ShownCard | null {
  if (!slot.card) return null;
  const dealt = cardOf(view, side, slot.card.id);
  const lane = view.rows[side]!.indexOf(slot);
  const help = lane < 0 ? [] : helpFrom(then, side, lane, dealt);
  const boosts = VALUE_NAMES.map((_, at) => (slot.marks ?? 0) + (help.at(at) ?? 0));
  const now = (values: Triple<number>, first: number): Triple<number> =>
    mapTriple([0, 1, 2], (at) => values[at] + addedBy(boosts[first + at], view));
  return { ...dealt, attack: now(dealt.attack, 0), defend: now(dealt.defend, LANES.length), boosts, spent: slot.spent };
}

/** Null before the side has placed, and for a card that is hidden from the player. */
export function cardAt(view: BattleView, side: Side, lane: Lane, then = view): ShownCard | null {
  const row = view.rows[side];
  return row && cardHeld(view, side, row[LANES.indexOf(lane)], then);
}

export function handSizeOf({ setup }: BattleView, side: Side): number {
  return kitOf(termsOf(setup), side).handSize;
}

/** A side's reserve from the moment that it has placed, though the view lists it only from the coin on. */
export function waitingCards(view: BattleView, side: Side): readonly Slot[] {
  const row = view.rows[side];
  if (view.reserves || !row || !hasReserves(view.setup)) return view.reserves?.[side] ?? [];
  const unplaced = view.hand.filter(({ id }) => row.every(({ card }) => card?.id !== id));
  return Array.from({ length: handSizeOf(view, side) - LANES.length }, (_, at) => ({
    card: side === 'me' ? unplaced[at] : null,
    faceUp: false,
    destroyed: false,
  }));
}
