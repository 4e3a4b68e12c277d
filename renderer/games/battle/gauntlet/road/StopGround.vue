<script setup lang="ts">
import type { StopKind } from '@shared/battle/gauntlet/limits';
import { MARKS } from './pictures';

/** A stop's own light and ornament. Without one, it lets the road show. */
defineProps<{ stop: StopKind | null }>();
</script>

<template>
  <div
    class="stop-ground relative rounded-lg"
    :class="stop && `lit ${stop}`"
    :style="stop && { '--hue': MARKS[stop].hue }"
  >
    <slot />
  </div>
</template>

<style scoped>
.lit {
  --light: oklch(0.4 0.1 var(--hue));
  --dark: oklch(0.19 0.04 var(--hue));
  border: 0.14rem solid var(--brass-dark);
  background: var(--ornament), radial-gradient(ellipse 60% 95% at 50% var(--lamp, 100%), var(--light), var(--dark));
  background-color: var(--dark);
  box-shadow: var(--shadow);
}

/* A striped awning. */
.market {
  --lamp: 0%;
  --light: oklch(0.34 0.06 var(--hue));
  --ornament:
    radial-gradient(circle at 50% 0, #b5382c 0.72rem, #0000 0.76rem) 0 0 / 3rem 0.8rem repeat-x,
    radial-gradient(circle at 50% 0, #f1dfb4 0.72rem, #0000 0.76rem) 1.5rem 0 / 3rem 0.8rem repeat-x;
}

/* A row of candle flames, under a shaft of light. */
.altar {
  --lamp: 45%;
  --ornament:
    radial-gradient(0.2rem 0.42rem at 50% 50%, #fff3c4 45%, #f3a84688 75%, #0000) 0 100% / 3.4rem 1.2rem repeat-x,
    conic-gradient(from 166deg at 50% -45%, #0000, #ffffff12 3deg 25deg, #0000 28deg);
}

/* Coals. */
.forge {
  --light: oklch(0.42 0.14 var(--hue));
  --ornament:
    radial-gradient(circle at 50% 130%, #ffd27a, #e2571d 0.6rem, #0000 0.95rem) 0 100% / 2.3rem 1rem repeat-x,
    radial-gradient(circle at 50% 130%, #ff9d45, #a82a12 0.7rem, #0000 1.2rem) 0 100% / 3.7rem 1.4rem repeat-x;
}

/* Fireflies in the mist. */
.encounter {
  --light: oklch(0.37 0.06 var(--hue));
  --ornament:
    radial-gradient(circle at 30% 30%, #e9ffb066 0.08rem, #0000 0.25rem) 0 0 / 11rem 9rem,
    radial-gradient(circle at 70% 60%, #e9ffb044 0.06rem, #0000 0.2rem) 0 0 / 7rem 13rem;
}
</style>
