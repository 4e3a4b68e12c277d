import IconHoned from '~icons/game-icons/anvil-impact';
import IconLastLife from '~icons/game-icons/bleeding-heart';
import IconTopRank from '~icons/game-icons/crown';
import IconOneType from '~icons/game-icons/flying-flag';
import IconCleared from '~icons/game-icons/gauntlet';
import IconOneBuild from '~icons/game-icons/gem-pendant';
import IconUnscathed from '~icons/game-icons/hearts';
import IconCharmless from '~icons/game-icons/mailed-fist';
import { formatNumber, t } from '@renderer/i18n';
import type { Fact, GameStatistics } from '@renderer/play/manifest';
import { opponentsFigure } from '@renderer/ui/figures/figure';
import { CHARM_IDS, RUN_CHARM_IDS } from '@shared/battle/effects/charms';
import { KIT_IDS, rankId, rankOf, RANKS } from '@shared/battle/gauntlet/limits';
import type { Statistics } from '@shared/contract/records';
import type { Tallies } from '@shared/core/rules';
import { OUTCOMES } from '@shared/core/terms';
import { charmName } from '../../cards/effects/words';
import { rankName } from '../road/words';

const ranksCleared = (tallies: Tallies): number => RANKS.filter((rank) => `cleared.${rank}` in tallies).length;

function records({ all }: Statistics): Fact[] {
  const tallies = all.tallies.gauntlet;
  const count = (name: string): number => tallies[name] ?? 0;
  const outOf = (label: string, value: number, max: number): Fact => ({
    label: t(`gauntlet.statistics.${label}`),
    value: t('stats.overview.outOf', { value: formatNumber(value), max: formatNumber(max) }),
  });
  const battles = OUTCOMES.reduce((sum, outcome) => sum + count(`battles.${outcome}`), 0);
  const scores = Object.keys(tallies).flatMap((name) => /^score\.(\d+)$/.exec(name)?.[1] ?? []);
  const [favourite] = CHARM_IDS.filter((id) => count(`charm.${id}.cleared`) > 0).sort(
    (a, b) => count(`charm.${b}.cleared`) - count(`charm.${a}.cleared`),
  );
  return [
    ...(scores.length > 0
      ? [{ label: t('gauntlet.statistics.best'), value: formatNumber(Math.max(...scores.map(Number))) }]
      : []),
    outOf('battles', count('battles.win'), battles),
    outOf('kits', KIT_IDS.filter((id) => count(`kit.${id}.cleared`) > 0).length, KIT_IDS.length),
    outOf('charms', RUN_CHARM_IDS.filter((id) => count(`charm.${id}.runs`) > 0).length, RUN_CHARM_IDS.length),
    ...(favourite ? [{ label: t('gauntlet.statistics.favourite'), value: charmName(favourite) }] : []),
  ];
}

export const statistics: GameStatistics = {
  emblems: {
    'gauntlet-cleared': IconCleared,
    'gauntlet-unscathed': IconUnscathed,
    'gauntlet-last-life': IconLastLife,
    'gauntlet-one-type': IconOneType,
    'gauntlet-one-build': IconOneBuild,
    'gauntlet-honed': IconHoned,
    'gauntlet-charmless': IconCharmless,
    'gauntlet-top-rank': IconTopRank,
  },
  records,
  goals: ({ all }) => ({
    'gauntlet-top-rank': { value: ranksCleared(all.tallies.gauntlet), max: RANKS.length },
  }),
  resultsFigure: (results) => ({
    ...opponentsFigure(results, {
      gameName: '',
      order: RANKS.map(rankId),
      label: (id) => rankName(rankOf(id) ?? RANKS[0]),
    }),
    title: t('gauntlet.statistics.byRank'),
    heading: t('gauntlet.lobby.ranks'),
  }),
};
