<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import IconNext from '~icons/lucide/arrow-right';
import IconRetry from '~icons/lucide/rotate-ccw';
import { t } from '@renderer/i18n';
import GradeMark from '@renderer/ui/GradeMark.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { PuzzleVerdict } from '@shared/contract/play';

const { verdict } = defineProps<{ verdict: PuzzleVerdict; worth: string; why: string; nextLabel: string }>();
defineEmits<{ retry: []; next: [] }>();

const retry = useTemplateRef('retry');
const next = useTemplateRef('next');

onMounted(() => (verdict.solved ? next : retry).value?.focus());
</script>

<template>
  <UiPanel class="verdict" data-testid="verdict">
    <GradeMark :grade="verdict.grade" decorative />
    <div class="words">
      <h2 class="text-2xl">{{ t(verdict.solved ? 'puzzles.solved' : 'puzzles.notYet') }}</h2>
      <p class="font-semibold">{{ worth }}</p>
      <p class="muted" data-testid="why">{{ why }}</p>
    </div>
    <div class="actions">
      <slot />
      <UiButton
        ref="retry"
        :variant="verdict.solved ? 'secondary' : 'primary'"
        :icon="IconRetry"
        hotkey="y"
        @click="$emit('retry')"
      >
        {{ t('review.tryAgain') }}
      </UiButton>
      <UiButton
        ref="next"
        :variant="verdict.solved ? 'primary' : 'secondary'"
        :icon="IconNext"
        hotkey="n"
        @click="$emit('next')"
      >
        {{ nextLabel }}
      </UiButton>
    </div>
  </UiPanel>
</template>

<style scoped>
.verdict {
  display: flex;
  align-items: center;
  gap: var(--space-5);
  min-height: 10rem;
  padding-block: var(--space-3);
  animation: rise-in var(--smooth) var(--ease);
}

.verdict > .grade-mark {
  font-size: 2.8rem;
  animation: land var(--slow) var(--ease-pop);
}

.words,
.actions {
  display: grid;
  gap: var(--space-2);
}

.words {
  flex: 1;
  gap: var(--space-1);
  font-size: var(--text-sm);
  line-height: 1.3;
}

@keyframes land {
  from {
    opacity: 0;
    transform: scale(0.3) rotate(-40deg);
  }
}
</style>
