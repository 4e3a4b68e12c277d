<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ text: string; faded: boolean }>();
const arc = useId();
</script>

<template>
  <svg class="lettering" :class="{ faded }" viewBox="0 0 420 90" aria-hidden="true">
    <path class="band" d="M22 14Q210 72 398 14L406 40Q210 100 14 40Z" />
    <path :id="arc" d="M16 32Q210 91 404 32" fill="none" />
    <text>
      <textPath :href="`#${arc}`" startOffset="50%">{{ text }}</textPath>
    </text>
  </svg>
</template>

<style scoped>
.lettering {
  position: absolute;
  top: calc(var(--middle-y) - 3.1rem);
  left: calc(50% - 21rem);
  width: 42rem;
  color: var(--brass);
  transition: opacity var(--smooth);
  will-change: opacity;
}

.faded {
  opacity: 0;
}

.band {
  fill: rgb(0 0 0 / 0.12);
  stroke: currentColor;
  stroke-width: 1.1;
  stroke-opacity: 0.6;
}

text {
  fill: currentColor;
  font: 700 12.5px var(--font-display);
  letter-spacing: 1.4px;
  text-anchor: middle;
}
</style>
