<script setup lang="ts">
import { computed } from 'vue';
import IconAccuracy from '~icons/game-icons/archery-target';
import { t } from '@renderer/i18n';
import FigurePanel from '@renderer/pieces/figures/FigurePanel.vue';
import NothingYet from '@renderer/pieces/figures/NothingYet.vue';
import type { Statistics } from '@shared/contract/records';
import { GAME_KINDS } from '@shared/core/terms';
import { accuracyFigure } from './figures';

const { statistics } = defineProps<{ statistics: Statistics }>();

const graded = computed(() => GAME_KINDS.filter((kind) => statistics.accuracy[kind].length > 0));
</script>

<template>
  <NothingYet v-if="graded.length === 0" page="accuracy" :icon="IconAccuracy" to="/" />
  <template v-else>
    <div class="figures">
      <FigurePanel v-for="kind in graded" :key="kind" :figure="accuracyFigure(kind, statistics.accuracy[kind])" />
    </div>
    <p class="muted">{{ t('stats.accuracy.text') }} {{ t('stats.accuracy.estimate') }}</p>
  </template>
</template>

<style scoped>
.figures {
  display: grid;
  flex: 1;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4);

  > :first-child:nth-last-child(odd) {
    grid-column: span 2;
  }
}
</style>
