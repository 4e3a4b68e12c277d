import { FRIEND } from '../../core/duo';
import { ok, refuse, type Result } from '../../core/result';
import type { Level, Side } from '../../core/terms';
import { byStrength, type CardId } from '../content/card';
import { cardById, isCardId } from '../content/catalog';
import { rivalById, RIVALS, scoreIn, type RivalId } from '../content/rivals';
import { FIRST_BATTLE, type TableRule } from '../effects/table-rules';
import type { BattleSetup, BattleStart, Stakes } from '../rules/model';
import { setupOf, underRules } from '../rules/table';
import { deckOf, giftId, isOpen, standingWith, type Campaign } from './campaign';
import { rulesAgainst } from './houses';

/** A rival's own cards, and each captive that is stronger than the weakest of them. */
export function rivalDeckOf(campaign: Campaign, rivalId: RivalId): CardId[] {
  const { deck } = rivalById(rivalId);
  const weakest = deck.map(cardById).sort(byStrength)[deck.length - 1];
  const { captives } = standingWith(campaign, rivalId);
  return [...deck, ...captives.filter((id) => !deck.includes(id) && byStrength(cardById(id), weakest) < 0)];
}

export function practiceSetup(campaign: Campaign, rivalId: RivalId, level: Level): BattleSetup {
  return setupOf(rivalId, level, {
    me: deckOf(campaign).map(cardById),
    them: rivalDeckOf(campaign, rivalId).map(cardById),
  });
}

function stakesAgainst(campaign: Campaign, rivalId: RivalId): Stakes {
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

export const FIRST_BATTLE_START = { kind: 'battle', mode: 'practice', variant: FIRST_BATTLE } satisfies BattleStart;

/** Each is a whole deck, and so the hand. A test plays every line of these cards to its win. */
const HANDS = {
  me: ['cinder-imp', 'shingle-crab', 'hedge-sparrow', 'flint-armadillo', 'bold-acorn'],
  them: ['wick-sprite', 'reef-lancer', 'pebble-snail', 'cellar-rat', 'gloam-bat'],
};

export function firstBattleSetup(): BattleSetup {
  const decks = { me: HANDS.me.map(cardById), them: HANDS.them.map(cardById) };
  return { ...setupOf(RIVALS[0].id, 'easy', decks), variant: FIRST_BATTLE };
}

export function isFirstBattle({ variant }: { readonly variant: string }): boolean {
  return variant === FIRST_BATTLE;
}

/** Nothing is at stake, so the cards need not be anybody's. */
export function duoSetup(
  { me, them }: Readonly<Record<Side, readonly CardId[]>>,
  rules: readonly TableRule[],
): Result<BattleSetup> {
  if (![...me, ...them].every(isCardId)) return refuse('not-found');
  return ok(underRules(setupOf(FRIEND, 'normal', { me: me.map(cardById), them: them.map(cardById) }), rules));
}
