<script setup lang="ts">
import { useId, type Component } from 'vue';
import type { Frame } from '../art/frames';

/** An emblem on enamel, in a metal mount that the slot draws with the two fills. Without `colour` it is grey. */
const { hue, colour = true } = defineProps<{
  metal: Frame['metal'];
  hue: number;
  colour?: boolean;
  emblem: Component;
  /** The emblem's, in a drawing 100 wide and high. */
  size: number;
  top: number;
  /** The lightness of the emblem, where it is not the usual. */
  ink?: number;
}>();
defineSlots<{ default(fills: { mount: string; enamel: string }): unknown }>();

const id = useId();
const tone = (lightness: number, chroma: number): string => `oklch(${lightness} ${colour ? chroma : 0} ${hue})`;
</script>

<template>
  <svg class="enamel-medal" viewBox="0 0 100 100" aria-hidden="true">
    <defs>
      <linearGradient :id="`${id}-metal`" x2="0.7" y2="1">
        <stop v-for="(shade, at) in metal" :key="at" :offset="at / 2" :stop-color="shade" />
      </linearGradient>
      <radialGradient :id="`${id}-enamel`" cy="0.4" r="0.6">
        <stop :stop-color="tone(colour ? 0.62 : 0.45, 0.16)" />
        <stop offset="1" :stop-color="tone(0.24, 0.08)" />
      </radialGradient>
    </defs>
    <slot :mount="`url(#${id}-metal)`" :enamel="`url(#${id}-enamel)`" />
    <g class="figure" :color="tone(ink ?? 0.96, 0.04)" :stroke="tone(0.16, 0.04)">
      <component :is="emblem" :x="50 - size / 2" :y="top" :width="size" :height="size" overflow="visible" />
    </g>
  </svg>
</template>

<style>
@layer base, kit, layout;

/* Whoever places a medal has the last word on its box. */
@layer kit {
  .enamel-medal {
    display: block;
    aspect-ratio: 1;
    forced-color-adjust: none;

    > .figure {
      stroke-width: 26;
      stroke-linejoin: round;
      paint-order: stroke;
    }
  }
}
</style>
