import IconBreakingChain from '~icons/game-icons/breaking-chain';
import IconCardPickup from '~icons/game-icons/card-pickup';
import IconCastle from '~icons/game-icons/castle';
import IconCrossedSwords from '~icons/game-icons/crossed-swords';
import IconCutDiamond from '~icons/game-icons/cut-diamond';
import IconFlame from '~icons/game-icons/flame';
import IconGiant from '~icons/game-icons/giant';
import IconImperialCrown from '~icons/game-icons/imperial-crown';
import IconMountaintop from '~icons/game-icons/mountaintop';
import IconOpenTreasureChest from '~icons/game-icons/open-treasure-chest';
import IconSunrise from '~icons/game-icons/sunrise';
import IconSwordBrandish from '~icons/game-icons/sword-brandish';
import { hasMessage, t } from '@renderer/i18n';
import type { GameStatistics } from '@renderer/play/manifest';
import { opponentsFigure } from '@renderer/ui/figures/figure';
import { RIVALS } from '@shared/battle/content/rivals';
import { goals, records } from './progress';

export const statistics: GameStatistics = {
  emblems: {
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
  },
  records,
  goals,
  resultsFigure: (results) =>
    opponentsFigure(results, {
      gameName: t('battle.name'),
      order: RIVALS.map(({ id }) => id),
      label: (id) => t(hasMessage(`cards.rivals.${id}.name`) ? `cards.rivals.${id}.name` : 'common.sides.them'),
    }),
};
