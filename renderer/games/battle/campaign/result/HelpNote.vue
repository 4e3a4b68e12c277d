<script setup lang="ts">
import IconCoach from '~icons/game-icons/owl';
import { useGuide } from '@renderer/ui/announce';

const { text } = defineProps<{ title: string; text: string }>();

useGuide(() => text);
</script>

<template>
  <section class="help-note paper grid gap-1 p-3 rounded rises-in" :aria-label="title">
    <h2 class="eyebrow flex items-center"><IconCoach aria-hidden="true" />{{ title }}</h2>
    <p>{{ text }}</p>
    <slot />
  </section>
</template>

<style scoped>
.help-note {
  font-size: min(var(--text-sm), 1rem);
  line-height: 1.25;
}

h2 {
  gap: 0.4em;
}

svg {
  font-size: 1.2rem;
}
</style>
