import { formatPercent, t } from '@renderer/i18n';
import { LANES } from '@shared/battle/content/card';
import { termsOf } from '@shared/battle/effects/table-rules';
import type { BattleIdea, BattleLine, BattleView } from '@shared/battle/rules/model';
import { cardName, rivalName } from '../../cards/faces/card-text';
import type { BattleAdvice } from '../common/hints';
import { laneName } from '../common/words';

function blanksOf(idea: BattleIdea): Record<string, string | false> {
  return {
    card: 'card' in idea && cardName(idea.card),
    saved: 'saved' in idea && cardName(idea.saved),
    target: 'target' in idea && cardName(idea.target),
    lane: 'lane' in idea && laneName(idea.lane),
    chance: 'chance' in idea && formatPercent(idea.chance),
  };
}

/** The board counts every unseen card alike, so a chance against a face-down card says that it goes by more than that. */
function describeOdds({ choices: [{ move }], insight }: BattleAdvice, { setup, rows }: BattleView): string {
  if (move.type !== 'attack' || insight.task !== 'attack') return '';
  const target = rows.them?.[LANES.indexOf(move.to)].faceUp ? 'faceUp' : 'faceDown';
  return t(`coach.odds.${target}`, { rival: rivalName(setup.rivalId), chance: formatPercent(insight.clashChances[0]) });
}

/** Names the idea behind the best choice. */
export function describeIdea(advice: BattleAdvice, view: BattleView): string {
  const { idea } = advice.insight;
  const blanks = { ...blanksOf(idea), rival: rivalName(view.setup.rivalId), odds: describeOdds(advice, view) };
  return t(`coach.ideas.${idea.name}`, blanks);
}

export function describeAssumption({ setup }: BattleView, exact: boolean): string {
  const blanks = { rival: rivalName(setup.rivalId), level: t(`common.levels.${setup.level}`) };
  return t(`coach.${termsOf(setup) ? 'assumesUnderRules' : 'assumes'}.${exact ? 'exact' : 'estimate'}`, blanks);
}

export function describeEnding({ outcome, usual }: BattleLine): string {
  return `${t(`coach.endings.${outcome}`)} ${t(usual ? 'coach.usual' : 'coach.unusual')}`;
}
