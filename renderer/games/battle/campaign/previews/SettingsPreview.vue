<script setup lang="ts">
import { t } from '@renderer/i18n';
import BattleCard from '../../cards/faces/BattleCard.vue';
import CardBack from '../../cards/faces/CardBack.vue';

/** The card turns over again whenever `replayKey` changes, to show the speed. */
defineProps<{ replayKey: string }>();
</script>

<template>
  <figure class="felt rimmed grid place-content-center justify-items-center gap-5 p-4">
    <div :key="replayKey" class="turning">
      <CardBack class="back" />
      <BattleCard class="front" card="sunforged-lion" />
    </div>
    <figcaption class="flavour text-lg text-center">{{ t('battle.sample') }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  perspective: 60rem;
}

.turning {
  display: grid;
  width: 17rem;
  border-radius: 0.9rem;
  box-shadow: var(--shadow-lg);
  transform-style: preserve-3d;
  --start: rotateY(180deg);
  animation: move-in calc(900ms * var(--motion)) var(--ease);
}

.back,
.front {
  grid-area: 1 / 1;
  backface-visibility: hidden;
}

.back {
  transform: rotateY(180deg);
}

figcaption {
  line-height: 1.2;
}
</style>
