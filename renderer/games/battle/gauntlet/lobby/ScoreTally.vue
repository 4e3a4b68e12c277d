<script setup lang="ts">
import { useMounted, useTransition } from '@vueuse/core';
import { computed } from 'vue';
import { formatNumber, t } from '@renderer/i18n';
import { motionScale } from '@renderer/ui/motion';
import type { Rank } from '@shared/battle/gauntlet/limits';
import { POINTS, rankFactor, scoreOf, scoreParts, type Scored } from '@shared/battle/gauntlet/spoils';

const { run, rank, arriving } = defineProps<{ run: Scored; rank: Rank; arriving?: boolean }>();

const COUNTING_MS = 1100;

const lines = computed(() => {
  const parts = (Object.entries(scoreParts(run)) as [keyof typeof POINTS, number][]).filter(([, count]) => count > 0);
  const factor = { name: t('gauntlet.rank', { rank }), worth: `×${formatNumber(rankFactor(rank), 2)}` };
  return [
    ...parts.map(([part, count]) => ({
      name: t(`gauntlet.score.${part}`, { count }, count),
      worth: formatNumber(count * POINTS[part]),
    })),
    ...(rank > 1 ? [factor] : []),
  ];
});
const mounted = useMounted();
const progress = useTransition(() => Number(mounted.value), { duration: COUNTING_MS * motionScale.value });
const share = computed(() => (arriving ? progress.value : 1));
</script>

<template>
  <dl class="score-tally grid p-3 outlined-strong rounded sunken" data-testid="score">
    <div v-for="({ name, worth }, at) in lines" :key="name" :class="{ waiting: at > share * lines.length }">
      <dt>{{ name }}</dt>
      <dd class="number">{{ worth }}</dd>
    </div>
    <div class="total text-heading" :class="{ 'rule-above': lines.length > 0 }">
      <dt>{{ t('gauntlet.score.total') }}</dt>
      <dd class="number">{{ formatNumber(share * scoreOf(run, rank)) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.score-tally > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  font: 600 1.1rem / 1.35 var(--font-number);
  transition: opacity var(--quick);
}

.waiting {
  opacity: 0;
}

.total dt {
  font: 700 1.3rem var(--font-display);
}

.total dd {
  font-size: 2.6rem;
  line-height: 1.15;
}
</style>
