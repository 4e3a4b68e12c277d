import { formatList, sentences, t } from '@renderer/i18n';
import { describeRefusal } from '@renderer/ui/toasts';
import type { Source } from '@shared/battle/effects/kit';
import type { CardChange, Deal, Offer } from '@shared/battle/gauntlet/model';
import { charmName, signed, talentName } from '../../cards/effects/words';
import { cardName } from '../../cards/faces/card-text';
import { coinCount, valueName } from '../road/words';
import { dealOf, missingOf, obstacleOf, type Offered, type Picking } from './picking';

/** `tense` is `choice` for a deal that is yet to be made, and `events` once it is. */
export function describeDeal(deal: Deal, { offer, deck }: Offered, tense: 'choice' | 'events'): string {
  const say = (key: string, named?: Record<string, string>): string => t(`gauntlet.${tense}.${key}`, named);
  switch (deal.type) {
    case 'add': {
      const card = cardName(deal.card);
      return deal.drop ? say('swap', { card, drop: cardName(deal.drop) }) : say('add', { card });
    }
    case 'wear':
      return deal.replace
        ? say('replace', { charm: charmName(deal.charm), replace: charmName(deal.replace) })
        : say('wear', { charm: charmName(deal.charm) });
    case 'drop':
      return say('drop', { card: cardName(deal.card) });
    case 'hone':
      return say('hone', { card: cardName(deal.card), values: formatList(deal.values.toSorted().map(valueName)) });
    case 'sacrifice': {
      const talents = formatList(deck.find(({ id }) => id === deal.card)?.talents?.map(talentName) ?? []);
      return say('sacrifice', { card: cardName(deal.card), heir: cardName(deal.heir), talents });
    }
    case 'accept':
      return sentences(
        tense === 'events' && describeTerms(offer),
        deal.card && t('gauntlet.choice.chosen', { card: cardName(deal.card) }),
        deal.replace && t('gauntlet.choice.givenUp', { charm: charmName(deal.replace) }),
      );
    case 'decline':
      return t(`gauntlet.events.${offer.kind === 'card' || offer.kind === 'charm' ? 'decline' : 'leave'}`);
  }
}

/** Why it cannot be done, or what is about to be, or what to pick next. */
export function promptOf(view: Offered, picking: Picking): string {
  const [obstacle, deal] = [obstacleOf(view, picking), dealOf(view, picking)];
  if (obstacle) return describeRefusal(obstacle);
  if (deal) return describeDeal(deal, view, 'choice');
  const [missing, { kind }] = [missingOf(view, picking), view.offer];
  const [ware, card] = picking;
  if (missing === 'ware' && card) return t('gauntlet.asks.swap', { card: cardName(card) });
  if (missing === 'card' && ware) return t(`gauntlet.asks.${ware === 'drop' ? 'drop' : 'full'}`);
  return missing === 'ware' || missing === 'card' ? t(`gauntlet.asks.first.${kind}`) : t(`gauntlet.asks.${missing}`);
}

type Term = readonly [isGain: boolean, text: string];

function changesOf({ blades = 0, shields = 0, talents }: CardChange, who: string, talent = ''): Term[] {
  const amounts = blades === shields ? { values: blades } : { blades, shields };
  const terms = Object.entries(amounts).flatMap(([what, amount]): Term[] =>
    amount ? [[amount > 0, t(`gauntlet.terms.${what}`, { who, amount: signed(amount) })]] : [],
  );
  if (!talents) return terms;
  return [
    [talents !== 'forget', t(`gauntlet.terms.${talents}`, { who, talent: talent && talentName(talent) })],
    ...terms,
  ];
}

/** What an encounter takes and what it brings. */
export function termsOf({ encounter, cards, charms }: Offer): Record<'give' | 'get', string[]> {
  const { coins, lives, chosen, all, talent } = encounter ?? {};
  const terms: Term[] = [];
  if (coins) terms.push([coins > 0, coinCount(Math.abs(coins))]);
  if (lives) terms.push([lives > 0, t('gauntlet.terms.lives', { count: Math.abs(lives) }, Math.abs(lives))]);
  if (chosen === 'drop') terms.push([false, t('gauntlet.terms.drop')]);
  else if (chosen) terms.push(...changesOf(chosen, t('gauntlet.terms.chosen'), talent));
  if (all) terms.push(...changesOf(all, t('gauntlet.terms.all'), talent));
  const side = (gains: boolean): string[] => terms.filter(([isGain]) => isGain === gains).map(([, text]) => text);
  return { give: side(false), get: [...side(true), ...cards.map(({ id }) => cardName(id)), ...charms.map(charmName)] };
}

/** The charms and the talent that an encounter brings. */
export function sourcesOf({ charms, encounter }: Offer): Source[] {
  return [...charms, ...(encounter?.talent ? [encounter.talent] : [])] as Source[];
}

export function describeTerms(offer: Offer): string {
  const sides = Object.entries(termsOf(offer));
  return sentences(...sides.map(([side, terms]) => `${t(`gauntlet.terms.${side}`)}: ${formatList(terms)}.`));
}

export function titleOf({ offer: { kind, encounter } }: Offered, isReward: boolean): string {
  if (encounter) return t(`gauntlet.encounters.${encounter.id}.name`);
  if (kind === 'draft') return t('gauntlet.draft.title');
  return isReward ? t(`gauntlet.rewards.${kind}.name`) : t(`gauntlet.stops.${kind === 'honing' ? 'forge' : kind}.name`);
}
