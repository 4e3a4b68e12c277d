import { Random } from '../core/random';
import { deriveSeed, seedFromText, type Seed } from '../core/seed';
import type { Level, Side } from '../core/terms';
import { deckOf, standingWith, type Campaign } from './campaign';
import { byStrength, TIERS, type CardId, type TypedCard } from './card';
import { cardById, FULL_DECK } from './catalog';
import type { BattleSetup, RivalId } from './model';
import { rivalById, RIVALS } from './rivals';

/** A rival's own cards, and each captive that is stronger than the weakest of them. */
export function rivalDeckOf(campaign: Campaign, rivalId: RivalId): CardId[] {
  const { deck } = rivalById(rivalId);
  const weakest = deck.map(cardById).sort(byStrength)[deck.length - 1];
  const { captives } = standingWith(campaign, rivalId);
  return [...deck, ...captives.filter((id) => byStrength(cardById(id), weakest) < 0)];
}

/** A battle without stakes between these two decks, which it freezes. */
export function setupOf(
  rivalId: RivalId,
  level: Level,
  decks: Readonly<Record<Side, readonly TypedCard[]>>,
): BattleSetup {
  const ids = (side: Side): CardId[] => decks[side].map(({ id }) => id);
  const frozen = (side: Side): TypedCard[] =>
    decks[side].map(({ id, type, attack, defend }) => ({ id, type, attack, defend }));
  return {
    rivalId,
    level,
    deck: ids('me'),
    theirDeck: ids('them'),
    cards: { me: frozen('me'), them: frozen('them') },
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

/** Other cards of the same tiers, so that neither side starts ahead. */
function evenMatchFor(deck: readonly CardId[], random: Random): CardId[] {
  return TIERS.flatMap((tier) => {
    const count = deck.filter((id) => cardById(id).tier === tier).length;
    const others = FULL_DECK.filter((card) => card.tier === tier && !deck.includes(card.id));
    return random
      .shuffled(others)
      .slice(0, count)
      .map(({ id }) => id);
  });
}

/** The same for every player on that date, which is written as 2026-12-31. */
export function dailyChallenge(date: string): { readonly setup: BattleSetup; readonly seed: Seed } {
  const day = seedFromText(`daily challenge ${date}`);
  const random = new Random(deriveSeed(day, 'decks'));
  const rival = random.pick(RIVALS);
  const level = rival.level === 'easy' ? 'normal' : rival.level;
  return {
    setup: setupOf(rival.id, level, {
      me: evenMatchFor(rival.deck, random).map(cardById),
      them: rival.deck.map(cardById),
    }),
    seed: deriveSeed(day, 'deal'),
  };
}
