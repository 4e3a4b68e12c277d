import type { TypedCard } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import type { CharmId } from '@shared/battle/effects/charms';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { isChoosy, partnersOf, suits } from '@shared/battle/gauntlet/builds';
import { honablePlaces, honed } from '@shared/battle/gauntlet/deck';
import type { RewardKind } from '@shared/battle/gauntlet/limits';
import type { Offer, RunCard, RunMove, RunView } from '@shared/battle/gauntlet/model';
import { bestFit } from '@shared/battle/gauntlet/road';
import { clashShare, laneOdds } from '@shared/battle/rules/fit';
import { sumOf } from '@shared/core/numbers';

// What a careful player would pick from the screen. Every worth is in shares of a card's clashes, and none is simulated.

const WORTH = { suitedCharm: 0.08, sameType: 0.01, partner: 0.3, rivalCharm: 0.03 };
const REWARD_WORTH: Record<RewardKind, number> = { charm: 0.05, card: 0.035, honing: 0.01 };
const USUAL_FOES = FULL_DECK.filter(({ tier }) => tier === 3);

const best = <Item>(items: readonly Item[], worthOf: (item: Item) => number): Item =>
  bestFit(
    items.map((item) => ({ item, worth: worthOf(item) })),
    ({ worth }) => -worth,
  ).item;

/** In the lane that fits it best. */
function oddsOf(card: TypedCard, foes: readonly TypedCard[], rules: readonly TableRule[] = []): number {
  return Math.max(...laneOdds(card, foes, rules).map(clashShare));
}

function cardWorth(card: TypedCard, { deck, charms }: RunView): number {
  const kin = deck.filter(({ id, type }) => id !== card.id && type === card.type).length;
  const suited = charms.filter((charm) => suits(charm, card)).length;
  return oddsOf(card, USUAL_FOES) + WORTH.suitedCharm * suited + WORTH.sameType * kin;
}

/** 1 for a charm that helps every card a little, or half of them much. */
function charmWorth(charm: CharmId, { deck, charms }: RunView): number {
  const alone = isChoosy(charm) ? (2 * deck.filter((card) => suits(charm, card)).length) / deck.length : 1;
  return alone + WORTH.partner * partnersOf(charm, charms).length;
}

function bestHoning(cards: readonly RunCard[]): RunMove {
  const honings = cards.map((card) => {
    const gains = new Map(honablePlaces(card).map((place) => [place, oddsOf(honed(card, [place]), USUAL_FOES)]));
    const [first, second] = [...gains.keys()].sort((a, b) => gains.get(b)! - gains.get(a)!);
    return { card, values: [first, second] as const };
  });
  const { card, values } = best(honings, ({ card, values }) => oddsOf(honed(card, values), USUAL_FOES));
  return { type: 'hone', card: card.id, values };
}

function bestOffered(offer: Offer<RunCard>, view: RunView): RunMove {
  if (offer.kind === 'honing') return bestHoning(offer.cards);
  if (offer.kind === 'charm') {
    const charm = best(offer.charms, (id) => charmWorth(id, view));
    if (view.charms.length < view.limits.charms) return { type: 'wear', charm, replace: null };
    const replace = best(view.charms, (id) => -charmWorth(id, view));
    return charmWorth(charm, view) > charmWorth(replace, view) ? { type: 'wear', charm, replace } : { type: 'decline' };
  }
  const card = best(offer.cards, (each) => cardWorth(each, view));
  const drop = offer.kind === 'card' ? best(view.deck, (each) => -cardWorth(each, view)).id : null;
  return { type: 'add', card: card.id, drop };
}

/** A move between battles. */
export function thoughtfulPick(view: RunView): RunMove {
  const { offer, fork, deck } = view;
  if (offer) return bestOffered(offer, view);
  if (!fork) return { type: 'rise' };
  const way = best([0, 1] as const, (at) => {
    const { deck: foes, rules, charms, reward } = fork[at];
    const odds = sumOf(deck.map((card) => oddsOf(card, foes, rules))) / deck.length;
    return odds + (reward ? REWARD_WORTH[reward] : 0) - WORTH.rivalCharm * charms.length;
  });
  return { type: 'sit', way };
}
