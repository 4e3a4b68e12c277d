<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { formatNumber, t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import GradeMark from '@renderer/ui/GradeMark.vue';
import { isError } from '@shared/coach/grades';
import type { ReviewedMove } from '@shared/contract/play';
import { markOf, spokenBetter } from './findings';

const { step } = defineProps<{
  moves: readonly ReviewedMove[];
  step: number | undefined;
  presenter: Presenter;
}>();
defineEmits<{ choose: [step: number] }>();

const list = useTemplateRef('list');

watch([() => step, list], () => list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
});
</script>

<template>
  <ol ref="list" class="moves min-h-0 plain-list" :aria-label="t('review.moves')">
    <li v-for="(move, at) in moves" :key="move.step">
      <button
        class="grid items-center gap-2 rounded w-full relative"
        type="button"
        :aria-current="move.step === step || undefined"
        :data-grade="markOf(move)"
        @click="$emit('choose', move.step)"
      >
        <span class="number muted">{{ formatNumber(at + 1) }}</span>
        <GradeMark :grade="markOf(move)" />
        <span>
          {{ presenter.describeMove(move.played, move.view) }}
          <span v-if="isError(move)" class="sr-only">{{ spokenBetter(move, presenter) }}</span>
        </span>
        <span class="number">{{ presenter.describeShare(move.playedShare, move.view) }}</span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
.moves {
  margin: 0 calc(-1 * var(--space-2));
  overflow-y: auto;
  scrollbar-width: thin;
}

button {
  grid-template-columns: 1.1em auto 1fr auto;
  min-height: 2.35rem;
  padding: var(--space-1) var(--space-2);
  border: var(--hairline) solid transparent;
  background: none;
  outline-offset: -0.17rem;
  font: 600 var(--text-sm) / 1.15 var(--font-number);
  letter-spacing: 0.02em;
  text-align: start;
  cursor: pointer;
}

button:hover {
  border-color: var(--line);
}

button[aria-current] {
  border-color: var(--line-strong);
  background: var(--surface-sunken);
  box-shadow: inset 0.22rem 0 var(--brass);
}

@media (forced-colors: active) {
  button:not([aria-current]) {
    border-color: Canvas;
  }
}
</style>
