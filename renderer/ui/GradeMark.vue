<script setup lang="ts">
import IconGood from '~icons/lucide/check';
import IconNone from '~icons/lucide/minus';
import IconBest from '~icons/lucide/star';
import { t } from '@renderer/i18n';
import type { Mark } from './mark';

/** Each grade has its own shape and sign, as in chess notation, so that colour is never the only difference. */
defineProps<{ grade: Mark; decorative?: boolean }>();

const SIGNS: Partial<Record<Mark, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };
</script>

<template>
  <span
    class="grade-mark flex-none place-items-center"
    :class="grade"
    :role="decorative ? undefined : 'img'"
    :aria-hidden="decorative || undefined"
    :aria-label="decorative ? undefined : t(`review.grades.${grade}`)"
  >
    <IconBest v-if="grade === 'best'" />
    <IconGood v-else-if="grade === 'good'" />
    <template v-else-if="SIGNS[grade]">{{ SIGNS[grade] }}</template>
    <IconNone v-else />
  </span>
</template>

<style scoped>
.grade-mark {
  display: inline-grid;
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

.forced,
.decided,
.idle {
  --grade: var(--surface-sunken);
  --grade-edge: var(--line-strong);
  box-shadow: none;
  color: var(--text);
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
