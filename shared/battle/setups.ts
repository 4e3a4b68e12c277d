import { CLASSIC, type Level, type Side } from '../core/terms';
import { deckOf, giftId, isOpen, standingWith, type Campaign } from './campaign';
import { byStrength, type CardId, type TypedCard } from './card';
import { cardById } from './catalog';
import { rulesAgainst } from './house-rules';
import type { BattleSetup, RivalId, Stakes } from './model';
import { rivalById, RIVALS } from './rivals';
import { scoreIn } from './stars';
import { inRuleOrder, TABLE_RULES_VARIANT, type TableRule } from './table-rules';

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

/** The same battle under these table rules. With none it stays Classic. */
export function underRules(setup: BattleSetup, rules: readonly TableRule[]): BattleSetup {
  return rules.length > 0 ? { ...setup, variant: TABLE_RULES_VARIANT, tableRules: inRuleOrder(rules) } : setup;
}

export function practiceSetup(campaign: Campaign, rivalId: RivalId, level: Level): BattleSetup {
  return setupOf(rivalId, level, {
    me: deckOf(campaign).map(cardById),
    them: rivalDeckOf(campaign, rivalId).map(cardById),
  });
}

export function stakesAgainst(campaign: Campaign, rivalId: RivalId): Stakes {
  const rival = rivalById(rivalId);
  const standing = standingWith(campaign, rivalId);
  const above = RIVALS.at(RIVALS.indexOf(rival) + 1)?.id;
  const ladder = {
    ...scoreIn(standing),
    lossRun: campaign.lossRun,
    gift: giftId(rivalId) in campaign.paid ? null : rival.signature,
    opens: above && !isOpen(campaign, above) ? above : null,
  };
  return { owned: campaign.owned, rivalCards: rival.deck, captives: standing.captives, ladder };
}

export function stakesSetup(campaign: Campaign, rivalId: RivalId, houseRules = false): BattleSetup {
  const setup = practiceSetup(campaign, rivalId, rivalById(rivalId).level);
  return { ...underRules(setup, rulesAgainst(rivalId, houseRules)), stakes: stakesAgainst(campaign, rivalId) };
}
