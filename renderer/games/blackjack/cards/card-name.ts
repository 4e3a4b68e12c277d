import { formatList, t } from '@renderer/i18n';
import { rankOf, suitOf, type PlayingCard } from '@shared/blackjack/cards';

export function cardName(card: PlayingCard | null): string {
  if (!card) return t('blackjack.faceDown');
  return t('blackjack.card', {
    rank: t(`blackjack.ranks.${rankOf(card)}`),
    suit: t(`blackjack.suits.${suitOf(card)}`),
  });
}

export const listCards = (cards: readonly (PlayingCard | null)[]): string => formatList(cards.map(cardName));
