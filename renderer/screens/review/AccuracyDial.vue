<script setup lang="ts">
import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';

defineProps<{ accuracy: number | null }>();
</script>

<template>
  <div class="dial felt" data-testid="accuracy">
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle class="track" cx="50" cy="50" r="46" />
      <circle v-if="accuracy" cx="50" cy="50" r="46" pathLength="1" :stroke-dasharray="`${accuracy} 1`" />
    </svg>
    <span class="number">{{ accuracy === null ? '–' : formatPercent(accuracy) }}</span>
    <span class="eyebrow">{{ t('review.accuracy') }}</span>
  </div>
</template>

<style scoped>
.dial {
  position: relative;
  display: grid;
  flex: none;
  place-content: center;
  justify-items: center;
  width: 6.8rem;
  height: 6.8rem;
  border-radius: 50%;
  box-shadow: var(--shadow);
}

svg {
  position: absolute;
  inset: 0;
  fill: none;
  stroke: var(--brass);
  stroke-width: 8;
  rotate: -90deg;
}

.track {
  stroke: var(--surface-sunken);
}

.number {
  font-size: 1.9rem;
  line-height: 1;
}

.eyebrow {
  font-size: 0.79rem;
  letter-spacing: 0.05em;
}
</style>
