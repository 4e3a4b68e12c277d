<script setup lang="ts">
import { useId } from 'vue';
import type { Rank } from '@shared/battle/gauntlet/limits';
import { disc, polygon, star, times, type Point } from '../../cards/art/paths';
import { RANK_HUES } from '../../cards/rank-look';

/** The Gauntlet's own table: a road through the hills at night, to the champions' keep. */
defineProps<{ rank: Rank; wordy?: boolean }>();

function ridge(height: number, swing: number, phase: number): string {
  const peaks = Array.from({ length: 33 }, (_, at): Point => {
    const wave = Math.sin(at * 0.55 + phase) + 0.55 * Math.sin(at * 1.9 + 2 * phase);
    return [at * 25, height + swing * wave];
  });
  return polygon([0, 420], ...peaks, [800, 420]);
}

const tower = (x: number, top: number, width: number): string =>
  `M${x} 230V${top}h-2l${width / 2 + 2}-${width * 1.5}l${width / 2 + 2} ${width * 1.5}h-2V230Z`;
const pine = (x: number, foot: number, size: number): string =>
  times(
    3,
    (tier) =>
      `M${x} ${foot - size * (1 - tier * 0.24)}l${size * (0.16 + tier * 0.05)} ${size * 0.5}h${-size * (0.32 + tier * 0.1)}Z`,
  );

const STARS = times(70, (at) => star([(at * 137.5) % 800, (at * at * 31) % 210], 4, 0.9 + (at % 4) * 0.5, 0.35));
const CRAG = 'M540 330L610 250L632 214H748L770 246L800 262V330Z';
const KEEP = `M642 230V190h6v-5h6v5h72v-5h6v5h6V230Z${tower(650, 168, 14)}${tower(681, 140, 18)}${tower(716, 160, 13)}`;
const WINDOWS = 'M687 150h6v11h-6ZM655 175h4v8h-4ZM720.5 168h4v8h-4ZM683 214v-11a7 7 0 0 1 14 0v11Z';
const ROAD =
  'M683 214C690 240 610 250 630 274C650 300 470 300 470 330C470 366 250 360 130 420H370C440 388 580 372 540 334C520 312 690 306 654 270C638 252 712 244 697 214Z';
const PINES = times(16, (at) => pine(at < 9 ? at * 17 : 545 + at * 17, 424 - ((at * 11) % 26), 50 + ((at * 23) % 40)));

const shade = (lightness: number, chroma: number): { fill: string } => ({
  fill: `color-mix(in srgb, oklch(${lightness} ${chroma} var(--hue)), black var(--night))`,
});

const id = useId();
</script>

<template>
  <div class="road-cloth felt rimmed" :style="{ '--hue': RANK_HUES[rank] }">
    <svg
      class="scenery"
      :class="{ wordy }"
      viewBox="0 0 800 420"
      preserveAspectRatio="xMaxYMax slice"
      aria-hidden="true"
    >
      <radialGradient :id="id">
        <stop offset="0.3" stop-color="#f8e5ac" stop-opacity="0.2" />
        <stop offset="1" stop-color="#f8e5ac" stop-opacity="0" />
      </radialGradient>
      <path :d="STARS" fill="#fff" opacity="0.35" />
      <path :d="disc([690, 160], 130)" :fill="`url(#${id})`" />
      <path :d="disc([690, 160], 52)" fill="#f8e5ac" opacity="0.14" />
      <path :style="shade(0.295, 0.06)" :d="ridge(235, 22, 1)" />
      <path :style="shade(0.22, 0.045)" :d="CRAG + KEEP" />
      <path :style="shade(0.255, 0.05)" :d="ridge(300, 14, 4)" />
      <path :style="shade(0.22, 0.04)" :d="ridge(362, 9, 2.5)" />
      <path :d="ROAD" fill="#f8e5ac" opacity="0.1" />
      <path :d="WINDOWS" fill="#f3c566" opacity="0.7" />
      <path :style="shade(0.17, 0.03)" :d="PINES" />
    </svg>
    <slot />
  </div>
</template>

<style scoped>
.road-cloth {
  --night: 18%;

  [data-theme='light'] & {
    --night: 0%;
  }
}

@media (forced-colors: none) {
  .road-cloth {
    --felt-light: color-mix(in srgb, oklch(0.38 0.085 var(--hue)), black var(--night));
    --felt: color-mix(in srgb, oklch(0.32 0.075 var(--hue)), black var(--night));
    --felt-dark: color-mix(in srgb, oklch(0.23 0.05 var(--hue)), black var(--night));
  }
}

.scenery {
  position: absolute;
  z-index: -2;
  inset: 0.1rem;
  width: calc(100% - 0.2rem);
  height: calc(100% - 0.2rem);
  border-radius: 1rem;

  @media (forced-colors: active) {
    display: none;
  }
}

/* Words lie all over it. */
.wordy {
  opacity: 0.35;
}
</style>
