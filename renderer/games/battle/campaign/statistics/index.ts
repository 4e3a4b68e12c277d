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
import { formatNumber, hasMessage, t } from '@renderer/i18n';
import type { Fact, GameStatistics, Goal } from '@renderer/play/manifest';
import { opponentsFigure } from '@renderer/ui/figures/figure';
import { CARDS_FOR, WINS_FOR_HOT_STREAK } from '@shared/battle/campaign/achievements';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import type { Statistics } from '@shared/contract/records';

function records({ all }: Statistics): Fact[] {
  const { tallies } = all;
  const { 'clashes.won': won = 0, 'clashes.lost': lost = 0 } = tallies.battle;
  const value = t('stats.overview.outOf', { value: formatNumber(won), max: formatNumber(won + lost) });
  return won + lost > 0 ? [{ label: t('collection.record.clashesWon'), value }] : [];
}

function goals({ collection, all }: Statistics): Record<string, Goal> {
  const { results } = all;
  const owned = collection.at(-1)?.value ?? 0;
  const streak = results.find(({ kind, opponent }) => kind === 'battle' && opponent === null)?.streak ?? 0;
  // One size of collection at a time, or they would fill the list.
  const [size, max] = Object.entries(CARDS_FOR).find(([, cards]) => owned < cards) ?? ['full-set', FULL_DECK.length];
  return { [size]: { value: owned, max }, 'hot-streak': { value: streak, max: WINS_FOR_HOT_STREAK } };
}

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
