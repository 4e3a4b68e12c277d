import type { Component } from 'vue';
import IconBarnOwl from '~icons/game-icons/barn-owl';
import IconBreakingChain from '~icons/game-icons/breaking-chain';
import IconCardAceSpades from '~icons/game-icons/card-ace-spades';
import IconCardPickup from '~icons/game-icons/card-pickup';
import IconCastle from '~icons/game-icons/castle';
import IconChecklist from '~icons/game-icons/checklist';
import IconCrossedSwords from '~icons/game-icons/crossed-swords';
import IconCutDiamond from '~icons/game-icons/cut-diamond';
import IconDiceFire from '~icons/game-icons/dice-fire';
import IconDiceSixFacesFive from '~icons/game-icons/dice-six-faces-five';
import IconEgyptianSphinx from '~icons/game-icons/egyptian-sphinx';
import IconFlame from '~icons/game-icons/flame';
import IconGiant from '~icons/game-icons/giant';
import IconImperialCrown from '~icons/game-icons/imperial-crown';
import IconMountaintop from '~icons/game-icons/mountaintop';
import IconOpenTreasureChest from '~icons/game-icons/open-treasure-chest';
import IconPokerHand from '~icons/game-icons/poker-hand';
import IconRollingDices from '~icons/game-icons/rolling-dices';
import IconSunrise from '~icons/game-icons/sunrise';
import IconSwordBrandish from '~icons/game-icons/sword-brandish';
import IconTriquetra from '~icons/game-icons/triquetra';
import IconTwoCoins from '~icons/game-icons/two-coins';
import type { GameKind } from '@shared/core/terms';
import type { AchievementId } from '@shared/progress/achievements';

export const GAME_EMBLEMS: Readonly<Record<GameKind, Component>> = {
  battle: IconCrossedSwords,
  blackjack: IconPokerHand,
  yahtzee: IconRollingDices,
};

export const ACHIEVEMENT_EMBLEMS: Readonly<Record<AchievementId, Component>> = {
  'first-win': IconCrossedSwords,
  flawless: IconCutDiamond,
  comeback: IconSwordBrandish,
  homecoming: IconBreakingChain,
  'hot-streak': IconFlame,
  'giant-slayer': IconGiant,
  'daily-victor': IconSunrise,
  collector: IconCardPickup,
  curator: IconOpenTreasureChest,
  'whole-house': IconCastle,
  summit: IconMountaintop,
  'full-set': IconImperialCrown,
  natural: IconCardAceSpades,
  'five-card-trick': IconPokerHand,
  'night-owl': IconBarnOwl,
  'house-breaker': IconTwoCoins,
  'five-alike': IconDiceSixFacesFive,
  'full-card': IconChecklist,
  'high-roller': IconDiceFire,
  'dice-master': IconEgyptianSphinx,
  'all-rounder': IconTriquetra,
};
