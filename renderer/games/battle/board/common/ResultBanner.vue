<script setup lang="ts">
import { computed, type Component } from 'vue';
import IconVictory from '~icons/game-icons/laurels-trophy';
import IconTie from '~icons/game-icons/scales';
import IconDefeat from '~icons/game-icons/shattered-sword';
import { moodOf } from '@renderer/play/words';
import type { Duo } from '@shared/core/duo';
import type { Outcome } from '@shared/core/terms';
import { describeConcession, describeOutcome } from './words';

const { outcome, duo } = defineProps<{ outcome: Outcome; conceded?: boolean; arriving?: boolean; duo?: Duo }>();
const mood = computed(() => moodOf({ duo }, outcome));

const ICONS: Record<Outcome, Component> = { win: IconVictory, loss: IconDefeat, tie: IconTie };
</script>

<template>
  <h2 class="result-banner table-band gap-5" :class="[mood, { arriving, named: duo }]">
    <component :is="ICONS[mood]" aria-hidden="true" />
    <span class="text-center">
      {{ describeOutcome(outcome, duo) }}
      <small v-if="conceded" class="block">{{ describeConcession(outcome, duo) }}</small>
    </span>
    <component :is="ICONS[mood]" class="mirrored" aria-hidden="true" />
  </h2>
</template>

<style scoped>
.result-banner {
  --cloth: #22345c;
  --edge: #b4bfcc;
  border-image: linear-gradient(90deg, transparent, var(--edge) 25% 75%, transparent) 1;
  background: linear-gradient(90deg, transparent, var(--cloth) 22% 78%, transparent);
  color: var(--text);
  font-size: var(--text-3xl);
  letter-spacing: 0.1em;
  text-shadow: 0 0.15rem 0 rgb(0 0 0 / 0.45);
}

.named {
  font-size: 1.9rem;
  letter-spacing: 0.02em;
}

.win {
  --cloth: #5c3d0a;
  --edge: var(--brass-light);
  color: var(--brass-light);
}

.loss {
  --cloth: #45101b;
  --edge: #b8665f;
}

span {
  line-height: 1.1;
}

small {
  font: 600 var(--text-md) / 1.1 var(--font-number);
  letter-spacing: 0.04em;
}

svg {
  color: var(--edge);
  font-size: 0.8em;
}

.mirrored {
  scale: -1 1;
}

.arriving {
  --start: scale(0.4, 1.6);
  animation: enter calc(450ms * var(--motion)) var(--ease-pop);
}
</style>
