import { formatList, formatPercent, sentences, t } from '@renderer/i18n';
import { describeWinner, tAt } from '@renderer/play/words';
import { HAND_SIZE, LANES, type Lane } from '@shared/battle/content/card';
import { clashWinner } from '@shared/battle/rules/field';
import type { BattleView, Clash, Slot } from '@shared/battle/rules/model';
import { wasForced } from '@shared/battle/rules/prospects';
import { changingSeats, type Duo } from '@shared/core/duo';
import type { Outcome, Side } from '@shared/core/terms';
import { describeWorking, signed, valueText } from '../../cards/effects/words';
import { addedBy, isReversed } from '../../cards/effects/working';
import { cardName, foeName, spokenCard } from '../../cards/faces/card-text';
import { cardHeld, waitingCards } from './frozen-cards';
import type { HintedShare } from './hints';

/** As in "the left lane". */
export function laneName(lane: Lane): string {
  return t(`battle.lanes.${lane}`);
}

/** How many cards a side draws, as a word. */
export function handWord(count: number): string {
  return t(count > HAND_SIZE ? 'battle.deck.six' : 'battle.deck.five');
}

export function describeOutcome(outcome: Outcome, duo?: Duo): string {
  return duo ? describeWinner(duo, outcome) : t(`battle.result.${outcome}`);
}

/** Only of two players can it be the winner who sits near. */
export function describeConcession(outcome: Outcome | null, duo?: Duo): string {
  return tAt({ duo: duo && outcome === 'win' ? changingSeats(duo) : duo }, 'battle.result.conceded');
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

/** Everyone sees a card's marks, even if it is face down. */
function describeHeld(view: BattleView, side: Side, slot: Slot): string {
  const card = cardHeld(view, side, slot);
  const marks = slot.marks ? t('cards.spokenMarks', { amount: signed(addedBy(slot.marks, view)) }) : null;
  return sentences(card && spokenCard(card), marks);
}

/** Why nothing stands in a lane. */
export function absenceIn({ vacated, destroyed }: Slot): 'vacated' | 'destroyed' | null {
  return vacated ? 'vacated' : destroyed ? 'destroyed' : null;
}

export function describeSlot(view: BattleView, side: Side, lane: Lane): string {
  const slot = view.rows[side]?.[LANES.indexOf(lane)];
  if (!slot) return '';
  const facing = slot.faceUp || view.outcome ? 'faceUp' : 'faceDown';
  const state = t(`battle.field.states.${absenceIn(slot) ?? facing}`);
  const place = tAt(view, `battle.field.slot.${side}`, { lane: laneName(lane), state });
  return sentences(place, describeHeld(view, side, slot));
}

export function describeWaiting(view: BattleView, side: Side, index: number): string {
  const slot = waitingCards(view, side)[index];
  const state = t(`battle.field.states.${slot.faceUp || view.outcome ? 'faceUp' : 'faceDown'}`);
  const place = tAt(view, `field.reserve.slot.${side}`, { state });
  return sentences(place, describeHeld(view, side, slot));
}

function describeRoll({ dice, working }: Clash): string[] {
  if (!dice) return [];
  const [first, second] = dice;
  const edge = working?.edge ?? 0;
  if (first + edge !== second) return [t('battle.events.dice', { first, second })];
  return edge === 0
    ? [t('battle.events.diceEqual', { first })]
    : [t('battle.events.dice', { first, second }), t('rules.working.levelDice')];
}

export function describeClash(clash: Clash, view: BattleView, isForced = wasForced(view, clash)): string {
  const { by, winner } = clash;
  const [attack, defend] = [clash.attack, clash.defend].map(valueText);
  const [attacker, defender] = [cardName(clash.attacker), cardName(clash.defender)];
  const rival = foeName(view);
  const fate = tAt(view, `battle.events.${clash.spared ? 'spared' : 'clashWonBy'}.${clashWinner(clash)}`, {
    card: winner === 'attacker' ? defender : attacker,
  });
  const others = clash.bystanders?.map(({ card }) => cardName(card));
  return sentences(
    isForced && t('field.spoken.forced'),
    tAt(view, `battle.events.clash.${by}`, { rival, attacker, defender, attack, defend }),
    ...describeWorking(clash, view),
    isReversed(view) && attack !== defend && !clash.dice && t('rules.working.reversed'),
    ...describeRoll(clash),
    fate,
    clash.mutual && t('battle.events.mutual'),
    others && t('battle.events.bystanders', { cards: formatList(others) }, others.length),
  );
}
