<script setup lang="ts">
import IconLost from '~icons/lucide/ban';
import type { Scoring } from '@shared/yahtzee/model';
import { describeCategory, describePoints, describeWhy } from './words';

defineProps<{ caption: string; scoring: Scoring | null; dice: readonly number[] }>();
</script>

<template>
  <div class="score-plaque grid content-center justify-items-center text-center" data-testid="plaque">
    <template v-if="scoring">
      <p class="eyebrow">{{ caption }}</p>
      <p class="score flex items-center gap-3 leading-tight" :class="scoring.category ? 'text-heading' : 'text-bad'">
        <IconLost v-if="!scoring.category" aria-hidden="true" />
        <span class="category">{{ describeCategory(scoring.category) }}</span>
        <span class="number points">{{ describePoints(scoring.points) }}</span>
      </p>
      <p class="text-sm">{{ describeWhy(scoring, dice) }}</p>
    </template>
    <p v-else class="flavour text-xl">{{ caption }}</p>
  </div>
</template>

<style scoped>
.score-plaque {
  gap: 0.1rem;
  min-height: 6.2rem;
}

.score {
  font-size: 1.75rem;
}

svg {
  width: 0.9em;
  height: 0.9em;
}

.category {
  font-family: var(--font-display);
  font-weight: 700;
}

.points {
  padding: 0 0.55em;
  border: var(--hairline) solid currentColor;
  border-radius: 1em;
  background: rgb(0 0 0 / 0.25);
  font-size: 0.8em;
}
</style>
