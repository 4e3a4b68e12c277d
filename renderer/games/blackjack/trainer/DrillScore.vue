<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { formatNumber } from '@renderer/i18n/format';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { Drill, DrillTurn } from '@shared/blackjack/casino/drills';

const { score } = defineProps<{ drill: Drill; score: DrillTurn }>();

const facts = computed(() => ({
  right: t('stats.overview.outOf', { value: formatNumber(score.right), max: formatNumber(score.asked) }),
  streak: formatNumber(score.streak),
  bestStreak: formatNumber(score.bestStreak),
  missed: formatNumber(score.missedCount),
}));
</script>

<template>
  <UiPanel :title="t('drills.score.title')">
    <dl>
      <div v-for="(value, name) in facts" :key="name">
        <dt>{{ t(`drills.score.${name}`) }}</dt>
        <dd class="number text-heading text-lg nowrap">{{ value }}</dd>
      </div>
    </dl>
    <p>{{ t(`drills.about.${drill}`) }}</p>
    <p class="muted">{{ t('drills.score.returning') }}</p>
  </UiPanel>
</template>

<style scoped>
dl > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-2);
  padding: var(--space-1) 0;
  border-bottom: var(--hairline) solid var(--line);
}

dt,
p {
  font-size: var(--text-sm);
  line-height: 1.35;
}

p {
  margin-top: var(--space-3);
}
</style>
