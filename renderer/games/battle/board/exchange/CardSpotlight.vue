<script setup lang="ts">
import IconLock from '~icons/game-icons/padlock';
import IconGift from '~icons/game-icons/present';
import { t } from '@renderer/i18n';
import type { TypedCard } from '@shared/battle/content/card';
import BattleCard from '../../cards/faces/BattleCard.vue';
import SpotlightRays from './SpotlightRays.vue';

const { giver = '' } = defineProps<{
  kind: 'won' | 'gift' | 'lost' | 'home';
  cards: readonly TypedCard[];
  arriving: boolean;
  /** The name of a gift's giver. */
  giver?: string;
}>();

const IRON = '#aab2bf';
</script>

<template>
  <figure class="card-spotlight relative grid gap-5 place-items-center" :class="[kind, { arriving }]">
    <SpotlightRays v-if="kind !== 'lost'" :arriving />
    <IconGift v-if="kind === 'gift' && arriving" class="box absolute" aria-hidden="true" />
    <div class="cards relative flex gap-5">
      <BattleCard v-for="card in cards" :key="card.id" class="card" :card />
      <svg v-if="kind === 'lost'" class="chains absolute inset-0" viewBox="0 0 200 280" aria-hidden="true">
        <g v-for="angle in [-22, 22]" :key="angle" :transform="`translate(100 118) rotate(${angle})`">
          <g v-for="(width, stroke) in { '#0b0a10': 6.5, [IRON]: 3.5 }" :key="stroke" :stroke :stroke-width="width">
            <rect v-for="link in 8" :key="link" :x="link * 29 - 141" y="-6" width="21" height="12" rx="6" />
            <path v-for="link in 7" :key="link" :d="`M${link * 29 - 124} 0h16`" />
          </g>
        </g>
        <circle cx="100" cy="118" r="21" fill="#1c1b24" :stroke="IRON" stroke-width="2.5" />
        <IconLock x="86" y="103" width="28" height="28" />
      </svg>
    </div>
    <figcaption class="table-caption relative">{{ t(`exchange.spotlight.${kind}`, { rival: giver }) }}</figcaption>
  </figure>
</template>

<style scoped>
.card-spotlight {
  --light-top: calc(50% - 1.8rem);
  --wait: 0s;
}

.card {
  width: 17rem;
  box-shadow: var(--shadow-lg);
}

.home .card {
  width: 13rem;
}

.lost .cards {
  rotate: -4deg;
}

.arriving .cards {
  --start: scale(0.4) rotate(-12deg);
  animation: enter calc(400ms * var(--motion)) var(--wait) var(--ease-pop) backwards;
}

.gift {
  --wait: calc(750ms * var(--motion));
}

.box {
  top: calc(var(--light-top) - 7rem);
  width: 14rem;
  height: 14rem;
  color: var(--brass-light);
  opacity: 0;
  animation: unwrap calc(950ms * var(--motion)) ease-in-out;
}

.arriving .chains {
  --start: scale(1.7);
  animation: enter calc(200ms * var(--motion)) calc(250ms * var(--motion)) ease-in backwards;
}

.chains {
  overflow: visible;
  color: #dfe4ec;
  fill: none;
  stroke-linecap: round;
  forced-color-adjust: none;
}

@keyframes unwrap {
  0% {
    transform: scale(0.4);
  }

  25%,
  55% {
    opacity: 1;
    transform: rotate(-7deg);
  }

  40%,
  70% {
    opacity: 1;
    transform: rotate(7deg);
  }

  100% {
    transform: scale(1.8);
  }
}
</style>
