<script setup lang="ts">
/** A card of a still life. Its parent sets `--width`, `--above`, `--spread` and the origin of its turn. */
defineProps<{
  /** Its place, counted from the middle of the fan. */
  at: number;
}>();
</script>

<template>
  <div class="fanned" :style="{ '--at': at }"><slot /></div>
</template>

<style scoped>
.fanned {
  bottom: var(--above);
  left: calc(var(--width) / -2);
  width: var(--width);
  border-radius: 5.5% / 3.9%;
  box-shadow: 0 0.35rem 1rem rgb(0 0 0 / 0.6);
  transform: translateY(calc(var(--lift) * -0.4rem)) rotate(calc(var(--at) * var(--spread) * (1 + var(--lift) / 10)));
}
</style>
