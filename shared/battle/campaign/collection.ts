import type { CardId } from '../content/card';
import type { RivalId } from '../content/rivals';
import type { Campaign } from './campaign';
import type { Provenance } from './holdings';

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

export interface CollectionCalls {
  'collection.get': { request: Record<string, never>; reply: Collection };
  'collection.setDeck': { request: { readonly deck: readonly CardId[] }; reply: Collection };
  'collection.suggestDeck': {
    request: { readonly rivalId: RivalId; readonly houseRules?: boolean };
    reply: readonly CardId[];
  };
}
