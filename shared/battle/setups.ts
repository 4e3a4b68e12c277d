import { CLASSIC, type Level, type Side } from '../core/terms';
import { deckOf, standingWith, type Campaign } from './campaign';
import { byStrength, type CardId, type TypedCard } from './card';
import { cardById } from './catalog';
import type { BattleSetup, RivalId } from './model';
import { rivalById } from './rivals';

/** A rival's own cards, and each captive that is stronger than the weakest of them. */
export function rivalDeckOf(campaign: Campaign, rivalId: RivalId): CardId[] {
  const { deck } = rivalById(rivalId);
  const weakest = deck.map(cardById).sort(byStrength)[deck.length - 1];
  const { captives } = standingWith(campaign, rivalId);
  return [...deck, ...captives.filter((id) => !deck.includes(id) && byStrength(cardById(id), weakest) < 0)];
}

/** All that a battle may depend on, and no name or art. */
export function frozenCards(cards: readonly TypedCard[]): TypedCard[] {
  return cards.map(({ id, type, attack, defend }) => ({ id, attack, defend, type }));
}

/** A battle without stakes between these two decks, which it freezes. */
export function setupOf(
  rivalId: RivalId,
  level: Level,
  decks: Readonly<Record<Side, readonly TypedCard[]>>,
): BattleSetup {
  const ids = (side: Side): CardId[] => decks[side].map(({ id }) => id);
  return {
    variant: CLASSIC,
    tableRules: [],
    rivalId,
    level,
    deck: ids('me'),
    theirDeck: ids('them'),
    cards: { me: frozenCards(decks.me), them: frozenCards(decks.them) },
    stakes: null,
  };
}

export function practiceSetup(campaign: Campaign, rivalId: RivalId, level: Level): BattleSetup {
  return setupOf(rivalId, level, {
    me: deckOf(campaign).map(cardById),
    them: rivalDeckOf(campaign, rivalId).map(cardById),
  });
}

export function stakesSetup(campaign: Campaign, rivalId: RivalId): BattleSetup {
  const { level, deck } = rivalById(rivalId);
  const stakes = { owned: campaign.owned, rivalCards: deck, captives: standingWith(campaign, rivalId).captives };
  return { ...practiceSetup(campaign, rivalId, level), stakes };
}
