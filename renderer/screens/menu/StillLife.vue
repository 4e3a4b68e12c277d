<script setup lang="ts">
import BattleCard from '@renderer/games/battle/cards/BattleCard.vue';
import CardFace from '@renderer/games/blackjack/playing-cards/CardFace.vue';
import DieFace from '@renderer/pieces/dice/DieFace.vue';
import type { GameKind } from '@shared/core/terms';

defineProps<{ kind: GameKind }>();

const HAND = ['abyssal-kraken', 'sunforged-lion', 'crowned-stag'];
const BLACKJACK = ['KH', 'AS'] as const;
/** In rem from the middle of the plate's top edge, and degrees. */
const DICE = [
  { face: 6, x: -5.2, y: -3.4, turn: -14 },
  { face: 6, x: -0.2, y: -2.9, turn: 8 },
  { face: 6, x: 4.9, y: -3.7, turn: 24 },
  { face: 5, x: -2.9, y: -7.9, turn: 19 },
  { face: 3, x: 2.3, y: -8.2, turn: -22 },
];
</script>

<template>
  <template v-if="kind === 'battle'">
    <div v-for="(card, at) in HAND" :key="card" class="fanned hand" :style="{ '--at': at - 1, zIndex: at % 2 }">
      <BattleCard :card="card" decorative />
    </div>
  </template>
  <template v-else-if="kind === 'blackjack'">
    <div v-for="(card, at) in BLACKJACK" :key="card" class="fanned pair" :style="{ '--at': at - 0.5 }">
      <CardFace :card="card" />
    </div>
  </template>
  <template v-else>
    <div
      v-for="({ face, x, y, turn }, at) in DICE"
      :key="at"
      class="die"
      :style="{ '--x': x, '--y': y, '--turn': turn }"
    >
      <DieFace :face="face" />
    </div>
  </template>
</template>

<style scoped>
.fanned,
.die {
  position: absolute;
  pointer-events: none;
  transition: transform var(--smooth) var(--ease);
  animation: lay-out var(--slow) var(--ease);
}

.fanned {
  bottom: var(--above);
  left: calc(var(--width) / -2);
  width: var(--width);
  border-radius: 5.5% / 3.9%;
  box-shadow: 0 0.35rem 1rem rgb(0 0 0 / 0.6);
  transform: translateY(calc(var(--lift) * -0.4rem)) rotate(calc(var(--at) * var(--spread) * (1 + var(--lift) / 10)));
}

.hand {
  --width: 13.4rem;
  --above: 2.3rem;
  --spread: 10deg;
  transform-origin: 50% 345%;
}

.pair {
  --width: 7.2rem;
  --above: 1.3rem;
  --spread: 20deg;
  transform-origin: 50% 180%;
}

.die {
  display: grid;
  margin: -0.5em;
  font-size: 3.7rem;
  transform: translate(calc(var(--x) * 1rem), calc(var(--y) * 1rem - var(--lift) * 0.4rem))
    rotate(calc(var(--turn) * (1deg - var(--lift) * 2deg)));
}

@keyframes lay-out {
  from {
    opacity: 0;
    transform: none;
  }
}
</style>
