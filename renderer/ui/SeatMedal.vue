<script setup lang="ts">
import IconHelm from '~icons/game-icons/visored-helm';
import IconMoon from '~icons/lucide/moon';
import IconSun from '~icons/lucide/sun';
import type { Side } from '@shared/core/terms';

/** The player, or one of two at a screen. It goes by their `seat`, so it stays theirs whichever way the table is turned. */
defineProps<{ seat?: Side }>();
</script>

<template>
  <span class="seat-medal roundel" :class="`is-${seat ?? 'alone'}`" aria-hidden="true">
    <component :is="seat ? { me: IconMoon, them: IconSun }[seat] : IconHelm" />
  </span>
</template>

<style scoped>
.seat-medal {
  --enamel: #33569a, #101b3a;
  aspect-ratio: 1;
  background:
    radial-gradient(closest-side, var(--enamel) 80%, #0b0a10 81% 84%, transparent 85%),
    linear-gradient(150deg, var(--brass-light), var(--brass), var(--brass-dark));
  color: var(--brass-light);
  forced-color-adjust: none;
}

.is-them {
  --enamel: #b0402f, #45101b;
}

svg {
  width: 54%;
  height: 54%;
}

.is-alone svg {
  width: 58%;
  height: 58%;
}

svg :deep(*) {
  fill: currentColor;
}
</style>
