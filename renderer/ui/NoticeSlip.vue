<script setup lang="ts">
import { ref, watchEffect } from 'vue';
import IconAward from '~icons/game-icons/laurels-trophy';
import IconGood from '~icons/lucide/circle-check';
import IconInfo from '~icons/lucide/info';
import IconBad from '~icons/lucide/triangle-alert';
import IconClose from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import { dismissToast, type Toast } from './toasts';
import UiButton from './UiButton.vue';

const { notice, hurried } = defineProps<{
  notice: Toast;
  /** No higher than a table's bar. */
  slim: boolean;
  /** Another is waiting for its place. */
  hurried: boolean;
}>();

const ICONS = { info: IconInfo, good: IconGood, bad: IconBad, award: IconAward };
const LIFETIME_MS = { info: 5000, good: 5000, award: 7000, bad: 12_000 };
const HURRIED_MS = 3000;
const READING_MS_A_LETTER = 80;
/** More than this needs smaller letters to fit the bar. */
const LONG_LETTERS = 80;

const hasFocus = ref(false);

watchEffect((onCleanup) => {
  if (hasFocus.value) return;
  const lifetime = Math.max(hurried ? HURRIED_MS : LIFETIME_MS[notice.tone], notice.text.length * READING_MS_A_LETTER);
  const timer = setTimeout(() => dismissToast(notice.id), lifetime);
  onCleanup(() => clearTimeout(timer));
});
</script>

<template>
  <div
    class="toast flex items-center wrap-anywhere gap-3 text-sm"
    :class="[notice.tone, { slim, long: notice.text.length > LONG_LETTERS }]"
    :style="{ '--tone': `var(--${notice.tone === 'award' ? 'accent' : notice.tone})` }"
    data-testid="toast"
    @focusin="hasFocus = true"
    @focusout="hasFocus = false"
  >
    <component :is="notice.icon ?? ICONS[notice.tone]" class="emblem" aria-hidden="true" />
    <p>
      <span v-if="notice.title" class="eyebrow block">{{ notice.title }}</span>
      {{ notice.text }}
    </p>
    <UiButton variant="ghost" size="sm" :icon="IconClose" :label="t('ui.dismiss')" @click="dismissToast(notice.id)" />
  </div>
</template>

<style scoped>
.toast {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border: var(--hairline) solid var(--tone);
  border-radius: var(--radius);
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);
  animation: rise-in var(--smooth) var(--ease-pop);
}

.toast .ui-button {
  pointer-events: auto;
}

.emblem {
  color: var(--tone);
  font-size: 1.15rem;
}

.award {
  box-shadow: var(--glow), var(--shadow-lg);
  font: 700 var(--text-md) var(--font-display);
}

.award .emblem {
  font-size: 2rem;
}

.slim {
  gap: var(--space-2);
  padding: 0.1rem 0.1rem 0.1rem var(--space-3);
  box-shadow: var(--shadow-sm);
  font: 600 var(--text-sm) / 1.1 var(--font-number);
  animation-name: fade-in;
}

.slim.long {
  font-size: 0.9rem;
  line-height: 1;
}

.slim .eyebrow {
  display: inline;
  font-size: 0.9em;
  line-height: 1;
}

.slim.award {
  box-shadow: var(--glow);
  font: 700 var(--text-md) / 1.1 var(--font-display);
}

.slim.award .eyebrow {
  display: block;
  font-size: var(--text-xs);
}
</style>
