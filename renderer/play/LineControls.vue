<script setup lang="ts">
import IconBack from '~icons/lucide/chevron-left';
import IconForward from '~icons/lucide/chevron-right';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { LineSteps } from './use-line';

/** `opening` stands in the caption's place until the first step. */
const { line, opening = '' } = defineProps<{ line: LineSteps; opening?: string }>();
</script>

<template>
  <div class="flex items-center gap-2" role="group" :aria-label="t('table.line.controls')">
    <UiButton
      :icon="IconBack"
      :label="t('table.line.back')"
      hotkey="ArrowLeft"
      repeatable
      silent
      :busy="line.at.value === 0"
      @click="line.previous()"
    />
    <span class="dots" role="img" :aria-label="t('table.line.place', { at: line.at.value, count: line.count.value })">
      <i v-for="step in line.count.value" :key="step" :class="{ played: step <= line.at.value }" />
    </span>
    <UiButton
      :variant="line.at.value < line.count.value ? 'primary' : 'secondary'"
      :icon="IconForward"
      :label="t('table.line.forward')"
      hotkey="ArrowRight"
      repeatable
      silent
      data-autofocus
      :busy="line.at.value === line.count.value"
      @click="line.next()"
    />
    <p class="flex-1" data-testid="line-caption">{{ line.caption.value || opening }}</p>
  </div>
</template>

<style scoped>
.dots {
  display: flex;
  flex: none;
  gap: 0.3rem;
}

i {
  width: 0.6rem;
  height: 0.6rem;
  border: var(--hairline) solid var(--line-strong);
  border-radius: 50%;
}

.played {
  border-color: var(--brass-dark);
  background: var(--brass-fill);
  forced-color-adjust: none;
}

p {
  margin-left: var(--space-2);
  font: 600 var(--text-sm) / 1.2 var(--font-number);
  letter-spacing: 0.02em;
}
</style>
