import { formatList, sentences, t } from '@renderer/i18n';
import { STEPS } from '@shared/battle/gauntlet/limits';
import type { Choice, RunView, ShownRunEvent } from '@shared/battle/gauntlet/model';
import { charmName, charmSentence } from '../../cards/effects/words';
import { cardName, rivalName, spokenCard } from '../../cards/faces/card-text';
import { championSays, charmNames, describeStop, rankName, roadName, stepName, valueName } from '../road/words';

/** `tense` is `choice` for a reward that is yet to be taken, and `events` once it is. */
export function describeChoice(choice: Choice, tense: 'choice' | 'events' = 'choice'): string {
  switch (choice.type) {
    case 'add': {
      const card = cardName(choice.card);
      return choice.drop
        ? t(`gauntlet.${tense}.swap`, { card, drop: cardName(choice.drop) })
        : t(`gauntlet.${tense}.add`, { card });
    }
    case 'hone':
      return t(`gauntlet.${tense}.hone`, {
        card: cardName(choice.card),
        values: formatList(choice.values.toSorted().map(valueName)),
      });
    case 'wear': {
      const charm = charmName(choice.charm);
      return choice.replace
        ? t(`gauntlet.${tense}.replace`, { charm, replace: charmName(choice.replace) })
        : t(`gauntlet.${tense}.wear`, { charm });
    }
    default:
      return choice.type === 'decline' ? t('gauntlet.events.decline') : '';
  }
}

export function describeStanding({ step, lives }: RunView): string {
  return `${stepName(step)}. ${t('gauntlet.livesLeft', { count: lives }, lives)}.`;
}

/** Of the battle that has just been settled. */
export function describeResult({ bouts, road, lives }: RunView): string {
  const { step, way, outcome } = bouts[bouts.length - 1];
  const { reward } = road[step][way];
  if (outcome === 'loss') return t('gauntlet.result.loss', { count: lives }, lives);
  if (outcome === 'tie') return t(reward ? 'gauntlet.result.tie' : 'gauntlet.result.championTie');
  return reward ? t(`gauntlet.rewards.${reward}.won`) : t('gauntlet.result.championWin');
}

export function endingOf({ step, rank, abandoned }: RunView): string {
  if (step === STEPS) return t('gauntlet.ending.cleared', { rank });
  if (abandoned) return t('gauntlet.ending.abandoned');
  return step === STEPS - 1 ? t('gauntlet.ending.atChampion') : t('gauntlet.ending.fallen', { step: step + 1 });
}

export function describeRunEvent(event: Exclude<ShownRunEvent, { type: 'battle' }>, view: RunView): string | null {
  switch (event.type) {
    case 'laid':
      return t('gauntlet.events.laid', {
        road: roadName(view.rank),
        champions: formatList(view.road[STEPS - 1].map(({ rivalId }) => rivalName(rivalId))),
      });
    case 'offered': {
      const { offer } = event;
      const names = offer.kind === 'charm' ? charmNames(offer.charms) : formatList(offer.cards.map(cardName));
      return t('gauntlet.events.offered', { names });
    }
    case 'sit': {
      const { rivalId, reward } = view.road[view.step][event.way];
      const rival = rivalName(rivalId);
      return reward
        ? t('gauntlet.events.sit', { step: view.step + 1, rival })
        : t('gauntlet.events.challenge', { rival, words: championSays(rivalId, 'greeting') });
    }
    case 'settled':
      return describeResult(view);
    case 'finished':
      return `${endingOf(view)}.`;
    default:
      return describeChoice(event, 'events') || null;
  }
}

/** All that lies on the table between battles. */
export function describeRoad(view: RunView): string {
  const { rank, phase, deck, charms, offer, fork } = view;
  const offered =
    offer?.kind === 'charm'
      ? offer.charms.map((charm) => `${charmName(charm)}. ${charmSentence(charm)}`)
      : offer?.cards.map(spokenCard);
  const choices = offered ?? fork?.map(describeStop) ?? [];
  return sentences(
    `${rankName(rank)}.`,
    phase === 'over' ? `${endingOf(view)}.` : describeStanding(view),
    ...choices.map((words, at) => `${at + 1}: ${words}`),
    deck.length > 0 && t('gauntlet.spoken.deck', { cards: formatList(deck.map(({ id }) => cardName(id))) }),
    charms.length > 0 && t('gauntlet.spoken.charms', { charms: charmNames(charms) }),
  );
}

export function describeRoadTurn(view: RunView): string | null {
  const { phase, offer, deck } = view;
  if (phase === 'draft') return t('gauntlet.guide.draft', { pick: deck.length + 1, picks: view.picks });
  if (phase === 'road') return sentences(describeStanding(view), t('gauntlet.guide.road'));
  if (phase === 'result') return t('gauntlet.guide.result');
  return offer && offer.kind !== 'draft'
    ? sentences(t(`gauntlet.rewards.${offer.kind}.text`), t('gauntlet.guide.reward'))
    : null;
}
