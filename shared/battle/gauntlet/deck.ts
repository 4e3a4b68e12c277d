import { sumOf } from '../../core/numbers';
import type { Card, CardId, PoolCard, Triple, TypedCard } from '../content/card';
import { HIGHEST_VALUE, VALUE_PLACES, type ValuePlace } from './limits';
import type { CharmTraits, RunCard } from './model';

export function valueAt({ attack, defend }: Card, place: ValuePlace): number {
  return [...attack, ...defend][place];
}

export function honablePlaces(card: Card): ValuePlace[] {
  return VALUE_PLACES.filter((place) => valueAt(card, place) < HIGHEST_VALUE);
}

export function honed(card: RunCard, places: readonly ValuePlace[]): RunCard {
  const valueAfter = (place: ValuePlace): number => valueAt(card, place) + Number(places.includes(place));
  const from = (first: ValuePlace): Triple<number> => [valueAfter(first), valueAfter(first + 1), valueAfter(first + 2)];
  return { ...card, attack: from(0), defend: from(3), raised: [...card.raised, ...places] };
}

/** Whether a charm with a type or a shape favours this card. */
export function favours({ type, shape }: CharmTraits, card: TypedCard): boolean {
  if (type === card.type) return true;
  return (
    shape !== undefined && sumOf(shape.weights.map((weight, place) => weight * valueAt(card, place))) >= shape.least
  );
}

export function printed(card: PoolCard): RunCard {
  return { ...card, raised: [] };
}

/** Throws for a card that is not among them, which only a damaged record can ask for. */
export function cardAmong<Held extends Card>(cards: readonly Held[], id: CardId): Held {
  const card = cards.find((each) => each.id === id);
  if (!card) throw new RangeError(`The run has no card "${id}" here`);
  return card;
}
