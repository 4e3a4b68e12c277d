<script setup lang="ts">
import IconHelm from '~icons/game-icons/visored-helm';
</script>

<template>
  <span class="player-medal" aria-hidden="true"><IconHelm /></span>
</template>

<style scoped>
.player-medal {
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  border-radius: 50%;
  background:
    radial-gradient(closest-side, #33569a, #101b3a 80%, #0b0a10 81% 84%, transparent 85%),
    linear-gradient(150deg, var(--brass-light), var(--brass), var(--brass-dark));
  color: var(--brass-light);
  forced-color-adjust: none;
}

svg {
  width: 58%;
  height: 58%;
}
</style>
