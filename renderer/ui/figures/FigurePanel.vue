<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';
import IconTable from '~icons/lucide/table';
import { t } from '@renderer/i18n';
import UiButton from '../UiButton.vue';
import UiPanel from '../UiPanel.vue';
import type { Figure } from './figure';

defineProps<{ figure: Figure }>();

const FigureChart = defineAsyncComponent(() => import('./FigureChart.vue'));
const asTable = ref(false);
</script>

<template>
  <UiPanel class="figure-panel flex flex-col" :title="figure.title">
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
    <div class="plot flex-1 relative">
      <div v-if="asTable" class="figure-table" tabindex="0" role="group" :aria-label="figure.title">
        <table class="data-table" :aria-label="figure.title">
          <thead>
            <tr>
              <th scope="col">{{ figure.heading }}</th>
              <th v-for="{ label } in figure.series" :key="label" scope="col">{{ label }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(rowLabel, row) in figure.labels" :key="row">
              <th scope="row">{{ rowLabel }}</th>
              <td v-for="{ label, values, format } in figure.series" :key="label">{{ format(values[row]) }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <FigureChart v-else :figure="figure" />
    </div>
    <slot />
  </UiPanel>
</template>

<style scoped>
.figure-panel {
  padding: var(--space-3) var(--space-4);

  :deep(h2) {
    font-size: var(--text-md);
  }
}

.plot {
  min-height: 9rem;
}

.figure-table {
  position: absolute;
  inset: 0;
  overflow: auto;
  scrollbar-width: thin;
  container-type: inline-size;
}

thead th {
  position: sticky;
  top: 0;
  background: var(--surface);
  letter-spacing: 0;
}

th,
td {
  padding: 0.3rem;
}

tr > :not(:first-child) {
  text-align: end;
}

/* Six columns must fit a third of the window, in large letters too. */
@container (width < 22em) {
  .data-table {
    font-family: var(--font-number);
    font-weight: 600;
    line-height: 1.1;
  }

  thead th {
    font-size: clamp(0.8125rem, 4cqw, var(--text-xs));
    text-transform: none;
  }

  th,
  td {
    padding-inline: 0.2rem;
  }
}
</style>
