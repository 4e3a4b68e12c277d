<script setup lang="ts" generic="Card">
/** A few small cards that overlap. Its parent may set `--card-width` and `--overlap`. */
defineProps<{ cards: readonly Card[] }>();
defineSlots<{ default(props: { card: Card }): unknown }>();
</script>

<template>
  <div class="card-spread flex">
    <div v-for="(card, at) in cards" :key="at" :style="{ '--turn': at - (cards.length - 1) / 2 }"><slot :card /></div>
  </div>
</template>

<style scoped>
.card-spread {
  padding-left: var(--overlap, 2.6rem);
}

.card-spread > div {
  width: var(--card-width, 3.9rem);
  margin-left: calc(-1 * var(--overlap, 2.6rem));
  filter: drop-shadow(var(--shadow-sm));
  rotate: calc(var(--turn) * 5deg);
  translate: 0 calc(var(--turn) * var(--turn) * 0.1rem);
}
</style>
