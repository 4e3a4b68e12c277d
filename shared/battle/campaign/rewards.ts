import { MIN_COLLECTION, type CardId } from '../content/card';
import { cardById, FULL_DECK, STARTER_CARDS } from '../content/catalog';
import { MAX_CAPTIVES, RIVALS, WINS_FOR_GIFT, type Rival } from '../content/rivals';
import { giftAmong } from '../rules/exchange';
import type { RewardId } from '../rules/model';
import { gain, giftId, isOpen, pay, refillDeck, standingWith, type Campaign } from './campaign';
import { prizeCard } from './gauntlet-progress';

const PRIZES = new Map<RewardId, CardId>([
  ['first-battle', 'honey-bear'],
  ['chapter/1', 'forge-hound'],
  ['chapter/2', 'lantern-angler'],
  ['chapter/3', 'squall-harpy'],
  ['chapter/4', 'nightshade-cobra'],
  ['chapter/5', 'furnace-ifrit'],
  ['chapter/6', 'crowned-stag'],
  ['chapter/7', 'storm-griffin'],
]);

const prizeOf = (reward: RewardId): CardId | undefined => PRIZES.get(reward) ?? prizeCard(reward);

/** Those that no rival gives, but for the Gauntlet's. */
export const REWARDS_AWAY: readonly RewardId[] = [...PRIZES.keys()];

/** Of those, the ones whose own prize is among these cards, each with that card. */
export function rewardsThatPay(cards: readonly CardId[]): Record<RewardId, CardId> {
  return Object.fromEntries([...PRIZES].filter(([, card]) => cards.includes(card)));
}

/** The card that a reward would bring now. In place of a prize that is owned comes another of its tier or below. */
export function cardFor({ owned }: Campaign, reward: RewardId): CardId | null {
  const lacked = FULL_DECK.filter(({ id }) => !owned.includes(id));
  const giver = RIVALS.find(({ id }) => giftId(id) === reward);
  if (giver) {
    const own = lacked.filter(({ id }) => giver.deck.includes(id));
    return giftAmong(own, giver.signature);
  }
  const prize = prizeOf(reward);
  if (!prize) return null;
  const peers = lacked.filter(({ tier }) => tier <= cardById(prize).tier);
  return giftAmong(peers, prize);
}

export function earn(campaign: Campaign, reward: RewardId): Campaign {
  return campaign.earned.includes(reward) ? campaign : { ...campaign, earned: [...campaign.earned, reward] };
}

/** A battle pays its own gift. Those due here are for wins under the first rules. */
function rewardsDue(campaign: Campaign): RewardId[] {
  const givers = RIVALS.filter(({ id }) => standingWith(campaign, id).wins >= WINS_FOR_GIFT);
  // One that only a newer release knows is left for that release to pay.
  const known = campaign.earned.filter(prizeOf);
  return [...new Set(known), ...givers.map(({ id }) => giftId(id))].filter((reward) => !(reward in campaign.paid));
}

/** It must wait while a battle for stakes has frozen the collection. */
export function payDue(campaign: Campaign): Campaign {
  return rewardsDue(campaign).reduce((before, reward) => pay(before, reward, cardFor(before, reward)), campaign);
}

/** Those that the rival now owns itself, and the oldest of any that it has too many. */
function captivesDueHome(campaign: Campaign, { id, deck }: Rival): CardId[] {
  const { captives } = standingWith(campaign, id);
  const kept = captives.filter((card) => !deck.includes(card)).slice(-MAX_CAPTIVES);
  return captives.filter((card) => !kept.includes(card));
}

/** A card never leaves for good, so only a repair of the database can have lost one that was paid. */
function mislaidRewards({ paid, owned, rivals }: Campaign): CardId[] {
  const held = [...owned, ...Object.values(rivals).flatMap(({ captives }) => captives)];
  return Object.values(paid).flatMap((card) => (card === null || held.includes(card) ? [] : [card]));
}

/** Fits a campaign to today's content and pays what is due. It never takes a card, a star or an open rung away. */
export function reconcile(campaign: Campaign): Campaign {
  const opened = RIVALS.map(({ id }) => id).filter((id) => {
    const { wins, captives } = standingWith(campaign, id);
    return isOpen(campaign, id) || wins > 0 || captives.length > 0;
  });
  const returning = [...RIVALS.flatMap((rival) => captivesDueHome(campaign, rival)), ...mislaidRewards(campaign)];
  const home = payDue(gain({ ...campaign, opened }, returning));
  const lacking = STARTER_CARDS.filter((id) => !home.owned.includes(id));
  return refillDeck(gain(home, lacking.slice(0, Math.max(0, MIN_COLLECTION - home.owned.length))));
}
