<script setup lang="ts">
import { LANES } from '@shared/battle/content/card';
import { slotSpot, styleAt, TABLE } from '../common/geometry';
</script>

<template>
  <div
    v-for="lane in LANES"
    :key="lane"
    class="field-lane outlined at-spot"
    :style="styleAt({ x: slotSpot('me', lane).x, y: TABLE.height / 2 })"
    aria-hidden="true"
  />
</template>

<style scoped>
.field-lane {
  width: 12.4rem;
  height: 39.2rem;
  border-radius: 1.1rem;
  /* Without a graphics card, a gradient of this size takes most of a frame to paint. */
  background: rgb(0 0 0 / 0.18);
}
</style>
