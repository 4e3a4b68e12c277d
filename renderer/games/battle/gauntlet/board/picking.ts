import { honablePlaces, valueAt } from '@shared/battle/gauntlet/deck';
import { HONED_VALUES, type ValuePlace } from '@shared/battle/gauntlet/limits';
import type { Choice, RunView } from '@shared/battle/gauntlet/model';
import type { Pending } from '@shared/contract/play';

/** A reward half chosen: its place on offer, the card or charm that makes way for it, and the values to hone. */
export type Picking = readonly [place: number | null, leaving: string | null, ...values: ValuePlace[]];

export const NOTHING_PICKED: Picking = [null, null];

type Offered = Pick<RunView, 'offer' | 'deck' | 'charms' | 'limits'>;

/** A honing starts from the card's highest values that can still rise, which is where a point most often decides. */
export function pickedAt({ offer }: Offered, place: number, [, leaving]: Picking): Picking {
  if (offer?.kind !== 'honing') return [place, leaving];
  const card = offer.cards[place];
  const best = honablePlaces(card).sort((a, b) => valueAt(card, b) - valueAt(card, a));
  return [place, null, ...best.slice(0, HONED_VALUES)];
}

/** A third value takes the place of the one that was chosen first. */
export function withValue([place, leaving, ...values]: Picking, value: ValuePlace): Picking {
  const changed = values.includes(value) ? values.filter((each) => each !== value) : [...values, value];
  return [place, leaving, ...changed.slice(-HONED_VALUES)];
}

/** Null unless what was kept fits this offer. */
export function pickingFrom(pending: Pending | null | undefined, { offer, deck, charms }: Offered): Picking | null {
  if (!pending || !offer) return null;
  const [place, leaving, ...values] = pending;
  const at = (offer.kind === 'charm' ? offer.charms : offer.cards).findIndex((_, index) => index === place);
  if (at < 0) return null;
  const held = offer.kind === 'charm' ? charms : deck.map(({ id }) => id);
  const honable = offer.kind === 'honing' ? honablePlaces(offer.cards[at]) : [];
  const kept = [...new Set(values)].flatMap((value) => honable.filter((each) => each === value));
  return [at, held.find((id) => id === leaving) ?? null, ...kept.slice(0, HONED_VALUES)];
}

/** Null while something is still to be chosen. */
export function choiceOf(
  { offer, deck, charms, limits }: Offered,
  [place, leaving, ...values]: Picking,
): Choice | null {
  if (!offer || place === null) return null;
  if (offer.kind === 'charm') {
    const replace = charms.find((id) => id === leaving) ?? null;
    return replace || charms.length < limits.charms ? { type: 'wear', charm: offer.charms[place], replace } : null;
  }
  const card = offer.cards[place].id;
  if (offer.kind === 'honing') {
    return values.length === HONED_VALUES ? { type: 'hone', card, values: [values[0], values[1]] } : null;
  }
  return leaving || deck.length < limits.deck ? { type: 'add', card, drop: leaving } : null;
}
