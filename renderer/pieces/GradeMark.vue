<script setup lang="ts">
import IconGood from '~icons/lucide/check';
import IconBest from '~icons/lucide/star';
import { t } from '@renderer/i18n';
import type { Grade } from '@shared/contract/play';

/** Each grade has its own shape and sign, as in chess notation, so that colour is never the only difference. */
defineProps<{ grade: Grade; decorative?: boolean }>();

const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };
</script>

<template>
  <span
    class="grade-mark"
    :class="grade"
    :role="decorative ? undefined : 'img'"
    :aria-hidden="decorative || undefined"
    :aria-label="decorative ? undefined : t(`review.grades.${grade}`)"
  >
    <IconBest v-if="grade === 'best'" />
    <IconGood v-else-if="grade === 'good'" />
    <template v-else>{{ SIGNS[grade] }}</template>
  </span>
</template>

<style scoped>
.grade-mark {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.6em;
  height: 1.6em;
  border: 0.09em solid var(--grade-edge, transparent);
  border-radius: 50%;
  background: var(--grade);
  box-shadow: var(--shadow-sm);
  color: var(--on-brass);
  font: 700 1em / 1 var(--font-number);
}

svg {
  width: 1em;
  height: 1em;
}

.best {
  --grade: var(--grove);
}

.best :deep(path) {
  fill: currentColor;
}

.good {
  --grade: var(--tide);
}

.good :deep(path) {
  stroke-width: 3.5;
}

.inaccuracy {
  --grade: var(--brass-light);
  --grade-edge: var(--brass-dark);
  border-radius: 0.55em;
}

.mistake {
  --grade: var(--ember);
  border-radius: 0.3em;
}

.blunder {
  --grade: var(--ember-deep);
  --grade-edge: var(--ember);
  border-radius: 0.08em;
  color: var(--parchment);
}
</style>
