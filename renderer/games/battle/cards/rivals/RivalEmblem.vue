<script setup lang="ts">
import { computed, h, useId, type VNode } from 'vue';
import { rivalById, type RivalId } from '@shared/battle/content/rivals';
import { LEVELS } from '@shared/core/terms';
import { FRAMES } from '../art/frames';
import { disc, rays, star, type Point } from '../art/paths';
import { INK, type Shape } from './drawing';
import type { Mood } from './face';
import { LIKENESSES, portraitOf } from './portraits';

/** A rival's portrait in its medal. A locked one is a silhouette. */
const { rivalId, mood = 'calm', locked = false } = defineProps<{ rivalId: RivalId; mood?: Mood; locked?: boolean }>();

const CENTRE: Point = [50, 50];
/** The medal's rim grows grander with the rival's level. */
const RIMS = [
  { path: disc(CENTRE, 48), metal: FRAMES[2].metal },
  { path: star(CENTRE, 6, 50, 50), metal: FRAMES[3].metal },
  { path: star(CENTRE, 20, 50, 46.5), metal: FRAMES[4].metal },
  { path: star(CENTRE, 12, 51, 45.5), metal: FRAMES[5].metal },
];
const RAYS = rays(CENTRE, 43, 12);
/** Shoulders end at the rim, while hats and props reach over it. */
const WINDOW = 'M0 0H100V66H89.5A42.5 42.5 0 0 1 10.5 66H0Z';
const UNLIT = ['#77747c', '#34323a'];
const SHADOW = '#19171e';

const id = useId();
const rim = computed(() => RIMS[LEVELS.indexOf(rivalById(rivalId).level)]);
const metal = computed(() => (locked ? FRAMES[1] : rim.value).metal);
const ground = computed(() => (locked ? UNLIT : LIKENESSES[rivalId].ground));
const portrait = computed(() => portraitOf(rivalId, mood));

function inShadow(shape: Shape): Shape {
  return { ...shape, fill: shape.fill === 'none' ? 'none' : SHADOW, stroke: shape.stroke && SHADOW };
}

function Shapes({ of }: { of: readonly Shape[] }): VNode[] {
  return of.map((shape) => h('path', { ...(locked ? inShadow(shape) : shape) }));
}
</script>

<template>
  <svg class="rival-emblem" viewBox="0 0 100 100" aria-hidden="true" :data-mood="mood">
    <defs>
      <linearGradient :id="`${id}-metal`" x2="0.7" y2="1">
        <stop v-for="(shade, at) in metal" :key="at" :offset="at / 2" :stop-color="shade" />
      </linearGradient>
      <radialGradient :id="`${id}-enamel`" cy="0.3" r="0.75">
        <stop v-for="(shade, at) in ground" :key="at" :offset="at" :stop-color="shade" />
      </radialGradient>
      <clipPath :id="`${id}-window`"><path :d="WINDOW" /></clipPath>
    </defs>
    <path :d="rim.path" :fill="`url(#${id}-metal)`" :stroke="INK" stroke-width="0.8" />
    <circle cx="50" cy="50" r="43" :fill="`url(#${id}-enamel)`" :stroke="INK" stroke-width="1.5" />
    <path :d="RAYS" fill="#fff" fill-opacity="0.08" />
    <g :clip-path="`url(#${id}-window)`"><Shapes :of="portrait.body" /></g>
    <g :transform="portrait.tilt"><Shapes :of="portrait.head" /></g>
    <g><Shapes :of="portrait.held" /></g>
  </svg>
</template>

<style>
@layer base, kit, layout;

/* Whoever places a medal has the last word on its box. */
@layer kit {
  .rival-emblem {
    display: block;
    aspect-ratio: 1;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
}
</style>
