<script setup lang="ts">
import IconMoon from '~icons/lucide/moon';
import IconSun from '~icons/lucide/sun';
import type { Side } from '@shared/core/terms';

/** One of two people at a screen. It goes by their seat, so it stays theirs whichever way the table is turned. */
defineProps<{ seat: Side }>();
</script>

<template>
  <span class="seat-medal" :class="`is-${seat}`" aria-hidden="true">
    <component :is="seat === 'me' ? IconMoon : IconSun" />
  </span>
</template>

<style scoped>
.seat-medal {
  --enamel: #33569a, #101b3a;
  display: grid;
  flex: none;
  place-items: center;
  aspect-ratio: 1;
  border-radius: 50%;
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

svg :deep(*) {
  fill: currentColor;
}
</style>
