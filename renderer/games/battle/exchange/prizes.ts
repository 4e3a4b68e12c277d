import { afterEvent, newCampaign } from '@shared/battle/campaign';
import type { CardId, TypedCard } from '@shared/battle/card';
import type { BattleView } from '@shared/battle/model';
import { cardOf } from '../parts/frozen-cards';

export interface Prize {
  readonly card: TypedCard;
  readonly mark: 'new' | 'owned' | 'home';
}

function placedByRival({ rows }: BattleView): CardId[] {
  return rows.them?.flatMap(({ card }) => (card ? [card.id] : [])) ?? [];
}

/** When the player lacks none of the rival's placed cards, the offer is drawn from its whole deck. */
export function offersWholeDeck(view: BattleView): boolean {
  return !placedByRival(view).some((id) => view.exchange.offer.includes(id));
}

/** What is on offer, among the cards that are not, so that the player sees why. */
export function prizesOf(view: BattleView): Prize[] {
  const { offer, freed } = view.exchange;
  const shown = offersWholeDeck(view) ? (view.setup.stakes?.rivalCards ?? offer) : placedByRival(view);
  return shown.map((id) => {
    const card = cardOf(view, 'them', id);
    if (offer.includes(id)) return { card, mark: 'new' };
    return { card, mark: freed.includes(id) ? 'home' : 'owned' };
  });
}

export function homecomers({ exchange: { freed, sentHome } }: BattleView): readonly CardId[] {
  return sentHome ? [sentHome] : freed;
}

/** The benched cards that fill the deck again after a capture. */
export function unbenched({ setup, exchange: { captured, sentHome } }: BattleView): CardId[] {
  if (!setup.stakes || !captured) return [];
  const { owned } = setup.stakes;
  const benched = owned.filter((id) => !setup.deck.includes(id));
  const after = afterEvent({ ...newCampaign(), owned, benched }, setup, { type: 'captured', card: captured, sentHome });
  return benched.filter((id) => !after.benched.includes(id));
}

/** The size of the collection once the exchange is done. */
export function collectionSize(view: BattleView): number {
  const { prize, captured } = view.exchange;
  const gained = [...(view.setup.stakes?.owned ?? []), ...homecomers(view), ...(prize ? [prize] : [])];
  return new Set(gained.filter((id) => id !== captured)).size;
}
