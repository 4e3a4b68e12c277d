import { formatList, sentences, t } from '@renderer/i18n';
import { playerName } from '@renderer/play/words';
import type { CardId } from '@shared/battle/content/card';
import type { RivalId } from '@shared/battle/content/rivals';
import { amountOf, type Source } from '@shared/battle/effects/kit';
import type { BattleView } from '@shared/battle/rules/model';
import { printedCard, talentsOf, VALUE_NAMES, type ShownCard, type Sign } from './card-look';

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

/** "Frenzy ×2", or "Frenzy, spent". */
export function signName({ talent, count, spent }: Sign): string {
  const name = count > 1 ? `${talentName(talent)} ×${count}` : talentName(talent);
  return spent ? t('cards.spent', { name }) : name;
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

function spokenChanges(changes: readonly number[], way: 'raised' | 'lowered'): string | null {
  const names = VALUE_NAMES.filter((_, at) => (way === 'raised' ? changes[at] > 0 : changes[at] < 0)).map(
    ({ kind, direction }) => t(`cards.values.${kind}`, { direction: t(`battle.directions.${direction}`) }),
  );
  const values = names.length === VALUE_NAMES.length ? t('cards.values.all') : formatList(names);
  return names.length > 0 ? t(`cards.values.${way}`, { values }) : null;
}

/** All that is printed on a card but its flavour, as whole sentences. */
export function spokenCard(card: ShownCard | CardId): string {
  const { id, type, tier, attack, defend, changes = [] } = printedCard(card);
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
  const talents = talentsOf(printedCard(card)).map((sign) =>
    sign.spent
      ? `${signName(sign)}.`
      : t('cards.spokenTalent', { name: signName(sign), sentence: talentSentence(sign.talent) }),
  );
  return sentences(spoken, spokenChanges(changes, 'raised'), spokenChanges(changes, 'lowered'), ...talents);
}
