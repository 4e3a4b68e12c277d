import { formatList, t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { cardIn } from '@shared/battle/rules/field';
import type { BattleView, Clash, Reveal, ShownBattleEvent } from '@shared/battle/rules/model';
import { evidentMoves, isForced, wasForced } from '@shared/battle/rules/prospects';
import type { Side } from '@shared/core/terms';
import { charmName, sourceName } from '../../cards/effects/words';
import { veilOf } from '../../cards/effects/working';
import { cardName, foeName } from '../../cards/faces/card-text';
import { waitingCards } from '../common/frozen-cards';
import { describeClash, laneName } from '../common/words';

export type FieldEvent = Extract<ShownBattleEvent, { type: 'coin' | 'revealed' | 'called' | 'passed' | 'clash' }>;

/** As the table shows it, under the name of what turns the cards. */
export function revealCaption({ source, side }: Reveal, view: BattleView): string {
  return tAt(view, `field.reveals.${source === 'spyglass' ? 'reveal' : source}.${side}`, {
    rival: foeName(view),
  });
}

function describeReveal(reveal: Reveal, view: BattleView): string {
  const { source, side, lanes, reserves } = reveal;
  const turned = [
    ...lanes.map((lane) => cardIn(view.rows[side]!, lane)),
    ...(reserves ? waitingCards(view, side) : []),
  ];
  const cards = formatList(turned.map(({ card }) => cardName(card!.id)));
  return t('field.reveals.told', { source: sourceName(source), caption: revealCaption(reveal, view), cards });
}

/** `before` and `view` are on either side of the event. */
export function describeFieldEvent(event: FieldEvent, before: BattleView, view: BattleView): string {
  const rival = foeName(view);
  switch (event.type) {
    case 'coin': {
      const { first, charm } = event;
      const toss = charm
        ? t(`field.coin.rigged.${first}`, { rival, charm: sourceName(charm) })
        : tAt(view, `battle.events.coin.${first}`, { rival });
      const veil = veilOf(view);
      return veil ? `${toss} ${t('field.coin.veiled', { charm: charmName(veil) })}` : toss;
    }
    case 'revealed':
      return describeReveal(event, view);
    case 'passed':
      return tAt(view, `field.passed.${event.side}`, { rival });
    case 'called': {
      const { card, faceUp } = cardIn(view.rows[event.by]!, event.lane);
      // Two players share one log.
      const name = faceUp || (event.by === 'me' && !view.duo) ? cardName(card!.id) : t('field.called.hidden');
      const call = tAt(view, `field.called.${event.by}`, { rival, card: name, lane: laneName(event.lane) });
      return mustCall(before) ? `${t('field.called.forced')} ${call}` : call;
    }
    case 'clash':
      return describeClash(event, view, isForcedClash(event, before, view));
  }
}

/** The side to move has no attack. It would have been passed over if it could not call either. */
export function mustCall(view: BattleView): boolean {
  return view.reserves !== undefined && (evidentMoves(view)?.every(({ type }) => type === 'call') ?? false);
}

/** For a clash that is being played. Under Reserves only the view before it tells. */
export function isForcedClash(clash: Clash, before: BattleView, view: BattleView): boolean {
  return view.reserves ? isForced(before) : wasForced(view, clash);
}

/** Where in its reserve the card stood that a side has just called. Of two hidden cards it is taken to be the last. */
export function calledFrom(side: Side, before: BattleView, view: BattleView): number {
  const left = waitingCards(view, side);
  return waitingCards(before, side).findIndex(({ card }, at) => !left[at] || left[at].card?.id !== card?.id);
}
