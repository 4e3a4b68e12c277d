import { MIN_COLLECTION, type CardId } from '../content/card';
import { STARTER_CARDS } from '../content/catalog';
import { MAX_CAPTIVES, RIVALS, type Rival } from '../content/rivals';
import { gain, isOpen, refillDeck, standingWith, type Campaign } from './campaign';
import { payDue } from './rewards';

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
