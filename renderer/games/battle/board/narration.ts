import { formatList, sentences, t } from '@renderer/i18n';
import { describeGivingUp, tAt } from '@renderer/play/words';
import { LANES, type Lane } from '@shared/battle/content/card';
import type { BattleMove, BattleView, Lineup } from '@shared/battle/rules/model';
import { withHeldBack } from '@shared/battle/rules/prospects';
import type { BattleGame } from '@shared/battle/rules/rules';
import type { Frame } from '@shared/core/game';
import { SIDES, type Side } from '@shared/core/terms';
import { describeTerms } from '../cards/effects/words';
import { cardName, foeName, spokenCard } from '../cards/faces/card-text';
import { cardAt, cardOf, waitingCards } from './common/frozen-cards';
import { CARD_KEYS, RESERVE_KEYS } from './common/keys';
import { describeConcession, describeOutcome, describeSlot, describeWaiting, laneName } from './common/words';
import { prizesOf } from './exchange/prizes';
import { describeExchangeEvent, describeStanding, spokenPrize } from './exchange/words';
import { describeFieldEvent, fellTogether } from './field/event-words';
import { describeCalls, describeTargets, plightOf } from './field/prospect-words';
import { promptFor } from './panels/prompts';

export function describeEvent({ event, before, view }: Frame<BattleGame>): string | null {
  const rival = foeName(view);
  switch (event.type) {
    case 'dealt':
      return tAt(view, 'battle.events.dealt');
    case 'placed':
      return tAt(view, `battle.events.placed.${event.side}`, { rival });
    case 'coin':
    case 'revealed':
    case 'passed':
    case 'called':
    case 'clash':
    case 'fired':
      return describeFieldEvent(event, before, view);
    case 'ended':
      if (event.conceded && view.duo) return describeGivingUp(view.duo, event.outcome);
      if (event.outcome === 'tie' && fellTogether(view)) return t('battle.events.ended.tieTogether');
      if (event.outcome === 'tie' && view.reserves) return t('battle.events.ended.tieWithReserves');
      return tAt(view, `battle.events.ended.${event.conceded ? 'conceded' : event.outcome}`, { rival });
    default:
      return describeExchangeEvent(event, view);
  }
}

function describeCards(view: BattleView): string[] {
  if (view.phase === 'exchange' && view.exchange.offer.length > 0) {
    return prizesOf(view).map((prize) => spokenPrize(prize, view));
  }
  if (!view.rows.me)
    return [`${tAt(view, 'battle.pick.hand')}:`, ...view.hand.map(({ id }) => spokenCard(cardOf(view, 'me', id)))];
  return SIDES.flatMap((side) => [
    ...LANES.map((lane) => describeSlot(view, side, lane)),
    ...waitingCards(view, side).map((_, at) => describeWaiting(view, side, at)),
  ]);
}

export function describeTable(view: BattleView): string {
  const { title, text } = promptFor(view);
  const against = tAt(view, 'battle.table', { rival: foeName(view) });
  const result = view.outcome && `${describeOutcome(view.outcome, view.duo)}.`;
  const conceded = view.conceded && `${describeConcession(view.outcome, view.duo)}.`;
  const stars = view.exchange.scored && describeStanding(view, view.exchange.scored);
  return sentences(against, ...describeTerms(view), result, conceded, stars, `${title}.`, text, ...describeCards(view));
}

function describeReserves(view: BattleView): string | null {
  if (!view.calls?.length) return null;
  const waiting = waitingCards(view, 'me').map(({ card }) => card!.id);
  const canAttack = view.attacks.length > 0;
  // The board chooses a lone reserve itself, if it must be called.
  if (!canAttack && waiting.length === 1) return describeCalls(view, waiting[0]);
  const cards = waiting.map((id, at) => t('battle.guide.keyFor', { key: RESERVE_KEYS[at], card: cardName(id) }));
  return t(canAttack ? 'field.reserve.orChoose' : 'field.reserve.choose', { cards: cards.join(', ') });
}

function describeAttackers(view: BattleView): string | null {
  const able = LANES.filter((lane) => view.attacks.some(({ from }) => from === lane));
  if (able.length === 0) return null;
  // The board chooses a lone attacker itself, unless there is a call to make instead.
  if (able.length === 1 && !view.calls?.length) return describeTargets(view, able[0]);
  const cards = able.map((lane) =>
    t('battle.guide.keyFor', { key: CARD_KEYS[LANES.indexOf(lane)], card: nameIn(view, 'me', lane) }),
  );
  return t('battle.guide.attackers', { cards: cards.join(', ') });
}

export function describeTurn(view: BattleView): string | null {
  if (view.phase === 'exchange') return t('battle.guide.prize');
  if (view.phase === 'pick') {
    const task = tAt(view, 'battle.guide.pick', { rival: foeName(view), last: view.hand.length });
    const cards = formatList(view.hand.map(({ id }) => cardName(id)));
    return view.rows.me
      ? null
      : sentences(!view.duo && t('battle.guide.hand', { cards }), ...describeTerms(view), task);
  }
  if (view.attacks.length === 0 && !view.calls?.length) return null;
  const [me, them] = (['me', 'them'] as const).map((side) => view.rows[side]?.filter((slot) => !slot.destroyed).length);
  const plight = plightOf(view);
  const warning = plight && tAt(view, `field.plights.${plight}.text`);
  const waiting =
    view.reserves && t('field.reserve.counts', { me: view.reserves.me.length, them: view.reserves.them.length });
  const turn = tAt(view, 'battle.guide.turn', { me, them });
  return sentences(turn, waiting, warning, describeAttackers(withHeldBack(view)), describeReserves(view));
}

export function describeLineup(lineup: Lineup): string {
  return LANES.map((lane, at) => t('battle.pick.put', { card: cardName(lineup[at]), lane: laneName(lane) })).join(' ');
}

function nameIn(view: BattleView, side: Side, lane: Lane): string {
  const card = cardAt(view, side, lane);
  return card ? cardName(card.id) : t('battle.moves.hidden', { lane: laneName(lane) });
}

export function describeMove(move: BattleMove, view: BattleView): string {
  switch (move.type) {
    case 'place':
      return t('battle.moves.place', Object.fromEntries(LANES.map((lane, at) => [lane, cardName(move.lineup[at])])));
    case 'attack':
      return t('battle.moves.attack', {
        attacker: nameIn(view, 'me', move.from),
        target: nameIn(view, 'them', move.to),
      });
    case 'call':
      return t('battle.moves.call', { card: cardName(move.card), lane: laneName(move.lane) });
    case 'take':
      return move.card ? t('exchange.take', { card: cardName(move.card) }) : t('exchange.decline');
    case 'concede':
      return t('battle.concede.action');
    case 'skip':
      return t('first.skip');
  }
}
