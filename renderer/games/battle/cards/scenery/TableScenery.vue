<script setup lang="ts">
import SCENE_EMBLEMS from 'virtual:emblems/scenes';
import { computed, type CSSProperties } from 'vue';
import type { RivalId } from '@shared/battle/content/rivals';
import { SCENES } from './scenes';
import { SCENE } from './shapes';

const { rivalId } = defineProps<{ rivalId: RivalId }>();

const TRIM_DEPTH = 18;

const scene = computed(() => SCENES.get(rivalId));

const boxOf = (height: number): string => `${-SCENE.reach} 0 ${2 * SCENE.reach} ${height}`;

/** A gradient costs as much where it is clear, so each light has a box of its own size. */
function boxAround(light: string): CSSProperties {
  const [across, down, , x, y] = light.split(' ').map(Number.parseFloat);
  return { left: `${x - across}%`, top: `${y - down}%`, width: `${2 * across}%`, height: `${2 * down}%` };
}

function paint(colour: string, width?: number, opacity?: number): CSSProperties {
  return width
    ? { fill: 'none', stroke: colour, strokeWidth: width, strokeOpacity: opacity }
    : { fill: colour, fillOpacity: opacity };
}
</script>

<template>
  <div v-if="scene" class="table-scenery absolute inset-0 pointer-events-none" aria-hidden="true">
    <div class="cloth absolute rounded-lg">
      <span v-for="light in scene.lights" :key="light" class="light absolute" :style="boxAround(light)" />
      <svg class="w-full h-full" :viewBox="boxOf(SCENE.height)" preserveAspectRatio="xMidYMid slice">
        <path
          v-for="([d, tone, opacity, width], at) in scene.layers()"
          :key="at"
          :d
          :style="paint(`var(--${tone})`, width, opacity)"
        />
      </svg>
      <component :is="SCENE_EMBLEMS[scene.emblems[0]]" class="emblem large" />
      <component :is="SCENE_EMBLEMS[scene.emblems[1]]" class="emblem small" />
      <svg class="trim" :viewBox="boxOf(TRIM_DEPTH)" preserveAspectRatio="xMidYMin slice">
        <path v-for="([d, colour, width], at) in scene.trim()" :key="at" :d :style="paint(colour, width)" />
      </svg>
    </div>
    <svg class="inlay">
      <rect
        width="100%"
        height="100%"
        :stroke-linecap="scene.inlay.dashes[0] ? 'butt' : 'round'"
        :style="{
          stroke: scene.inlay.colour,
          strokeWidth: `${scene.inlay.width}rem`,
          strokeDasharray: scene.inlay.dashes.map((length) => `${length}rem`).join(),
        }"
      />
    </svg>
  </div>
</template>

<style>
@media (forced-colors: none) {
  .felt[data-table] {
    --felt-dark: var(--night-felt-dark);
    --felt: var(--night-felt);
    --felt-light: var(--night-felt-light);
    --thread: var(--night-thread);
    --light: var(--night-light);
    --wood-dark: var(--night-wood-dark);
    --wood: var(--night-wood);
    --wood-light: var(--night-wood-light);
    --surface-sunken: var(--night-surface-sunken);
    --surface: var(--night-surface);
    --surface-raised: var(--night-surface-raised);
  }

  :root[data-theme='light'] .felt[data-table] {
    --felt-dark: var(--day-felt-dark);
    --felt: var(--day-felt);
    --felt-light: var(--day-felt-light);
    --thread: var(--day-thread);
    --light: var(--day-light);
    --wood-dark: var(--day-wood-dark);
    --wood: var(--day-wood);
    --wood-light: var(--day-wood-light);
    --surface-sunken: var(--day-surface-sunken);
    --surface: var(--day-surface);
    --surface-raised: var(--day-surface-raised);
  }
}
</style>

<style scoped>
/* Under the layer that parts the cloth from the cards, so it is painted once. */
.table-scenery {
  z-index: -2;
}

.cloth {
  inset: 0.1rem;
  overflow: hidden;
}

.light {
  background: radial-gradient(closest-side, var(--light), transparent);
}

svg {
  position: absolute;
  max-width: none;
}

.emblem {
  overflow: visible;
  color: var(--surface-sunken);
  opacity: 0.8;
  stroke: var(--thread);
  stroke-width: 14;
  stroke-linejoin: round;
  paint-order: stroke;
  translate: -50% -50%;
}

.large {
  top: 53%;
  left: calc(75% + 11.2rem);
  width: 13rem;
  height: 13rem;
}

.small {
  top: calc(50% + 4.2rem);
  left: calc(25% - 11.2rem);
  width: 5.4rem;
  height: 5.4rem;
}

.trim {
  width: 100%;
  height: 1.8rem;
}

.inlay {
  top: -0.35rem;
  left: -0.35rem;
  width: calc(100% + 0.7rem);
  height: calc(100% + 0.7rem);
  overflow: visible;
  fill: none;
}

rect {
  rx: 1.45rem;
}

@media (forced-colors: active) {
  .table-scenery {
    display: none;
  }
}
</style>
