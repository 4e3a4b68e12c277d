<script setup lang="ts">
import { computed } from 'vue';
import IconFull from '~icons/game-icons/checklist';
import IconBest from '~icons/game-icons/laurel-crown';
import IconIdeal from '~icons/game-icons/owl';
import IconDice from '~icons/game-icons/rolling-dices';
import { formatNumber, t } from '@renderer/i18n';
import { counts, FEWEST_FOR_A_CHART, type Figure } from '@renderer/ui/figures/figure';
import FigurePanel from '@renderer/ui/figures/FigurePanel.vue';
import { sum } from '@renderer/ui/figures/luck';
import NothingYet from '@renderer/ui/figures/NothingYet.vue';
import StatTiles from '@renderer/ui/figures/StatTiles.vue';
import type { Statistics } from '@shared/contract/records';
import { BEST_AVERAGE_TOTAL, CATEGORIES } from '@shared/yahtzee/model';
import { scoresIn, scoreSpread } from './scores';

const { statistics } = defineProps<{ statistics: Statistics }>();

const tallies = computed(() => statistics.all.tallies.yahtzee);
const spread = computed(() => scoreSpread(tallies.value));
const hasSpread = computed(() => sum(scoresIn(tallies.value).map(({ games }) => games)) >= FEWEST_FOR_A_CHART);
const tiles = computed(() => [
  { icon: IconBest, label: t('yahtzee.statistics.best'), value: formatNumber(spread.value?.best ?? 0) },
  { icon: IconDice, label: t('yahtzee.statistics.average'), value: formatNumber(spread.value?.average ?? 0, 1) },
  { icon: IconIdeal, label: t('yahtzee.statistics.ideal'), value: formatNumber(BEST_AVERAGE_TOTAL, 1) },
  { icon: IconFull, label: t('yahtzee.statistics.fullCards'), value: formatNumber(tallies.value.fullCard ?? 0) },
]);

const scores = computed<Figure>(() => {
  const bands = spread.value?.bands ?? [];
  const games = bands.map((band) => band.games);
  return {
    title: t('yahtzee.statistics.title'),
    layout: 'upright',
    heading: t('yahtzee.statistics.points'),
    labels: bands.map(({ from, to }) => `${from}–${to}`),
    series: [counts('yahtzee.statistics.games', games)],
  };
});

const categories = computed<Figure>(() => {
  const turns = CATEGORIES.map((category) => tallies.value[`category.${category}`] ?? 0);
  return {
    title: t('yahtzee.statistics.categories'),
    layout: 'stacked',
    heading: t('yahtzee.sheet.category'),
    labels: [...CATEGORIES, 'lost'].map((category) => t(`yahtzee.categories.${category}`)),
    series: [counts('yahtzee.statistics.turns', [...turns, tallies.value.lostTurns ?? 0])],
  };
});
</script>

<template>
  <NothingYet v-if="!spread" words="yahtzee.statistics" :icon="IconDice" to="/start/yahtzee" />
  <template v-else>
    <StatTiles :tiles />
    <div class="grid flex-1 gap-4" :style="{ gridTemplateColumns: hasSpread ? '3fr 2fr' : '1fr' }">
      <FigurePanel v-if="hasSpread" :figure="scores" />
      <FigurePanel :figure="categories" />
    </div>
  </template>
</template>
