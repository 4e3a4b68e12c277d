<script setup lang="ts">
defineProps<{ animated: boolean }>();
</script>

<template>
  <div class="blackjack-board felt rimmed" :class="{ animated }">
    <div class="cloth"><slot /></div>
  </div>
</template>

<style scoped>
.blackjack-board {
  --side-width: 16.5rem;
  --card-width: 9.4rem;
  --pile-width: 7rem;
  --pile-x: 29.75rem;
  --pile-scale: 0.745;
  --pile-y: 0.1rem;
  --dealer-y: 1rem;
  --middle-y: 15.1rem;
  --player-y: 20.6rem;
  display: grid;
  place-items: center;
  height: 100%;
  overflow: clip;
}

/* Cards are placed by the centre of the cloth's top edge, so that they can fly between hands and piles in CSS alone. */
.cloth {
  position: relative;
  width: 76rem;
  height: 40rem;
}

.cloth :deep(.side) {
  position: absolute;
  top: 0;
  bottom: var(--space-2);
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  width: var(--side-width);
}

.cloth :deep(.side > :first-child) {
  margin-bottom: auto;
}

.cloth :deep(.right) {
  right: 0;
}

.cloth :deep(.sequel) {
  position: absolute;
  inset: 35.4rem 18rem auto;
}

.cloth :deep(.hands) {
  position: absolute;
  left: 50%;
}

.cloth :deep(.sweep-leave-active) {
  transition: opacity calc(120ms * var(--motion)) calc(200ms * var(--motion));
}

.cloth :deep(.sweep-leave-to) {
  opacity: 0;
}

.cloth :deep(.plaque) {
  padding: var(--space-3) var(--space-4);
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius-lg);
  background: color-mix(in srgb, var(--felt-dark) 70%, transparent);
  box-shadow: inset 0 0.15rem 0.6rem rgb(0 0 0 / 0.35);
}
</style>
