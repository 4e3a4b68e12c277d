<script setup lang="ts">
import { computed } from 'vue';
import IconAccuracy from '~icons/game-icons/archery-target';
import { GAME_KINDS } from '@renderer/games';
import { gameStatistics } from '@renderer/games/lazy-parts';
import { t } from '@renderer/i18n';
import FigureGrid from '@renderer/pieces/figures/FigureGrid.vue';
import FigurePanel from '@renderer/pieces/figures/FigurePanel.vue';
import NothingYet from '@renderer/pieces/figures/NothingYet.vue';
import type { Statistics } from '@shared/contract/records';
import { accuracyFigure } from './accuracy';

const { statistics } = defineProps<{ statistics: Statistics }>();

const NOTES = GAME_KINDS.flatMap((kind) => gameStatistics.of(kind).accuracyNote ?? []);

const graded = computed(() => GAME_KINDS.filter((kind) => statistics.accuracy[kind].length > 0));
</script>

<template>
  <NothingYet v-if="graded.length === 0" words="stats.accuracy" :icon="IconAccuracy" to="/" />
  <template v-else>
    <FigureGrid>
      <FigurePanel v-for="kind in graded" :key="kind" :figure="accuracyFigure(kind, statistics.accuracy[kind])" />
    </FigureGrid>
    <p class="muted">{{ t('stats.accuracy.text') }} {{ NOTES.map((note) => t(note)).join(' ') }}</p>
  </template>
</template>
