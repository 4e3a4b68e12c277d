<script setup lang="ts">
import { computed } from 'vue';
import IconVictory from '~icons/game-icons/laurels-trophy';
import IconTie from '~icons/game-icons/scales';
import IconDefeat from '~icons/game-icons/shattered-sword';
import { moodOf } from '@renderer/play/words';
import type { BattleView } from '@shared/battle/rules/model';
import { describeConcession, describeOutcome } from './words';

const { view } = defineProps<{ view: BattleView; arriving?: boolean }>();
const mood = computed(() => moodOf(view, view.outcome!));

const ICONS = { win: IconVictory, loss: IconDefeat, tie: IconTie };
</script>

<template>
  <h2 class="result-banner table-band gap-5" :class="[mood, { arriving, named: view.duo }]">
    <component :is="ICONS[mood]" aria-hidden="true" />
    <span class="text-center">
      {{ describeOutcome(view.outcome!, view.duo) }}
      <small v-if="view.conceded" class="block">{{ describeConcession(view.outcome, view.duo) }}</small>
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
  animation: enter calc(320ms * var(--motion)) var(--ease-pop);
}
</style>
