import { formatList, t } from '@renderer/i18n';
import { playerName } from '@renderer/play/words';
import type { CardId } from '@shared/battle/content/card';
import type { RivalId } from '@shared/battle/content/rivals';
import type { BattleView } from '@shared/battle/rules/model';
import { printedCard, VALUE_NAMES, type ShownCard } from './card-look';

export function cardName(id: CardId): string {
  return t(`cards.cards.${id}.name`);
}

export function rivalName(id: RivalId): string {
  return t(`cards.rivals.${id}.name`);
}

/** The rival, or the other of two players. */
export function foeName({ setup, duo }: Pick<BattleView, 'setup' | 'duo'>): string {
  return duo ? playerName(duo, 'them') : rivalName(setup.rivalId);
}

/** All that is printed on a card but its flavour, as whole sentences. */
export function spokenCard(card: ShownCard | CardId): string {
  const { id, type, tier, attack, defend, raised = [] } = printedCard(card);
  const [al, ac, ar, dl, dc, dr] = [...attack, ...defend];
  const spoken = t('cards.spoken', {
    name: cardName(id),
    type: t(`cards.types.${type}`),
    tier,
    al,
    ac,
    ar,
    dl,
    dc,
    dr,
  });
  const values = VALUE_NAMES.filter((_, at) => raised.includes(at)).map(({ kind, direction }) =>
    t(`cards.values.${kind}`, { direction: t(`battle.directions.${direction}`) }),
  );
  return values.length > 0 ? t('cards.spokenHoned', { card: spoken, values: formatList(values) }) : spoken;
}
