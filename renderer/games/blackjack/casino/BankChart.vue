<script setup lang="ts">
import { computed } from 'vue';
import IconChart from '~icons/lucide/chart-line';
import { formatNumber, t } from '@renderer/i18n';
import EmptyState from '@renderer/ui/EmptyState.vue';
import FigurePanel from '@renderer/ui/figures/FigurePanel.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { BankReport } from '@shared/blackjack/casino/bank';
import { outcomeOfLead } from '@shared/core/terms';
import { bankFigure } from './bank';

const { trail } = defineProps<{ trail: BankReport['trail'] }>();

const figure = computed(() => bankFigure(trail));
const waiting = computed(() => trail.filter(({ expected }) => expected === null).length);

function sumInWords(part: 'net' | 'expected'): string {
  const chips = Math.round(trail.reduce((sum, entry) => sum + (entry[part] ?? 0), 0));
  return t(`casino.bank.sums.${part}.${outcomeOfLead(chips)}`, { chips: formatNumber(Math.abs(chips)) });
}

const summary = computed(() => {
  if (waiting.value > 0) return t('casino.bank.weighing', { count: waiting.value }, waiting.value);
  const blanks = { count: trail.length, real: sumInWords('net'), expected: sumInWords('expected') };
  return t('casino.bank.summary', blanks, trail.length);
});
</script>

<template>
  <UiPanel v-if="trail.length === 0" class="bank-chart empty grid place-items-center">
    <EmptyState :icon="IconChart" :title="t('casino.bank.chart')" :text="t('casino.bank.empty')" />
  </UiPanel>
  <FigurePanel v-else class="bank-chart" :figure :aria-busy="waiting > 0">
    <p class="muted mt-2 text-sm">{{ summary }}</p>
  </FigurePanel>
</template>

<style scoped>
.empty .empty-state {
  padding: 0;
}

p {
  min-height: 2.6em;
  line-height: 1.3;
}
</style>
