<script setup lang="ts">
import IconLog from '~icons/game-icons/quill-ink';
import { t } from '@renderer/i18n';

defineProps<{ lines: readonly { id: number; text: string }[] }>();
</script>

<template>
  <IconLog class="quill" aria-hidden="true" />
  <!-- Not a live region: each line is announced as it is written. -->
  <section class="log" tabindex="0" :aria-label="t('play.log')" data-testid="log">
    <p v-if="lines.length === 0">{{ t('play.logIsEmpty') }}</p>
    <ol v-else class="plain-list">
      <li v-for="{ id, text } in lines" :key="id">{{ text }}</li>
    </ol>
  </section>
</template>

<style scoped>
.quill {
  color: var(--line-strong);
  font-size: 1.5rem;
}

/* Reversed, so that it stays scrolled to the latest line. */
.log {
  display: flex;
  flex: 1;
  flex-direction: column-reverse;
  min-width: 17rem;
  min-height: max(1lh, 24px);
  max-height: round(down, 3.65rem, 1lh);
  overflow-y: auto;
  color: var(--text-muted);
  font-size: var(--text-sm);
  line-height: min(1.28em, 1.2rem);
  scrollbar-width: thin;
}

li:last-child {
  color: var(--text);
  font-weight: 600;
  animation: fade-in var(--smooth);
}
</style>
