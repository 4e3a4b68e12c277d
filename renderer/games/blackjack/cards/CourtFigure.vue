<script setup lang="ts">
import type { Rank, Suit } from '@shared/blackjack/cards';
import { COURTS } from './courts';
import SuitPip from './SuitPip.vue';

defineProps<{ rank: Rank; suit: Suit }>();
</script>

<template>
  <g :class="['court', `suit-${suit}`, `rank-${rank}`]">
    <rect class="backdrop" x="-76" y="-146" width="152" height="292" rx="7" />
    <g v-for="turn in [0, 180]" :key="turn" :transform="`rotate(${turn})`">
      <SuitPip :suit :size="30" :x="-55" :y="-122" />
      <path v-for="([ink, path], at) in COURTS[rank]" :key="at" :class="['inked', ink]" :d="path" />
    </g>
    <path class="inked gold" d="M-76-6H76V6H-76Z" />
    <path class="belt" d="M-70 0H70" />
    <circle class="inked paper" r="13" />
    <SuitPip :suit :size="17" />
  </g>
</template>

<style scoped>
.suit-S {
  --robe: #23407c;
  --trim: #b3252f;
  --hair: #7a5240;
}
.suit-S.rank-K {
  --hair: #d9d6cf;
}
.suit-H {
  --robe: #b92530;
  --trim: #23407c;
  --hair: #e0a63c;
}
.suit-D {
  --robe: #c8501e;
  --trim: #1d6a72;
  --hair: #8a4a26;
}
.suit-C {
  --robe: #1f6446;
  --trim: #6a2f72;
  --hair: #b5763a;
}
.backdrop {
  fill: #f5e8c6;
  stroke: #b98d35;
  stroke-width: 2.5;
}
.inked {
  stroke: #241c22;
  stroke-width: 1.4;
  stroke-linejoin: round;
  stroke-linecap: round;
}
.robe {
  fill: var(--robe);
}
.trim {
  fill: var(--trim);
}
.hair {
  fill: var(--hair);
}
.gold {
  fill: #edbd4c;
}
.skin {
  fill: #fbdfc0;
}
.paper {
  fill: #fffdf6;
}
.steel {
  fill: #c9d5e2;
}
.leaf {
  fill: #3f8a4c;
}
.dark {
  fill: #241c22;
}
.lips {
  fill: #cf2f3c;
  stroke-width: 0.8;
}
.line {
  fill: none;
}
.braid {
  fill: none;
  stroke: #edbd4c;
  stroke-width: 2.5;
}
.belt {
  stroke: var(--robe);
  stroke-width: 4;
  stroke-dasharray: 0 10;
  stroke-linecap: round;
}
</style>
