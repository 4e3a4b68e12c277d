import { formatList, formatPercent, t } from '@renderer/i18n';
import { termsOf } from '@shared/battle/effects/table-rules';
import type { BattleIdea, BattleLine, BattleMove, BattleView } from '@shared/battle/rules/model';
import { cardName, rivalName } from '../../cards/faces/card-text';
import { cardAt } from '../common/frozen-cards';
import type { BattleAdvice } from '../common/hints';
import { laneName } from '../common/words';

function blanksOf(idea: BattleIdea): Record<string, string | false> {
  return {
    card: 'card' in idea && cardName(idea.card),
    saved: 'saved' in idea && cardName(idea.saved),
    target: 'target' in idea && cardName(idea.target),
    lane: 'lane' in idea && laneName(idea.lane),
    chance: 'chance' in idea && formatPercent(idea.chance),
    // A claim without a figure is certain.
    likely: 'chance' in idea && idea.chance < 1 ? ` ${t('coach.likely', { chance: formatPercent(idea.chance) })}` : '',
  };
}

/** As it follows "if". */
function supposing(move: BattleMove, view: BattleView): string {
  if (move.type === 'place') return t('coach.if.place', { cards: formatList(move.lineup.map(cardName)) });
  if (move.type === 'call') return t('coach.if.call', { card: cardName(move.card), lane: laneName(move.lane) });
  if (move.type !== 'attack') return '';
  return t('coach.if.attack', { card: cardName(cardAt(view, 'me', move.from)!.id), lane: laneName(move.to) });
}

/** What one of the choices leads to, and how often. */
function outlook({ choices, insight }: BattleAdvice, at: number): { clash: string; share: string; leads: string } {
  const chance = insight.clashChances[at];
  const clash = t(`coach.clash.${chance === 1 ? 'won' : chance === 0 ? 'lost' : 'odds'}`, {
    chance: formatPercent(chance),
  });
  const share = formatPercent(choices[at].share);
  return {
    clash,
    share,
    leads: t(`coach.leads.${choices[at].move.type === 'attack' ? 'attack' : 'other'}`, { clash, share }),
  };
}

/** Names the idea behind the best choice. */
export function describeIdea(advice: BattleAdvice, view: BattleView): string {
  const { idea, other = 0 } = advice.insight;
  const otherwise = outlook(advice, other);
  return t(`coach.ideas.${idea.name}`, {
    ...blanksOf(idea),
    ...outlook(advice, 0),
    rival: rivalName(view.setup.rivalId),
    other: supposing(advice.choices[other].move, view),
    otherClash: otherwise.clash,
    otherShare: otherwise.share,
    otherLeads: otherwise.leads,
  });
}

export function describeAssumption({ setup }: BattleView, exact: boolean): string {
  const blanks = { rival: rivalName(setup.rivalId), level: t(`common.levels.${setup.level}`) };
  if (!termsOf(setup)) return t(`coach.assumes.${exact ? 'exact' : 'estimate'}`, blanks);
  return t(
    `coach.assumesUnderRules.${exact ? (setup.level === 'easy' || setup.level === 'normal' ? 'habits' : 'best') : 'estimate'}`,
    blanks,
  );
}

export function describeEnding({ outcome, share }: BattleLine): string {
  return `${t(`coach.endings.${outcome}`)} ${t('coach.example', { share: formatPercent(share) })}`;
}
