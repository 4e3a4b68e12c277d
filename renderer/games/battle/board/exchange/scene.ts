import type { CardId } from '@shared/battle/content/card';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import { homecomers } from './prizes';

export type ExchangeScene = 'opened' | 'home' | 'offer' | 'won' | 'gift' | 'spoils' | 'lost';

/** What takes the field's place once the battle has ended. Null while the field stays, as it does after a tie. */
export function exchangeScene(
  { exchange, outcome, phase }: BattleView,
  event: ShownBattleEvent | null,
): ExchangeScene | null {
  const { scored, freed, offer, prize, gift, captured } = exchange;
  const opened = scored?.opened;
  // Each gain has the table to itself as it arrives.
  if (event?.type === 'scored' && opened) return 'opened';
  if (event?.type === 'freed') return 'home';
  if (event?.type === 'prize' && prize) return 'won';
  if (event?.type === 'gift' && gift) return 'gift';
  if (captured) return 'lost';
  if (outcome !== 'win') return null;
  if (phase === 'exchange' && offer.length > 0) return 'offer';
  if ([prize, gift, opened].filter(Boolean).length > 1) return 'spoils';
  if (prize) return 'won';
  if (gift) return 'gift';
  if (opened) return 'opened';
  if (offer.length > 0) return 'offer';
  return freed.length > 0 ? 'home' : null;
}

/** The cards that come home, unless they have the table themselves. */
export function homeAside(view: BattleView, event: ShownBattleEvent | null): readonly CardId[] {
  return exchangeScene(view, event) === 'home' ? [] : homecomers(view);
}
