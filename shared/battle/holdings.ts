import { duplicate, type Fault } from '../core/faults';
import { isOpen, newCampaign, standingWith, type Campaign, type RivalStanding } from './campaign';
import { byId, type CardId } from './card';
import { isCardId } from './catalog';
import { MIN_COLLECTION } from './limits';
import type { RivalId } from './model';
import { isRivalId, RIVALS } from './rivals';

export interface Provenance {
  readonly wonAt: number;
  /** Null for a starter card. */
  readonly wonFrom: RivalId | null;
}

export interface HeldCard extends Provenance {
  readonly id: CardId;
  readonly benched: boolean;
  /** Held by a rival, and so not owned for now. */
  readonly captive: boolean;
}

export interface RivalRecord extends RivalStanding {
  readonly id: RivalId;
  readonly opened: boolean;
}

/**
 * A campaign as it is stored and exported. It may name cards and rivals that this release lacks, as after going back
 * from a newer one. Those are kept, and take no part in play.
 */
export interface Holdings {
  readonly cards: readonly HeldCard[];
  readonly rivals: readonly RivalRecord[];
}

export function campaignOf({ cards, rivals }: Holdings): Campaign {
  const known = rivals.filter(({ id }) => isRivalId(id));
  const standings = known.map(({ id, wins, captives }) => [id, { wins, captives: captives.filter(isCardId) }] as const);
  const held = standings.flatMap(([, { captives }]) => captives);
  // Not by the card's own mark: one whose captor has left the ladder is home.
  const owned = cards.filter(({ id }) => isCardId(id) && !held.includes(id));
  return {
    owned: owned.map(({ id }) => id),
    benched: owned.filter(({ benched }) => benched).map(({ id }) => id),
    rivals: { ...newCampaign().rivals, ...Object.fromEntries(standings) },
    opened: RIVALS.map(({ id }) => id).filter((id) => known.some((rival) => rival.id === id && rival.opened)),
  };
}

/** Cards that are new to the collection get the given provenance. */
export function withCampaign(before: Holdings, campaign: Campaign, provenance: Provenance): Holdings {
  const { benched } = campaign;
  // A battle may outlast its rival's place on the ladder. What that rival takes comes straight home.
  const strays = Object.entries(campaign.rivals).flatMap(([id, { captives }]) => (isRivalId(id) ? [] : captives));
  const owned = [...campaign.owned, ...strays];
  const rivals = RIVALS.map(({ id }) => ({ id, ...standingWith(campaign, id), opened: isOpen(campaign, id) }));
  const cards = [...owned, ...rivals.flatMap(({ captives }) => captives)].map((id) => {
    const { wonAt, wonFrom } = before.cards.find((card) => card.id === id) ?? provenance;
    return { id, benched: benched.includes(id), captive: !owned.includes(id), wonAt, wonFrom };
  });
  const absent = before.rivals.filter(({ id }) => !isRivalId(id)).map((rival) => ({ ...rival, captives: [] }));
  return {
    cards: [...cards, ...before.cards.filter(({ id }) => !isCardId(id))].sort(byId),
    rivals: [...rivals, ...absent].sort(byId),
  };
}

function repeatAt(ids: readonly string[]): number {
  const seen = new Set<string>();
  return ids.findIndex((id) => seen.size === seen.add(id).size);
}

export function damageIn({ cards, rivals }: Holdings): Fault | null {
  for (const [place, list] of Object.entries({ cards, rivals })) {
    const at = repeatAt(list.map(({ id }) => id));
    if (at >= 0) return duplicate(`${place}[${at}]`, list[at].id);
  }
  const owned = cards.filter(({ captive }) => !captive).map(({ id }) => id);
  const held = [...owned, ...rivals.flatMap(({ captives }) => captives)];
  const twice = repeatAt(held);
  if (twice >= 0) return { ...duplicate('cards', held[twice]), cause: `duplicate card "${held[twice]}"` };
  if (owned.length < MIN_COLLECTION) {
    const cause = `the collection has ${owned.length} cards, under ${MIN_COLLECTION}`;
    return { place: 'cards', cause, problem: 'few-cards', value: MIN_COLLECTION };
  }
  return null;
}
