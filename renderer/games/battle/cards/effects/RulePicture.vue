<script setup lang="ts">
import Swords from '~icons/game-icons/crossed-swords';
import Trumpet from '~icons/game-icons/trumpet-flag';
import Eye from '~icons/lucide/eye';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { around, disc, times } from '../art/paths';
import TalentSign from '../faces/TalentSign.vue';
import { WHEEL } from './words';

defineProps<{ rule: TableRule }>();

const GROUND = '#14213d';

const card = (x: number, y: number, width = 20, height = 26): string => `M${x} ${y}h${width}v${height}h${-width}Z`;
const row = (y: number, height?: number): string => times(3, (lane) => card(14 + 26 * lane, y, 20, height));
const pips = (y: number): string => times(3, (lane) => disc([24 + 26 * lane, y], 4.5));
</script>

<template>
  <svg class="rule-picture" viewBox="0 0 100 100" aria-hidden="true">
    <rect :fill="GROUND" stroke="var(--brass)" stroke-width="3.5" x="2" y="2" width="96" height="96" rx="16" />
    <template v-if="rule === 'reserves'">
      <path class="back" :d="card(14, 14) + card(66, 14)" />
      <path class="gap" :d="card(40, 14)" />
      <path class="back" :d="card(28, 60)" transform="rotate(-10 38 86)" />
      <path class="face" :d="card(46, 60)" transform="rotate(10 56 86)" />
      <path class="line" d="M50 54V28M42 36l8-9l8 9" />
    </template>
    <template v-else-if="rule === 'herald'">
      <Trumpet color="var(--brass-light)" x="24" y="7" width="52" height="52" />
      <path class="face" :d="row(61)" />
      <path fill="#2b4a86" :d="pips(74)" />
    </template>
    <template v-else-if="rule === 'long-reach'">
      <path class="face" :d="card(14, 60)" />
      <path class="back" :d="card(66, 14)" />
      <path class="gap" :d="card(66, 60)" />
      <path class="line" d="M23 54Q24 24 58 26M50 17l9 9l-10 8" />
    </template>
    <template v-else-if="rule === 'elements'">
      <circle class="line" cx="50" cy="50" r="29" />
      <path
        v-for="(type, at) in WHEEL"
        :key="type"
        fill="var(--type)"
        :stroke="GROUND"
        stroke-width="3"
        :class="`type-${type}`"
        :d="disc(around([50, 50], 29, at / WHEEL.length), 11)"
      />
    </template>
    <template v-else-if="rule === 'reverse'">
      <path class="face" :d="card(16, 42, 30, 42)" />
      <path class="back" :d="card(56, 44, 28, 40)" transform="rotate(12 70 84)" />
      <path class="numeral" d="M25 55l8-5v26" />
      <path class="numeral beaten" d="M66 75q11 0 11-16a7 7 0 1 0 0 1" transform="rotate(12 70 84)" />
      <path fill="var(--brass-light)" d="M18 36L15 16l10 8l6-12l6 12l10-8l-3 20Z" />
    </template>
    <template v-else-if="rule === 'talents'">
      <path class="face" :d="card(18, 14, 46, 64)" transform="rotate(-8 41 46)" />
      <TalentSign talent="blast" x="34" y="34" width="56" height="56" />
    </template>
    <template v-else-if="rule === 'showdown'">
      <path class="back" :d="card(40, 10, 20, 22)" />
      <path class="face" :d="card(40, 68, 20, 22)" />
      <path class="line" d="M88 21H68m7-7l-7 7l7 7M12 79h20m-7-7l7 7l-7 7" />
      <Swords color="var(--brass-light)" x="35" y="35" width="30" height="30" />
    </template>
    <template v-else>
      <path class="face" :d="row(12, 21) + row(67, 21)" />
      <path fill="#2b4a86" :d="pips(22.5) + pips(77.5)" />
      <Eye color="var(--brass-light)" x="30" y="30" width="40" height="40" />
    </template>
  </svg>
</template>

<style scoped>
/* Like a card, it keeps its own inks in every theme. */
.rule-picture {
  display: block;
  aspect-ratio: 1;
  stroke-linecap: round;
  stroke-linejoin: round;
  forced-color-adjust: none;
}

.face,
.back {
  fill: var(--parchment);
  stroke: var(--brass);
  stroke-width: 2.5;
}

.back {
  fill: #8a2434;
}

.gap,
.line,
.numeral {
  fill: none;
  stroke: var(--brass-light);
  stroke-width: 5;
}

.gap {
  stroke-width: 2;
  stroke-dasharray: 3 5;
  opacity: 0.6;
}

.numeral:not(.beaten) {
  stroke: var(--ink);
}
</style>
