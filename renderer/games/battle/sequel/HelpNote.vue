<script setup lang="ts">
import IconCoach from '~icons/game-icons/owl';
import { t } from '@renderer/i18n';
import { useGuide } from '@renderer/ui/use-guide';

const { text } = defineProps<{ text: string }>();

useGuide(() => text);
</script>

<template>
  <section class="help-note paper" :aria-label="t('sequel.help.title')">
    <h2 class="eyebrow"><IconCoach aria-hidden="true" />{{ t('sequel.help.title') }}</h2>
    <p>{{ text }}</p>
  </section>
</template>

<style scoped>
.help-note {
  display: grid;
  gap: var(--space-1);
  padding: var(--space-3);
  border-radius: var(--radius);
  font-size: var(--text-sm);
  line-height: 1.25;
  animation: rise-in var(--smooth) var(--ease);
}

h2 {
  display: flex;
  gap: 0.4em;
  align-items: center;
}

svg {
  font-size: 1.2rem;
}
</style>
