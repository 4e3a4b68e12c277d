<script setup lang="ts">
import IconLock from '~icons/game-icons/padlock';
import { t } from '@renderer/i18n';
import type { RivalId } from '@shared/battle/content/rivals';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import SpotlightRays from './SpotlightRays.vue';

defineProps<{ rivalId: RivalId; arriving: boolean }>();
</script>

<template>
  <figure class="rival-opening relative grid gap-5 place-items-center" :class="{ arriving }">
    <SpotlightRays :arriving />
    <div class="medal relative grid place-items-center">
      <RivalEmblem v-if="arriving" :rival-id locked />
      <RivalEmblem class="lit" :rival-id />
      <IconLock v-if="arriving" class="lock" aria-hidden="true" />
    </div>
    <figcaption class="relative grid justify-items-center text-center">
      <span class="eyebrow">{{ t('exchange.spotlight.opened') }}</span>
      <strong>{{ rivalName(rivalId) }}</strong>
      <span class="greeting rounded-lg text-balance paper flavour">{{ t(`cards.rivals.${rivalId}.greeting`) }}</span>
    </figcaption>
  </figure>
</template>

<style scoped>
.rival-opening {
  --light-top: 7.5rem;
  --light-size: 27rem;
  /* The star lands first. */
  --wait: calc(1100ms * var(--motion));
  margin-top: var(--space-5);
}

.medal > * {
  grid-area: 1 / 1;
  width: 15rem;
}

.medal > .lock {
  width: 7rem;
  height: 7rem;
  color: var(--brass-light);
  opacity: 0;
  animation: burst calc(1400ms * var(--motion)) ease-in;
}

strong {
  color: var(--heading);
  font: 700 2.4rem / 1.2 var(--font-display);
}

.greeting {
  max-width: 26rem;
  margin-top: var(--space-3);
  padding: var(--space-3) var(--space-5);
  font-size: 1.3rem;
  line-height: 1.15;
  rotate: -1.5deg;
}

.arriving .lit {
  animation: fade-in var(--smooth) var(--wait) backwards;
}

.arriving figcaption {
  animation: rise-in var(--slow) var(--wait) var(--ease) backwards;
}

@keyframes burst {
  0%,
  45%,
  65% {
    opacity: 1;
    transform: rotate(0);
  }

  55%,
  75% {
    opacity: 1;
    transform: rotate(14deg);
  }

  100% {
    transform: scale(2.4) rotate(-25deg);
  }
}
</style>
