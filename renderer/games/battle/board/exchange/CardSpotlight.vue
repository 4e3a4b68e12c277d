<script setup lang="ts">
import IconGift from '~icons/game-icons/present';
import { t } from '@renderer/i18n';
import type { TypedCard } from '@shared/battle/content/card';
import BattleCard from '../../cards/faces/BattleCard.vue';
import CaptiveChains from './CaptiveChains.vue';
import SpotlightRays from './SpotlightRays.vue';

const { giver = '' } = defineProps<{
  kind: 'won' | 'gift' | 'lost' | 'home';
  cards: readonly TypedCard[];
  arriving: boolean;
  /** The name of a gift's giver. */
  giver?: string;
}>();
</script>

<template>
  <figure class="card-spotlight" :class="[kind, { arriving }]">
    <SpotlightRays v-if="kind !== 'lost'" :arriving />
    <IconGift v-if="kind === 'gift' && arriving" class="box" aria-hidden="true" />
    <div class="cards relative flex gap-5">
      <BattleCard v-for="card in cards" :key="card.id" class="card" :card />
      <CaptiveChains v-if="kind === 'lost'" class="chains" />
    </div>
    <figcaption>{{ t(`exchange.spotlight.${kind}`, { rival: giver }) }}</figcaption>
  </figure>
</template>

<style scoped>
.card-spotlight {
  --light-top: calc(50% - 1.8rem);
  --light-size: 35rem;
  --wait: 0s;
  position: relative;
  display: grid;
  gap: var(--space-5);
  place-items: center;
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

.chains {
  position: absolute;
  inset: 0;
}

figcaption {
  position: relative;
  color: var(--heading);
  font: 700 var(--text-xl) var(--font-display);
}

.arriving .cards {
  animation: present calc(650ms * var(--motion)) var(--wait) var(--ease-pop) backwards;
}

.gift {
  --wait: calc(750ms * var(--motion));
}

.box {
  position: absolute;
  top: calc(var(--light-top) - 7rem);
  width: 14rem;
  height: 14rem;
  color: var(--brass-light);
  opacity: 0;
  animation: unwrap calc(950ms * var(--motion)) ease-in-out;
}

.arriving .chains {
  animation: bind calc(250ms * var(--motion)) calc(600ms * var(--motion)) ease-in backwards;
}

@keyframes present {
  from {
    opacity: 0;
    transform: scale(0.4) rotate(-12deg);
  }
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

@keyframes bind {
  from {
    opacity: 0;
    transform: scale(1.7);
  }
}
</style>
