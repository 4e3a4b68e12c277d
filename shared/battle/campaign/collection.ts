import { duplicate, type Fault } from '../../core/result';
import { byId, MIN_COLLECTION, type CardId } from '../content/card';
import { isCardId } from '../content/catalog';
import { isRivalId, RIVALS, scoreIn, type RivalId } from '../content/rivals';
import {
  giftId,
  isOpen,
  newCampaign,
  standingWith,
  type Campaign,
  type Milestones,
  type RivalStanding,
} from './campaign';
import type { GauntletProgress } from './gauntlet-progress';

export interface Provenance {
  readonly wonAt: number;
  /** Null for a starter card, and for the prize of a lesson or the first battle. */
  readonly wonFrom: RivalId | null;
}

export interface HeldCard extends Provenance {
  readonly id: CardId;
  readonly benched: boolean;
  /** Held by a rival, and so not owned for now. */
  readonly captive: boolean;
}

export interface RivalRecord extends Omit<RivalStanding, 'ties' | 'housed'> {
  readonly id: RivalId;
  readonly opened: boolean;
}

export interface Progress extends Milestones {
  /** By rival, where there are any. */
  readonly ties: Readonly<Record<RivalId, number>>;
  /** The rivals beaten under their house rules. */
  readonly housed: readonly RivalId[];
  /** From the end of the first run. */
  readonly gauntlet?: GauntletProgress;
}

/**
 * A campaign as it is stored and exported. It may name cards and rivals that this release lacks, as after going back
 * from a newer one. Those are kept, and take no part in play.
 */
export interface SavedCampaign {
  readonly cards: readonly HeldCard[];
  readonly rivals: readonly RivalRecord[];
  readonly progress: Progress;
}

export const NOTHING_SAVED: SavedCampaign = {
  cards: [],
  rivals: [],
  progress: { ties: {}, housed: [], lossRun: 0, lessons: [], earned: [], paid: {} },
};

export function campaignOf({ cards, rivals, progress }: SavedCampaign): Campaign {
  const { ties, housed, lossRun, lessons, earned, paid } = progress;
  const known = rivals.filter(({ id }) => isRivalId(id));
  const standings = known.map(({ id, wins, captives }) => {
    const score = scoreIn({ wins, ties: ties[id] ?? 0, housed: housed.includes(id) || undefined });
    return [id, { ...score, captives: captives.filter(isCardId) }] as const;
  });
  const held = standings.flatMap(([, { captives }]) => captives);
  // Not by the card's own mark: one whose captor has left the ladder is home.
  const owned = cards.filter(({ id }) => isCardId(id) && !held.includes(id));
  return {
    owned: owned.map(({ id }) => id),
    benched: owned.filter(({ benched }) => benched).map(({ id }) => id),
    rivals: { ...newCampaign().rivals, ...Object.fromEntries(standings) },
    opened: RIVALS.map(({ id }) => id).filter((id) => known.some((rival) => rival.id === id && rival.opened)),
    lossRun,
    lessons,
    earned,
    paid: Object.fromEntries(
      Object.entries(paid).map(([reward, card]) => [reward, card && isCardId(card) ? card : null]),
    ),
  };
}

function progressOf(campaign: Campaign, before: Progress): Progress {
  const { lossRun, lessons, earned, paid } = campaign;
  const ties = RIVALS.map(({ id }) => [id, standingWith(campaign, id).ties] as const).filter(([, count]) => count > 0);
  const housed = RIVALS.map(({ id }) => id).filter((id) => standingWith(campaign, id).housed);
  return {
    ...before,
    ties: { ...before.ties, ...Object.fromEntries(ties) },
    housed: [...new Set([...before.housed, ...housed])],
    lossRun,
    lessons,
    earned,
    paid: { ...paid, ...before.paid },
  };
}

/** Cards that are new to the collection get the given provenance, though a gift is always from its giver. */
export function withCampaign(before: SavedCampaign, campaign: Campaign, provenance: Provenance): SavedCampaign {
  const { benched } = campaign;
  // A battle may outlast its rival's place on the ladder. What that rival takes comes straight home.
  const strays = Object.entries(campaign.rivals).flatMap(([id, { captives }]) => (isRivalId(id) ? [] : captives));
  const owned = [...campaign.owned, ...strays];
  const rivals = RIVALS.map(({ id }) => {
    const { wins, captives } = standingWith(campaign, id);
    return { id, wins, captives, opened: isOpen(campaign, id) };
  });
  const cards = [...owned, ...rivals.flatMap(({ captives }) => captives)].map((id) => {
    const giver = RIVALS.find((rival) => campaign.paid[giftId(rival.id)] === id)?.id ?? provenance.wonFrom;
    const { wonAt, wonFrom } = before.cards.find((card) => card.id === id) ?? { ...provenance, wonFrom: giver };
    return { id, benched: benched.includes(id), captive: !owned.includes(id), wonAt, wonFrom };
  });
  const absent = before.rivals.filter(({ id }) => !isRivalId(id)).map((rival) => ({ ...rival, captives: [] }));
  return {
    cards: [...cards, ...before.cards.filter(({ id }) => !isCardId(id))].sort(byId),
    rivals: [...rivals, ...absent].sort(byId),
    progress: progressOf(campaign, before.progress),
  };
}

function repeatAt(ids: readonly string[]): number {
  const seen = new Set<string>();
  return ids.findIndex((id) => seen.size === seen.add(id).size);
}

export function damageIn({ cards, rivals }: SavedCampaign): Fault | null {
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

export interface CardHistory extends Provenance {
  /** Battles in which it was placed, and how its clashes went. */
  readonly battles: number;
  readonly clashesWon: number;
  readonly clashesLost: number;
}

export interface Collection {
  readonly campaign: Campaign;
  /** For each owned card. */
  readonly cards: Readonly<Record<CardId, CardHistory>>;
  /** A battle for stakes is in progress, so the deck cannot change. */
  readonly frozen: boolean;
}
