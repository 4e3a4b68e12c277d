<script setup lang="ts">
import IconLock from '~icons/game-icons/padlock';
</script>

<template>
  <svg class="captive-chains" viewBox="0 0 200 280" aria-hidden="true">
    <g v-for="angle in [-22, 22]" :key="angle" :transform="`translate(100 118) rotate(${angle})`">
      <g v-for="stroke in ['outline', 'iron']" :key="stroke" :class="stroke">
        <rect v-for="link in 8" :key="link" :x="link * 29 - 141" y="-6" width="21" height="12" rx="6" />
        <path v-for="link in 7" :key="link" :d="`M${link * 29 - 124} 0h16`" />
      </g>
    </g>
    <circle cx="100" cy="118" r="21" />
    <IconLock x="86" y="103" width="28" height="28" />
  </svg>
</template>

<style scoped>
.captive-chains {
  overflow: visible;
  color: #dfe4ec;
  fill: none;
  stroke-linecap: round;
  forced-color-adjust: none;
}

.outline {
  stroke: #0b0a10;
  stroke-width: 6.5;
}

.iron {
  stroke: #aab2bf;
  stroke-width: 3.5;
}

circle {
  fill: #1c1b24;
  stroke: #aab2bf;
  stroke-width: 2.5;
}
</style>
