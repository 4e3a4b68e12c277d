import { formatList, sentences, t } from '@renderer/i18n';
import { playerName } from '@renderer/play/words';
import type { CardId } from '@shared/battle/content/card';
import type { RivalId } from '@shared/battle/content/rivals';
import { amountOf, type Source } from '@shared/battle/effects/kit';
import type { BattleView } from '@shared/battle/rules/model';
import { printedCard, talentsOf, VALUE_NAMES, type ShownCard } from './card-look';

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

export function talentName(talent: string): string {
  return t(`cards.talents.${talent}.name`);
}

/** True whichever side holds the card. */
export function talentSentence(talent: string): string {
  return t(`cards.talents.${talent}.sentence`, { amount: signed(amountOf(talent as Source)) });
}

/** A value that a bonus under Reverse has taken below zero gets a true minus, which a screen reader speaks. */
export function valueText(value: number): string {
  return String(value).replace('-', '−');
}

export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : valueText(amount);
}

/** All that is printed on a card but its flavour, as whole sentences. */
export function spokenCard(card: ShownCard | CardId): string {
  const { id, type, tier, attack, defend, raised = [] } = printedCard(card);
  const [al, ac, ar, dl, dc, dr] = [...attack, ...defend].map(valueText);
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
  const honing = values.length > 0 && t('cards.spokenHoned', { card: spoken, values: formatList(values) });
  const talents = talentsOf(printedCard(card)).map(({ talent, spent }) => {
    const name = talentName(talent);
    return spent
      ? `${t('cards.spent', { name })}.`
      : t('cards.spokenTalent', { name, sentence: talentSentence(talent) });
  });
  return sentences(honing || spoken, ...talents);
}
