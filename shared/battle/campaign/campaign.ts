import { ok, refuse, type Result } from '../../core/result';
import type { Ending } from './seen';
import { byStrength, MIN_DECK, type CardId } from '../content/card';
import { cardById, FULL_DECK, STARTER_CARDS } from '../content/catalog';
import { beats, RIVALS, type RivalId, type Score } from '../content/rivals';
import type { BattleEvent, BattleSetup, RewardId } from '../rules/model';

export interface RivalStanding extends Score {
  /** Oldest first. */
  readonly captives: readonly CardId[];
}

export interface Milestones {
  /** Losses for stakes in a row. */
  readonly lossRun: number;
  /** Those solved. */
  readonly lessons: readonly string[];
  /** Rewards earned away from the ladder, paid or not. */
  readonly earned: readonly RewardId[];
  /** The card that each reward brought, or null if there was none to give. */
  readonly paid: Readonly<Record<RewardId, CardId | null>>;
}

/** A profile's collection and its place on the ladder. */
export interface Campaign extends Milestones {
  readonly owned: readonly CardId[];
  readonly benched: readonly CardId[];
  readonly rivals: Readonly<Record<RivalId, RivalStanding>>;
  /** Rungs that were open once, and stay so whatever becomes of the ladder below them. */
  readonly opened: readonly RivalId[];
}

const UNMET: RivalStanding = { wins: 0, ties: 0, captives: [] };

export function newCampaign(): Campaign {
  return {
    owned: STARTER_CARDS,
    benched: [],
    rivals: Object.fromEntries(RIVALS.map(({ id }) => [id, UNMET])),
    opened: [],
    lossRun: 0,
    lessons: [],
    earned: [],
    paid: {},
  };
}

export function standingWith(campaign: Campaign, rivalId: RivalId): RivalStanding {
  return campaign.rivals[rivalId] ?? UNMET;
}

export function deckOf({ owned, benched }: Campaign): CardId[] {
  return owned.filter((id) => !benched.includes(id));
}

export function smallestDeckSize({ owned }: Campaign): number {
  return Math.min(MIN_DECK, owned.length);
}

/** Fields exactly these cards and benches the rest. */
export function withDeck(campaign: Campaign, deck: readonly CardId[]): Result<Campaign> {
  const stranger = deck.find((id) => !campaign.owned.includes(id));
  if (stranger !== undefined) return refuse('card-not-owned', { card: stranger });
  const least = smallestDeckSize(campaign);
  if (new Set(deck).size < least) return refuse('deck-too-small', { count: least });
  return ok({ ...campaign, benched: campaign.owned.filter((id) => !deck.includes(id)) });
}

export function isBeaten(campaign: Campaign, rivalId: RivalId): boolean {
  return beats(standingWith(campaign, rivalId));
}

/** False for an unknown id too. */
export function isOpen(campaign: Campaign, rivalId: RivalId): boolean {
  const rung = RIVALS.findIndex(({ id }) => id === rivalId);
  if (rung <= 0) return rung === 0;
  return campaign.opened.includes(rivalId) || isBeaten(campaign, RIVALS[rung - 1].id);
}

export interface Holder {
  readonly rivalId: RivalId;
  /** It took the card from the player, and any win against it brings the card home. */
  readonly captive: boolean;
}

/** The rivals from whom this card can be won, in ladder order. */
export function holdersOf(campaign: Campaign, cardId: CardId): Holder[] {
  return RIVALS.flatMap(({ id, deck }) => {
    const captive = standingWith(campaign, id).captives.includes(cardId);
    return captive || deck.includes(cardId) ? [{ rivalId: id, captive }] : [];
  });
}

export function endingsOf(campaign: Campaign): Ending[] {
  const endings: Ending[] = [];
  if (RIVALS.every(({ id }) => isBeaten(campaign, id))) endings.push('ladder');
  if (campaign.owned.length === FULL_DECK.length) endings.push('full-set');
  return endings;
}

function withStanding(campaign: Campaign, rivalId: RivalId, change: Partial<RivalStanding>): Campaign {
  return { ...campaign, rivals: { ...campaign.rivals, [rivalId]: { ...standingWith(campaign, rivalId), ...change } } };
}

/** The cards join the deck, and stop being anyone's captives. */
export function gain(campaign: Campaign, cards: readonly CardId[]): Campaign {
  const released = Object.entries(campaign.rivals).map(([id, standing]): [RivalId, RivalStanding] => [
    id,
    { ...standing, captives: standing.captives.filter((captive) => !cards.includes(captive)) },
  ]);
  return { ...campaign, owned: [...new Set([...campaign.owned, ...cards])], rivals: Object.fromEntries(released) };
}

export function giftId(rivalId: RivalId): RewardId {
  return `gift/${rivalId}`;
}

export function pay(campaign: Campaign, reward: RewardId, card: CardId | null): Campaign {
  return { ...gain(campaign, card === null ? [] : [card]), paid: { ...campaign.paid, [reward]: card } };
}

function loseTo(campaign: Campaign, rivalId: RivalId, card: CardId): Campaign {
  const captives = [...standingWith(campaign, rivalId).captives, card];
  const others = (ids: readonly CardId[]): CardId[] => ids.filter((id) => id !== card);
  return withStanding({ ...campaign, owned: others(campaign.owned), benched: others(campaign.benched) }, rivalId, {
    captives,
  });
}

export function refillDeck(campaign: Campaign): Campaign {
  const shortfall = smallestDeckSize(campaign) - deckOf(campaign).length;
  if (shortfall <= 0) return campaign;
  const returning = campaign.benched.map(cardById).sort(byStrength).slice(0, shortfall);
  return { ...campaign, benched: campaign.benched.filter((id) => !returning.some((card) => card.id === id)) };
}

/** Applies one event of a battle. Returns the same object when nothing changes. */
export function afterEvent(campaign: Campaign, { rivalId, stakes }: BattleSetup, event: BattleEvent): Campaign {
  if (!stakes) return campaign;
  switch (event.type) {
    case 'ended':
      if (event.outcome !== 'win') return campaign;
      return withStanding(campaign, rivalId, { wins: standingWith(campaign, rivalId).wins + 1 });
    case 'scored': {
      // A tie counts here and not when the battle ends, since under the first rules it earned nothing.
      const ties = standingWith(campaign, rivalId).ties + Number(event.after.ties > event.before.ties);
      const { housed } = event.after;
      return { ...withStanding(campaign, rivalId, { ties, ...(housed && { housed }) }), lossRun: event.lossRun };
    }
    case 'gift':
      return pay(campaign, giftId(rivalId), event.card);
    case 'freed':
      return gain(campaign, event.cards);
    case 'prize':
      return event.card === null ? campaign : gain(campaign, [event.card]);
    case 'captured':
      return refillDeck(gain(loseTo(campaign, rivalId, event.card), event.sentHome === null ? [] : [event.sentHome]));
    default:
      return campaign;
  }
}
