import { formatList, hasMessage, t } from '@renderer/i18n';
import { CARD_TYPES, type CardType } from '@shared/battle/content/card';
import { FIGURES, type CharmId } from '@shared/battle/effects/charms';
import { amountOf, amountsOf, isCharm, isTalent, type Source } from '@shared/battle/effects/kit';
import { PREY, type TableRule } from '@shared/battle/effects/table-rules';
import type { BattleView } from '@shared/battle/rules/model';
import { otherSide, SIDES, type Side } from '@shared/core/terms';
import { foeName, rivalName, signed, talentName, talentSentence, valueText } from '../faces/card-text';
import { linesOf, valuesOf, type Meeting } from './working';

export { signed, talentName, talentSentence, valueText };

export function ruleName(rule: TableRule): string {
  return t(`rules.${rule}.name`);
}

export function ruleSentence(rule: TableRule): string {
  return t(`rules.${rule}.sentence`, { bonus: amountOf(rule), penalty: -amountOf(rule) });
}

/** "Reserves and Herald", or "Classic" for none. */
export function ruleNames(rules: readonly TableRule[]): string {
  return rules.length > 0 ? formatList(rules.map(ruleName)) : t('rules.classic');
}

export function charmName(charm: CharmId): string {
  return t(`rules.charms.${charm}.name`);
}

/** One wording serves both sides, with its pronouns filled in, unless the charm has one of its own for the rival. */
export function charmSentence(charm: CharmId, holder: Side = 'me'): string {
  const [[firstCount = 0], count] = [amountsOf(charm), amountOf(charm)];
  const figure = FIGURES[charm as keyof typeof FIGURES];
  const pronouns = ['Your', 'your', 'otherRow'].map((word) => [word, t(`rules.holder.${holder}.${word}`)] as const);
  const blanks = { firstCount, count, first: signed(firstCount), amount: signed(count), figure };
  const wording = holder === 'them' && hasMessage(`rules.charms.${charm}.theirs`) ? 'theirs' : 'sentence';
  return t(`rules.charms.${charm}.${wording}`, { ...blanks, ...Object.fromEntries(pronouns) });
}

export function sourceName(source: Source | 'marks'): string {
  if (source === 'marks') return t('rules.marks');
  return isTalent(source) ? talentName(source) : isCharm(source) ? charmName(source) : ruleName(source);
}

export function sourceSentence(source: Source, holder?: Side): string {
  if (isTalent(source)) return talentSentence(source);
  return isCharm(source) ? charmSentence(source, holder) : ruleSentence(source);
}

export function describeWheel(): string {
  const names = WHEEL.map((type) => t(`cards.types.${type}`));
  const pairs = names.map((type, at) => t('rules.beats', { type, prey: names[(at + 1) % names.length] }));
  return `${formatList(pairs)}.`;
}

/** The rules in force and both sides' charms, by name. Classic has nothing to tell. */
export function describeTerms({ setup: { tableRules, charms, rivalId } }: BattleView): string[] {
  const held = SIDES.flatMap((side) => {
    const names = charms?.[side].map(charmName) ?? [];
    return names.length > 0 ? t(`rules.held.${side}`, { rival: rivalName(rivalId), charms: formatList(names) }) : [];
  });
  return tableRules.length > 0 ? [t('rules.inForce', { rules: ruleNames(tableRules) }), ...held] : held;
}

/** A sentence for each value that is not the printed one, and for each charm that changes the verdict. */
export function describeWorking(meeting: Meeting, view: BattleView): string[] {
  const lines = linesOf(meeting);
  const sides = [meeting.by, otherSide(meeting.by)];
  const sums = sides.flatMap((side, at) => {
    const changes = lines[side].flatMap(({ source, amount, ruling }) =>
      ruling ? [] : t('rules.working.change', { amount: signed(amount), source: sourceName(source) }),
    );
    const blanks = { printed: valuesOf(meeting, side)?.printed, changes: formatList(changes) };
    return changes.length > 0 ? t(at === 0 ? 'rules.working.attack' : 'rules.working.defend', blanks) : [];
  });
  const verdicts = sides.flatMap((side) =>
    lines[side].flatMap(({ source, amount, ruling }) =>
      ruling ? t(`rules.working.${ruling}.${side}`, { charm: sourceName(source), amount, rival: foeName(view) }) : [],
    ),
  );
  return [...sums, ...verdicts];
}

/** Each beats the next, and the last beats the first. */
export const WHEEL: readonly CardType[] = CARD_TYPES.slice(1).reduce<CardType[]>(
  (types) => [...types, PREY[types.at(-1)!]],
  ['tide'],
);
