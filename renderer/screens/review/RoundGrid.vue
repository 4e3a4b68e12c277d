<script setup lang="ts">
import { computed } from 'vue';
import IconTie from '~icons/lucide/equal';
import IconLoss from '~icons/lucide/minus';
import IconWin from '~icons/lucide/plus';
import { formatNumber, t, tFor } from '@renderer/i18n';
import GradeMark from '@renderer/ui/GradeMark.vue';
import { worstOf } from '@shared/coach/grades';
import type { Review } from '@shared/contract/play';

const { review } = defineProps<{ review: Review; chosen: number }>();
defineEmits<{ choose: [round: number] }>();

const SIGNS = { win: IconWin, loss: IconLoss, tie: IconTie };
const TONES = { win: 'text-good', loss: 'text-bad', tie: 'text-muted' };

const rounds = computed(() =>
  review.rounds.map(({ moves, outcome }, at) => {
    const index = review.from + at;
    const grade = worstOf(moves)?.grade;
    const name = tFor(review.kind, 'review.round', { number: formatNumber(index + 1) });
    const label = [name, t(`common.outcomes.${outcome}`), grade && t(`review.grades.${grade}`)]
      .filter(Boolean)
      .join(', ');
    return { index, outcome, grade, label };
  }),
);
</script>

<template>
  <div class="rounds grid" role="group" data-list :aria-label="tFor(review.kind, 'review.rounds')">
    <button
      v-for="{ index, outcome, grade, label } in rounds"
      :key="index"
      class="grid place-items-center rounded"
      type="button"
      :class="TONES[outcome]"
      :aria-current="index === chosen || undefined"
      :aria-label="label"
      :title="label"
      @click="$emit('choose', index)"
    >
      <GradeMark v-if="grade" :grade decorative />
      <component :is="SIGNS[outcome]" v-else aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.rounds {
  grid-template-columns: repeat(10, 1fr);
  margin-inline: calc(-1 * var(--space-2));
}

button {
  height: 2.05rem;
  padding: 0;
  border: 0.12rem solid transparent;
  background: var(--surface-sunken) padding-box;
  font-size: 0.88rem;
  outline-offset: 0;
  cursor: pointer;
}

button:hover {
  border-color: var(--line);
}

button[aria-current] {
  border-color: var(--accent);
}

@media (forced-colors: active) {
  button:not([aria-current]) {
    border-color: Canvas;
  }
}
</style>
