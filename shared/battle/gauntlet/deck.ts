import { sumOf } from '../../core/numbers';
import {
  MAX_TALENTS,
  MAX_VALUE,
  type Card,
  type CardId,
  type PoolCard,
  type Triple,
  type TypedCard,
} from '../content/card';
import { CHARM_IDS, type CharmId } from '../effects/charms';
import { effectsOf, kitOf, type Kit } from '../effects/kit';
import { SINGLE_TALENTS } from '../effects/talents';
import { has } from '../effects/vocabulary';
import { VALUE_PLACES, type ValuePlace } from './limits';
import type { CharmTraits, RunCard } from './model';

export function valueAt({ attack, defend }: Card, place: ValuePlace): number {
  return [...attack, ...defend][place];
}

export function honablePlaces(card: Card, highest: number): ValuePlace[] {
  return VALUE_PLACES.filter((place) => valueAt(card, place) < highest);
}

/** No value goes below 1. */
function raised<Held extends Card>(card: Held, by: (place: ValuePlace) => number): Held {
  const at = (place: ValuePlace): number => Math.max(1, Math.min(MAX_VALUE, valueAt(card, place) + by(place)));
  const from = (first: ValuePlace): Triple<number> => [at(first), at(first + 1), at(first + 2)];
  return { ...card, attack: from(0), defend: from(3) };
}

export function grown<Held extends Card>(card: Held, blades: number, shields = blades): Held {
  return raised(card, (place) => (place < 3 ? blades : shields));
}

export function honed(card: RunCard, places: readonly ValuePlace[], amount: number): RunCard {
  return { ...raised(card, (place) => (places.includes(place) ? amount : 0)), raised: [...card.raised, ...places] };
}

export const canLearn = (card: Card, talent: string): boolean => !SINGLE_TALENTS.includes(talent) || !has(card, talent);

/** Without those that it has no use or no room for. */
export function taught<Held extends Card>(card: Held, more: readonly string[]): Held {
  const added = more.filter((talent) => canLearn(card, talent));
  return added.length > 0 ? { ...card, talents: [...(card.talents ?? []), ...added].slice(0, MAX_TALENTS) } : card;
}

/** What some charms come to between battles: their traits, and the size of a hand. */
export function kitWith(charms: readonly CharmId[]): Kit {
  return kitOf({ rules: ['reserves'], charms: { me: charms, them: [] } });
}

/** What a lost battle costs their holder. */
export const livesAtStake = (charms: readonly CharmId[] = []): number => 1 + kitWith(charms).traits.stake;

/** A deck as it fights, with the talents and values that the charms lend it. */
export function dressed<Held extends PoolCard>(party: {
  readonly deck: readonly Held[];
  readonly charms: readonly CharmId[];
  readonly coins: number;
}): Held[] {
  const loans = CHARM_IDS.filter((id) => party.charms.includes(id))
    .flatMap(effectsOf)
    .filter((effect) => effect.on === 'seat');
  return party.deck.map((own) =>
    loans.reduce(
      (card, { talents, values }) => grown(taught(card, talents?.(card) ?? []), values?.(card, party) ?? 0),
      own,
    ),
  );
}

export const isChoosy = ({ type, shape, talents }: CharmTraits): boolean => !!(type ?? shape ?? talents);

/** Whether a choosy charm favours this card. */
export function favours({ type, shape, talents = [] }: CharmTraits, card: TypedCard): boolean {
  if (type === card.type || has(card, ...talents)) return true;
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
