<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';

/** With a `picture`, the board inside shrinks to fit and is only looked at: those words stand for it. */
defineProps<{ picture: string | null }>();

/** What every board is laid out for, in rem. */
const ROOM = { width: 80, height: 43 };

const fit = ref(0.7);

useResizeObserver(useTemplateRef('frame'), ([{ contentRect }]) => {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  fit.value = Math.min(contentRect.width / (ROOM.width * rem), contentRect.height / (ROOM.height * rem), 1) || 1;
});
</script>

<template>
  <div ref="frame" class="board-frame relative" :role="picture ? 'img' : undefined" :aria-label="picture ?? undefined">
    <div class="board-room" :style="picture ? { '--scale': fit, scale: fit } : undefined" :inert="picture !== null">
      <slot />
    </div>
  </div>
</template>

<style scoped>
.board-room {
  --scale: 1;
  position: absolute;
  width: calc(100% / var(--scale));
  height: calc(100% / var(--scale));
  transform-origin: 0 0;
}
</style>
