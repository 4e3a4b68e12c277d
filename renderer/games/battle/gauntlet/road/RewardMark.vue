<script setup lang="ts">
import { computed } from 'vue';
import { MARKS, type Mark } from './pictures';

/** Of a reward or a stop. Null for the last champion's table. */
const { reward } = defineProps<{ reward: Mark | null }>();

const mark = computed(() => MARKS[reward ?? 'champion']);
</script>

<template>
  <span class="reward-mark grid flex-none place-content-center" :style="{ '--mark': mark.hue }" aria-hidden="true">
    <component :is="mark.icon" />
  </span>
</template>

<style scoped>
.reward-mark {
  width: 1.5em;
  height: 1.5em;
  border: var(--hairline) solid #0b0a10;
  border-radius: 28%;
  background: oklch(0.86 0.09 var(--mark));
  color: #17120a;
}
</style>
