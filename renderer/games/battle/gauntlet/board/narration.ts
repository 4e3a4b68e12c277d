import { formatList, sentences, t } from '@renderer/i18n';
import { priceOf } from '@shared/battle/gauntlet/deals';
import { isStop, type RunView, type Signpost, type Spoil } from '@shared/battle/gauntlet/model';
import { charmName, charmSentence, sourceSentence } from '../../cards/effects/words';
import { cardName, rivalName, spokenCard } from '../../cards/faces/card-text';
import {
  actAt,
  actName,
  championSays,
  championsOf,
  charmNames,
  coinCount,
  describeHardships,
  describePlace,
  rankName,
  roadName,
  stepName,
} from '../road/words';
import { describeDeal, describeTerms, promptOf, sourcesOf, titleOf } from './deal-words';
import { isDeal, opensAct, type Change, type RoadEvent } from './pacing';
import { isSold, NOTHING_PICKED, waresOf, type Offered } from './picking';

export const offeredIn = (view: RunView): (RunView & Offered) | null => view.offer && { ...view, offer: view.offer };

const describePurse = ({ coins }: RunView): string => t('gauntlet.spoken.purse', { coins: coinCount(coins) });

export function describeStanding(view: RunView): string {
  const { step, lives, kit } = view;
  return sentences(
    `${stepName(view, step)}. ${t('gauntlet.livesLeft', { count: lives }, lives)}.`,
    kit && describePurse(view),
  );
}

/** Of the battle that has just been settled. */
export function describeResult({ bouts, road, lives, step: next }: RunView): string {
  const { step, way, outcome } = bouts[bouts.length - 1];
  if (outcome === 'loss') return t('gauntlet.result.loss', { count: lives }, lives);
  if (outcome === 'tie') return t(next > step ? 'gauntlet.result.tiePasses' : 'gauntlet.result.tie');
  if (road[step].kind === 'champion') return t('gauntlet.result.championWin');
  return t(`gauntlet.rewards.${(road[step].places[way] as Signpost).reward}.won`);
}

export const spoilName = ({ source }: Spoil): string =>
  source === 'win' || source === 'survivors' || source === 'champion'
    ? t(`gauntlet.spoils.${source}`)
    : charmName(source);

export function describeSpoil(spoil: Spoil): string {
  const { coins = 0, grown } = spoil;
  const cards = formatList(grown?.map(cardName) ?? []);
  return `${spoilName(spoil)}: ${grown ? t('gauntlet.spoils.grown', { cards }, grown.length) : coinCount(coins)}.`;
}

function endingOf({ record, rank, step, abandoned }: RunView): string {
  if (record.cleared) return t('gauntlet.ending.cleared', { rank });
  if (abandoned) return t('gauntlet.ending.abandoned');
  return t('gauntlet.ending.fallen', { step: step + 1 });
}

function describeAct(view: RunView): string {
  const act = actAt(view, view.step);
  const champions = championsOf(view, act);
  const names = formatList(champions.map(({ rivalId }) => rivalName(rivalId)));
  const [rule] = champions[0].charms;
  return sentences(
    view.kit && `${actName(act)}.`,
    t('gauntlet.events.awaits', { names }, champions.length),
    view.kit && rule && charmSentence(rule, 'them'),
  );
}

function describeOffer(view: RunView & Offered): string {
  const { kind, cards, charms, encounter } = view.offer;
  if (encounter)
    return sentences(
      `${titleOf(view, false)}.`,
      t(`gauntlet.encounters.${encounter.id}.scene`),
      describeTerms(view.offer),
      ...sourcesOf(view.offer).map((source) => sourceSentence(source)),
    );
  if (kind === 'altar' || (view.phase === 'stop' && kind === 'honing')) return promptOf(view, NOTHING_PICKED);
  return t('gauntlet.events.offered', {
    names: formatList([...cards.map(({ id }) => cardName(id)), ...charms.map(charmName)]),
  });
}

export function describeRunEvent(event: RoadEvent, change: Change): string | null {
  const { before, view } = change;
  if (isDeal(event)) {
    // A fork tells the lives and the purse itself.
    return sentences(
      describeDeal(event, offeredIn(before)!, 'events'),
      !view.fork && view.coins !== before.coins && describePurse(view),
      !view.fork && view.lives !== before.lives && `${t('gauntlet.livesLeft', { count: view.lives }, view.lives)}.`,
      opensAct(change) && describeAct(view),
    );
  }
  switch (event.type) {
    case 'laid':
      return `${t('gauntlet.events.laid', { road: roadName(view.rank) })} ${describeAct(view)}`;
    case 'offered':
      return describeOffer(offeredIn(view)!);
    case 'sit': {
      const { kind, places } = view.road[view.step];
      const [place, step] = [places[event.way], view.step + 1];
      if (isStop(place)) return t('gauntlet.events.stop', { step, stop: t(`gauntlet.stops.${place.stop}.name`) });
      const rival = rivalName(place.rivalId);
      return kind === 'champion'
        ? t('gauntlet.events.challenge', { rival, words: championSays(place.rivalId, 'greeting') })
        : t('gauntlet.events.sit', { step, rival });
    }
    case 'settled':
      return sentences(describeResult(view), ...view.spoils.map(describeSpoil));
    case 'finished':
      return `${endingOf(view)}.`;
    default:
      return null;
  }
}

export function describeWare(view: Offered, ware: string): string {
  const { offer } = view;
  if (isSold(offer, ware)) return `${t('gauntlet.market.sold')}.`;
  const [card, charm] = [offer.cards.find(({ id }) => id === ware), offer.charms.find((id) => id === ware)];
  const words = card ? spokenCard(card) : charm && `${charmName(charm)}. ${charmSentence(charm)}`;
  return sentences(
    words ?? `${t('gauntlet.market.drop')}.`,
    offer.kind === 'market' && `${coinCount(priceOf(view, ware))}.`,
  );
}

/** All that lies on the table between battles. */
export function describeRoad(view: RunView): string {
  const { rank, phase, deck, charms, fork } = view;
  const offered = offeredIn(view);
  const choices = offered
    ? waresOf(offered.offer).map((ware) => describeWare(offered, ware))
    : fork?.map(describePlace);
  return sentences(
    `${rankName(rank)}.`,
    ...describeHardships(view),
    phase === 'over' ? `${endingOf(view)}.` : describeStanding(view),
    offered && choices?.length === 0 && describeOffer(offered),
    ...(choices ?? []).map((words, at) => `${at + 1}: ${words}`),
    deck.length > 0 && t('gauntlet.spoken.deck', { cards: formatList(deck.map(({ id }) => cardName(id))) }),
    charms.length > 0 && t('gauntlet.spoken.charms', { charms: charmNames(charms) }),
  );
}

export const pickOf = ({ deck, drafted, picks }: RunView): string =>
  t('gauntlet.draft.pick', { pick: deck.length - drafted + picks + 1, picks });

export function describeRoadTurn(view: RunView): string | null {
  const { phase, offer, fork } = view;
  if (phase === 'draft') return `${pickOf(view)}. ${t('gauntlet.guide.draft')}`;
  if (fork) return sentences(describeStanding(view), t(`gauntlet.guide.${fork.length > 1 ? 'road' : 'champion'}`));
  if (phase === 'result') return t('gauntlet.guide.result');
  return offer && t(`gauntlet.guide.${offer.kind}`);
}
