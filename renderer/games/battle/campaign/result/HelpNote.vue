<script setup lang="ts">
import IconCoach from '~icons/game-icons/owl';
import { useGuide } from '@renderer/ui/announce';

const { text } = defineProps<{ text: string }>();

useGuide(() => text);
</script>

<template>
  <p class="help-note paper flex items-center gap-2 p-3 rounded rises-in">
    <IconCoach class="flex-none text-xl" aria-hidden="true" />{{ text }}
  </p>
</template>

<style scoped>
.help-note {
  font-size: min(var(--text-sm), 1rem);
  line-height: 1.25;
}
</style>
