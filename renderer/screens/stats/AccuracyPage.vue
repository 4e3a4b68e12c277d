<script setup lang="ts">
import { computed } from 'vue';
import IconAccuracy from '~icons/game-icons/archery-target';
import { GAME_KINDS, manifestOf } from '@renderer/games';
import { formatPercent, t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import { FEWEST_FOR_A_CHART } from '@renderer/ui/figures/figure';
import FigurePanel from '@renderer/ui/figures/FigurePanel.vue';
import NothingYet from '@renderer/ui/figures/NothingYet.vue';
import StatTiles from '@renderer/ui/figures/StatTiles.vue';
import type { Statistics } from '@shared/contract/records';
import { accuracyFigure, meanOf } from './accuracy';

const { statistics } = defineProps<{ statistics: Statistics }>();

const graded = computed(() => GAME_KINDS.filter((kind) => statistics.accuracy[kind].length > 0));
const charted = computed(() => graded.value.filter((kind) => statistics.accuracy[kind].length >= FEWEST_FOR_A_CHART));
/** Four abreast are too narrow to read. */
const columns = computed(() => (charted.value.length > 3 ? 2 : charted.value.length));
const tiles = computed(() =>
  graded.value.map((kind) => ({
    icon: manifestOf(kind).icon,
    label: gameName(kind),
    value: formatPercent(meanOf(statistics.accuracy[kind].map(({ value }) => value))),
  })),
);
</script>

<template>
  <NothingYet v-if="graded.length === 0" words="stats.accuracy" :icon="IconAccuracy" to="/" />
  <template v-else>
    <StatTiles :tiles />
    <div
      v-if="charted.length > 0"
      class="grid flex-1 gap-4"
      :style="{ gridTemplateColumns: `repeat(${columns}, 1fr)` }"
    >
      <FigurePanel v-for="kind in charted" :key="kind" :figure="accuracyFigure(kind, statistics.accuracy[kind])" />
    </div>
    <p v-else>{{ t('stats.accuracy.early', { n: FEWEST_FOR_A_CHART }) }}</p>
    <p class="muted">{{ t('stats.accuracy.text') }} {{ t('battle.statistics.accuracyNote') }}</p>
  </template>
</template>
