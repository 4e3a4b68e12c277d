<script setup lang="ts">
import { t } from '@renderer/i18n';
import { amountOf } from '@shared/battle/effects/kit';
import { around, pointText, type Point } from '../art/paths';
import TypeChain from './TypeChain.vue';
import { describeWheel, WHEEL } from './words';

const CENTRE: Point = [50, 50];
const RADIUS = 37;
const ARROW = `M${pointText(around(CENTRE, RADIUS, 0.058))}A${RADIUS} ${RADIUS} 0 0 1 ${pointText(around(CENTRE, RADIUS, 0.108))}m-4.6 -.6l4.6 .6l-.4 -4.6`;

function placeOf(at: number): Record<string, string> {
  const [x, y] = around(CENTRE, RADIUS, at / WHEEL.length);
  return { left: `${x}%`, top: `${y}%` };
}
</script>

<template>
  <span class="elements-wheel relative block flex-none" role="img" :aria-label="describeWheel()">
    <svg class="block" viewBox="0 0 100 100" fill="none" stroke="var(--accent)" stroke-width="1.6">
      <path
        v-for="(type, at) in WHEEL"
        :key="type"
        :d="ARROW"
        stroke-linecap="round"
        stroke-linejoin="round"
        :transform="`rotate(${(360 * at) / WHEEL.length} 50 50)`"
      />
    </svg>
    <span
      v-for="(type, at) in WHEEL"
      :key="type"
      class="spoke absolute-center grid justify-items-center"
      :style="placeOf(at)"
    >
      <TypeChain :types="[type]" />{{ t(`cards.types.${type}`) }}
    </span>
    <span class="spoke absolute-center grid justify-items-center hub nowrap">{{
      t('rules.bonus', { bonus: amountOf('elements') })
    }}</span>
  </span>
</template>

<style scoped>
.elements-wheel {
  width: 13rem;
  aspect-ratio: 1;
}

.spoke {
  color: var(--text);
  font: 600 0.85rem / 1.15 var(--font-number);
}

.type-chain {
  font-size: 1.25rem;
}

.hub {
  color: var(--heading);
  font-size: 1.1rem;
}
</style>
