<script setup lang="ts">
import { computed } from 'vue';
import DiePips from './DiePips.vue';
import { FACES } from './faces';

/**
 * A picture of a die, 1em square: its parent names it. While `tumbling` it is a cube that turns and comes to rest
 * on `face`. `--tumble` is the time that takes, and `--spin` (1 or -1) its direction.
 */
const { face } = defineProps<{ face: number; tumbling?: boolean }>();

const TURNS = ['rotateX(90deg)', 'rotateY(-90deg)', 'rotateY(90deg)', 'rotateX(-90deg)', 'rotateY(180deg)'];

/** The top, left, right, bottom and back. Opposite sides add up to seven. */
const otherSides = computed(() => [...FACES.filter((other) => other !== face && other !== 7 - face), 7 - face]);
</script>

<template>
  <span class="die-face flex-none" :class="{ 'is-tumbling': tumbling }" aria-hidden="true">
    <span class="die-cube relative block h-full">
      <DiePips :face="face" class="side-front" />
      <template v-if="tumbling">
        <DiePips v-for="(other, side) in otherSides" :key="side" :face="other" :style="{ '--turn': TURNS[side] }" />
        <span v-for="axis in ['x', 'y', 'z']" :key="axis" class="die-core" :class="`core-${axis}`" />
      </template>
    </span>
  </span>
</template>

<style scoped>
.die-face {
  display: inline-block;
  width: 1em;
  height: 1em;
  border-image: url('./shadow.svg?inline') 0 fill / 0 / 0.02em 0.1em 0.18em;
  vertical-align: middle;
}

.is-tumbling {
  border-image: none;

  .die-cube {
    transform-style: preserve-3d;
    animation: tumble calc(var(--tumble, 600ms) * var(--motion)) cubic-bezier(0.25, 0.35, 0.5, 1) both;
  }

  .die-pips {
    backface-visibility: hidden;
    transform: var(--turn, rotateX(0deg)) translateZ(0.5em);
  }
}

/* Fills the gaps that the rounded sides leave at the corners. */
.die-core {
  position: absolute;
  inset: 0.02em;
  background: #d5c6a0;
}

.core-x {
  transform: rotateX(90deg);
}

.core-y {
  transform: rotateY(90deg);
}

@keyframes tumble {
  from {
    transform: rotateZ(calc(-150deg * var(--spin, 1))) rotateX(-570deg) rotateY(calc(-250deg * var(--spin, 1)));
  }

  to {
    transform: rotateZ(0deg) rotateX(0deg) rotateY(0deg);
  }
}
</style>
