<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';
import IconTable from '~icons/lucide/table';
import { t } from '@renderer/i18n';
import UiButton from '../UiButton.vue';
import UiPanel from '../UiPanel.vue';
import type { Figure } from './figure';
import FigureTable from './FigureTable.vue';

defineProps<{ figure: Figure }>();

const FigureChart = defineAsyncComponent(() => import('./FigureChart.vue'));
const asTable = ref(false);
</script>

<template>
  <UiPanel class="figure-panel" :title="figure.title">
    <template #actions>
      <UiButton
        size="sm"
        :icon="IconTable"
        :label="t('stats.chart.tableOf', { title: figure.title })"
        :pressed="asTable"
        @click="asTable = !asTable"
      >
        {{ t('stats.chart.showTable') }}
      </UiButton>
    </template>
    <div class="plot">
      <FigureTable v-if="asTable" :figure="figure" />
      <FigureChart v-else :figure="figure" />
    </div>
    <slot />
  </UiPanel>
</template>

<style scoped>
.figure-panel {
  display: flex;
  flex-direction: column;
  padding: var(--space-3) var(--space-4);

  :deep(h2) {
    font-size: var(--text-md);
  }
}

.plot {
  position: relative;
  flex: 1;
  min-height: 9rem;
}
</style>
