<script setup lang="ts">
import { t } from '@renderer/i18n';
import CardReverse from '../cards/CardReverse.vue';
import TableBanner from './TableBanner.vue';

const CARDS = 10;

defineProps<{ fromDiscards: boolean; reason: string }>();
</script>

<template>
  <div class="shuffle-show" :style="{ '--from': fromDiscards ? -1 : 0 }" aria-hidden="true">
    <div v-for="at in CARDS" :key="at" class="card" :style="{ '--at': at, '--half': at % 2 ? -1 : 1 }">
      <CardReverse />
    </div>
  </div>
  <TableBanner v-if="fromDiscards" :title="t('blackjack.reshuffle.title')" :reason />
</template>

<style scoped>
.shuffle-show {
  position: absolute;
  z-index: 3;
  left: 50%;
}

.card {
  position: absolute;
  left: calc(var(--card-width) / -2);
  width: var(--card-width);
  border-radius: var(--radius);
  box-shadow: var(--shadow-sm);
  animation: riffle calc(1050ms * var(--motion)) ease-in-out calc(var(--at) * 22ms * var(--motion)) both;
}

@keyframes riffle {
  from {
    transform: translate(calc(var(--from) * var(--pile-x)), var(--pile-y)) scale(var(--pile-scale));
  }

  28%,
  40% {
    transform: translate(calc(var(--half) * (5.5rem + var(--at) * 0.25rem)), 1.4rem)
      rotate(calc(var(--half) * (6deg + var(--at) * 1.4deg)));
  }

  58%,
  70% {
    transform: translate(calc(var(--at) * -0.05rem), calc(1.6rem - var(--at) * 0.08rem));
  }

  to {
    transform: translate(var(--pile-x), var(--pile-y)) scale(var(--pile-scale));
  }
}
</style>
