<script setup lang="ts">
import DieFace from '@renderer/ui/dice/DieFace.vue';
import type { YahtzeeView } from '@shared/yahtzee/model';

defineProps<{ view: YahtzeeView }>();
</script>

<template>
  <div class="dice flex">
    <DieFace
      v-for="(face, at) in view.dice"
      :key="at"
      :face
      :style="{ rotate: `${((face * 7 + at * 5) % 17) - 8}deg` }"
    />
  </div>
</template>

<style scoped>
.dice {
  gap: 0.22em;
  font-size: 2.55rem;
}
</style>
