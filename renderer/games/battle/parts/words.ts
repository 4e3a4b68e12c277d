import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';
import { LANES, type Lane } from '@shared/battle/card';
import { clashWinner } from '@shared/battle/field';
import type { BattleView, Clash } from '@shared/battle/model';
import { wasForced } from '@shared/battle/prospects';
import type { Side } from '@shared/core/terms';
import { cardName, rivalName, spokenCard } from '../cards/card-text';
import { cardAt } from './frozen-cards';
import type { HintedShare } from './hints';

/** As in "the left lane". */
export function laneName(lane: Lane): string {
  return t(`battle.lanes.${lane}`);
}

export function comparison(attack: number, defend: number): string {
  if (attack === defend) return '=';
  return attack > defend ? '>' : '<';
}

export function spokenHint(hint: HintedShare | null): string {
  return hint
    ? t(hint.best ? 'battle.hint.spokenBest' : 'battle.hint.spoken', { share: formatPercent(hint.share) })
    : '';
}

export function describeSlot(view: BattleView, side: Side, lane: Lane): string {
  const slot = view.rows[side]?.[LANES.indexOf(lane)];
  if (!slot) return '';
  const facing = slot.faceUp || view.outcome ? 'faceUp' : 'faceDown';
  const state = t(`battle.field.states.${slot.destroyed ? 'destroyed' : facing}`);
  const place = t(`battle.field.slot.${side}`, { lane: laneName(lane), state });
  const card = cardAt(view, side, lane);
  return card ? `${place} ${spokenCard(card)}` : place;
}

export function describeClash(clash: Clash, view: BattleView): string {
  const { by, attack, defend, dice, winner } = clash;
  const [attacker, defender] = [cardName(clash.attacker), cardName(clash.defender)];
  const rival = rivalName(view.setup.rivalId);
  const roll =
    dice &&
    t(dice[0] === dice[1] ? 'battle.events.diceEqual' : 'battle.events.dice', { first: dice[0], second: dice[1] });
  const fate = t(`battle.events.clashWonBy.${clashWinner(clash)}`, {
    card: winner === 'attacker' ? defender : attacker,
  });
  const forced = wasForced(view, clash) && t('field.spoken.forced');
  return [forced, t(`battle.events.clash.${by}`, { rival, attacker, defender, attack, defend }), roll, fate]
    .filter(Boolean)
    .join(' ');
}
