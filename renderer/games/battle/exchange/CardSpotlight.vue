<script setup lang="ts">
import { t } from '@renderer/i18n';
import type { TypedCard } from '@shared/battle/card';
import { around, polygon, star, times, type Point } from '../cards/art/paths';
import BattleCard from '../cards/BattleCard.vue';
import CaptiveChains from './CaptiveChains.vue';

defineProps<{ kind: 'won' | 'lost' | 'home'; cards: readonly TypedCard[]; arriving: boolean }>();

const CENTRE: Point = [50, 50];
const RAYS = times(18, (ray) => polygon([CENTRE, around(CENTRE, 50, ray / 18), around(CENTRE, 50, (ray + 0.5) / 18)]));
/** They leave the bottom of the circle to the caption. */
const SPARKS = times(22, (spark) =>
  star(around(CENTRE, 31 + ((spark * 7) % 16), -0.38 + (0.76 * spark) / 21), 4, 1 + (spark % 3) * 0.6, 0.35),
);
</script>

<template>
  <figure class="card-spotlight" :class="[kind, { arriving }]">
    <template v-if="kind !== 'lost'">
      <svg class="light rays" viewBox="0 0 100 100" aria-hidden="true">
        <radialGradient id="spotlight-fade" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">
          <stop offset="0.3" stop-color="#f8e5ac" stop-opacity="0.7" />
          <stop offset="1" stop-color="#f8e5ac" stop-opacity="0" />
        </radialGradient>
        <path :d="RAYS" fill="url(#spotlight-fade)" />
      </svg>
      <svg class="light sparks" viewBox="0 0 100 100" aria-hidden="true"><path :d="SPARKS" /></svg>
    </template>
    <div class="cards">
      <BattleCard v-for="card in cards" :key="card.id" class="card" :card />
      <CaptiveChains v-if="kind === 'lost'" class="chains" />
    </div>
    <figcaption>{{ t(`battle.exchange.spotlight.${kind}`) }}</figcaption>
  </figure>
</template>

<style scoped>
.card-spotlight {
  position: relative;
  display: grid;
  gap: var(--space-5);
  place-items: center;
}

.light {
  position: absolute;
  top: calc(50% - 1.8rem);
  left: 50%;
  width: 35rem;
  translate: -50% -50%;
  pointer-events: none;
}

.sparks {
  fill: var(--brass-light);
}

.cards {
  position: relative;
  display: flex;
  gap: var(--space-5);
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
  animation: present calc(650ms * var(--motion)) var(--ease-pop) backwards;
}

.arriving .light {
  animation: shine calc(1100ms * var(--motion)) var(--ease) backwards;
}

.arriving .sparks {
  animation-delay: var(--quick);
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

@keyframes shine {
  from {
    opacity: 0;
    transform: scale(0.3) rotate(-50deg);
  }
}

@keyframes bind {
  from {
    opacity: 0;
    transform: scale(1.7);
  }
}
</style>
