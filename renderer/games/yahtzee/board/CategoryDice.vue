<script setup lang="ts">
import DieFace from '@renderer/ui/dice/DieFace.vue';
import type { Category } from '@shared/yahtzee/model';

defineProps<{ category: Category }>();

const SAMPLES = {
  pair: [2, 2],
  three: [3, 3, 3],
  four: [4, 4, 4, 4],
  yahtzee: [5, 5, 5, 5, 5],
  mess: [1, 2, 3, 5, 6],
};
</script>

<template>
  <span class="category-dice"><DieFace v-for="(face, at) in SAMPLES[category]" :key="at" :face /></span>
</template>

<style scoped>
.category-dice {
  display: flex;
  gap: 0.14em;
  font-size: 1.15rem;
}
</style>
