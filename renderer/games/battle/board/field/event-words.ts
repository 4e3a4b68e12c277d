import { formatList, hasMessage, t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { LANES } from '@shared/battle/content/card';
import { isCharm, isTalent } from '@shared/battle/effects/kit';
import { cardIn } from '@shared/battle/rules/field';
import type { BattleView, Clash, Fired, Reveal, ShownBattleEvent } from '@shared/battle/rules/model';
import { evidentMoves, isForced, wasForced } from '@shared/battle/rules/prospects';
import type { Side } from '@shared/core/terms';
import { signed, sourceName } from '../../cards/effects/words';
import { addedBy, veilOf } from '../../cards/effects/working';
import { cardName, foeName } from '../../cards/faces/card-text';
import { waitingCards } from '../common/frozen-cards';
import { describeClash, laneName } from '../common/words';
import { isAt, shiftsOf, slotIn, type Place } from './firing';

export type FieldEvent = Extract<
  ShownBattleEvent,
  { type: 'coin' | 'revealed' | 'called' | 'passed' | 'clash' | 'fired' }
>;

/** As the table shows it, under the name of what turns the cards. */
export function revealCaption({ source, side }: Reveal, view: BattleView): string {
  const wording = hasMessage(`field.reveals.${source}.${side}`) ? source : 'spyglass';
  return tAt(view, `field.reveals.${wording}.${side}`, { rival: foeName(view) });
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

/** The last thing that an effect does, in a word or two. */
export function firedGist({ changes }: Fired, view: BattleView): string {
  const { verb, amount = 0 } = changes.at(-1)!;
  return t(`field.fired.gists.${verb}`, { amount: signed(addedBy(amount, view)) });
}

/** Two players share one log, which may name only what both can see. */
function seenName(view: BattleView, place: Place): string | null {
  const { card, faceUp } = slotIn(view, place);
  return card && (faceUp || (place.side === 'me' && !view.duo)) ? cardName(card.id) : null;
}

function describeFired(fired: Fired, before: BattleView, view: BattleView): string {
  const nameOf = (start: Place): string => {
    const place = shiftsOf(fired, before).find(({ from }) => isAt(from, start))?.to ?? start;
    const lane = LANES.at(start.spot);
    const hidden = lane ? t('field.fired.hidden', { lane: laneName(lane) }) : t('field.fired.waiting');
    return tAt(view, `field.fired.whose.${place.side}`, { card: seenName(view, place) ?? hidden });
  };
  const deeds = [...Map.groupBy(fired.changes, ({ verb, amount }) => `${verb} ${amount}`).values()].map((alike) => {
    const [{ verb, side, amount = 0 }] = alike;
    if (verb === 'again') return tAt(view, `field.fired.deeds.again.${side}`, { rival: foeName(view) });
    const cards = formatList([...new Set(alike.map(nameOf))]);
    return t(`field.fired.deeds.${verb}`, { cards, amount: signed(addedBy(amount, view)) });
  });
  const { source, side } = fired;
  const key = isTalent(source) || isCharm(source) ? `field.fired.told.${side}` : 'field.fired.byRule';
  return tAt(view, key, { source: sourceName(source), deeds: formatList(deeds) });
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
      const veil = veilOf(view, first);
      return veil ? `${toss} ${t(`field.coin.veiled.${first}`, { charm: sourceName(veil) })}` : toss;
    }
    case 'revealed':
      return describeReveal(event, view);
    case 'fired':
      return describeFired(event, before, view);
    case 'passed':
      return tAt(view, `field.passed.${event.side}`, { rival });
    case 'called': {
      const name = seenName(view, { side: event.by, spot: LANES.indexOf(event.lane) }) ?? t('field.called.hidden');
      const call = tAt(view, `field.called.${event.by}`, { rival, card: name, lane: laneName(event.lane) });
      return mustCall(before) ? `${t('field.called.forced')} ${call}` : call;
    }
    case 'clash':
      return describeClash(event, view, isForcedClash(event, before, view));
  }
}

/** For a tie: it came of both last cards' falling, and not of their standing apart. */
export function fellTogether({ rows }: BattleView): boolean {
  return rows.me!.every(({ destroyed }) => destroyed);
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
