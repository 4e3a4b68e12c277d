import { t } from '@renderer/i18n';
import type { CardId, TypedCard } from '@shared/battle/card';
import type { RivalId } from '@shared/battle/model';
import { printedCard } from './card-look';

export function cardName(id: CardId): string {
  return t(`cards.cards.${id}.name`);
}

export function rivalName(id: RivalId): string {
  return t(`cards.rivals.${id}.name`);
}

/** All that is printed on a card but its flavour, as whole sentences. */
export function spokenCard(card: TypedCard | CardId): string {
  const { id, type, tier, attack, defend } = printedCard(card);
  const [al, ac, ar] = attack;
  const [dl, dc, dr] = defend;
  return t('cards.spoken', { name: cardName(id), type: t(`cards.types.${type}`), tier, al, ac, ar, dl, dc, dr });
}
