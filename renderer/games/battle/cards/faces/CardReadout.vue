<script setup lang="ts">
import CARD_EMBLEMS from 'virtual:emblems/cards';
import { computed } from 'vue';
import type { Lane } from '@shared/battle/content/card';
import type { Side } from '@shared/core/terms';
import { printedCard, type ShownCard, type ValueName } from './card-look';
import { cardName } from './card-text';
import CardBack from './CardBack.vue';
import CardSigns from './CardSigns.vue';
import CardValues from './CardValues.vue';

const { card } = defineProps<{ card: ShownCard; side: Side; lane: Lane; highlight: ValueName | null }>();

const emblem = computed(() => CARD_EMBLEMS[printedCard(card).emblem]);
</script>

<template>
  <span class="card-readout relative block" aria-hidden="true">
    <CardBack :side>
      <component :is="emblem" x="63" y="103" width="74" height="74" color="#ecc878" />
    </CardBack>
    <span class="name absolute text-center nowrap">{{ cardName(card.id) }}</span>
    <CardSigns :card />
    <CardValues class="absolute inset-0" :card :lane :highlight />
  </span>
</template>

<style scoped>
.card-readout {
  container: card / inline-size;
  forced-color-adjust: none;
}

.name {
  inset: 96cqw 6cqw auto;
  padding: 2.2cqw 0;
  border: 0.5cqw solid var(--brass);
  border-radius: 7cqw;
  background: #0b0a10;
  color: var(--brass-light);
  font: 600 max(8.6cqw, var(--smallest-text)) / 1 var(--font-number);
}
</style>
