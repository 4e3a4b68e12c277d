import { byStrength, type Card, type CardId } from './card';
import { MAX_CAPTIVES, MIN_COLLECTION } from './limits';
import type { PublicBattleEvent, Stakes } from './model';

/** What a win brings: the captives come home, and then the cards that the player still lacks are on offer. */
export function exchangeAfterWin(stakes: Stakes, theirPlaced: readonly Card[]): PublicBattleEvent[] {
  const lacks = (id: CardId): boolean => !stakes.owned.includes(id) && !stakes.captives.includes(id);
  const placedOffer = theirPlaced.map(({ id }) => id).filter(lacks);
  const cards = placedOffer.length > 0 ? placedOffer : stakes.rivalCards.filter(lacks);
  const offer: PublicBattleEvent =
    cards.length > 0 ? { type: 'offered', cards } : { type: 'no-exchange', reason: 'own-them-all' };
  return stakes.captives.length > 0 ? [{ type: 'freed', cards: stakes.captives }, offer] : [offer];
}

/** What a loss costs, when these cards are at stake. */
export function exchangeAfterLoss(stakes: Stakes, atStake: readonly Card[]): PublicBattleEvent {
  if (stakes.owned.length <= MIN_COLLECTION) return { type: 'no-exchange', reason: 'last-five-cards' };
  const wanted = atStake.filter(({ id }) => !stakes.rivalCards.includes(id) && !stakes.captives.includes(id));
  if (wanted.length === 0) return { type: 'no-exchange', reason: 'rival-has-them-all' };
  const sentHome = stakes.captives.length >= MAX_CAPTIVES ? stakes.captives[0] : null;
  return { type: 'captured', card: wanted.sort(byStrength)[0].id, sentHome };
}
