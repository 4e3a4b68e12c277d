<script setup lang="ts">
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import BattleCard from '../../cards/faces/BattleCard.vue';
import CardBack from '../../cards/faces/CardBack.vue';
import BacksButton from '../collection/BacksButton.vue';

/** The card turns over again whenever `replayKey` changes, to show the speed. */
defineProps<{ replayKey: string }>();
const app = useAppStore();
</script>

<template>
  <figure class="felt rimmed grid place-content-center justify-items-center gap-5 p-4">
    <div :key="replayKey" class="turning">
      <CardBack class="back" />
      <BattleCard class="front" card="sunforged-lion" />
    </div>
    <BacksButton v-if="app.player" />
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
