<script setup lang="ts">
/** With a `picture`, the board inside is drawn smaller and is only looked at: those words stand for it. */
defineProps<{ picture: string | null }>();
</script>

<template>
  <div class="board-frame" :role="picture ? 'img' : undefined" :aria-label="picture ?? undefined">
    <div class="board-room" :class="{ small: picture }" :inert="picture !== null"><slot /></div>
  </div>
</template>

<style scoped>
.board-frame {
  position: relative;
}

.board-room {
  --scale: 1;
  position: absolute;
  width: calc(100% / var(--scale));
  height: calc(100% / var(--scale));
  container-type: size;
}

/* A frame of 56rem by 30.1rem then holds the 80rem by 43rem that a board needs. */
.small {
  --scale: 0.7;
  scale: var(--scale);
  transform-origin: 0 0;
}
</style>
