import { gain, isOpen, refillDeck, standingWith, type Campaign } from './campaign';
import type { CardId } from './card';
import { STARTER_CARDS } from './catalog';
import { MAX_CAPTIVES, MIN_COLLECTION } from './limits';
import { RIVALS, type Rival } from './rivals';

/** Those that the rival now owns itself, and the oldest of any that it has too many. */
function captivesDueHome(campaign: Campaign, { id, deck }: Rival): CardId[] {
  const { captives } = standingWith(campaign, id);
  const kept = captives.filter((card) => !deck.includes(card)).slice(-MAX_CAPTIVES);
  return captives.filter((card) => !kept.includes(card));
}

/** Fits a campaign to today's cards, rivals and limits. It never takes a card, a win or an open rung away. */
export function reconcile(campaign: Campaign): Campaign {
  const opened = RIVALS.map(({ id }) => id).filter((id) => {
    const { wins, captives } = standingWith(campaign, id);
    return isOpen(campaign, id) || wins > 0 || captives.length > 0;
  });
  const home = gain(
    { ...campaign, opened },
    RIVALS.flatMap((rival) => captivesDueHome(campaign, rival)),
  );
  const lacking = STARTER_CARDS.filter((id) => !home.owned.includes(id));
  return refillDeck(gain(home, lacking.slice(0, Math.max(0, MIN_COLLECTION - home.owned.length))));
}
