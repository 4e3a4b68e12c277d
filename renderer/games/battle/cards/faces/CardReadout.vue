<script setup lang="ts">
import CARD_EMBLEMS from 'virtual:emblems/cards';
import { computed } from 'vue';
import type { Lane, TypedCard } from '@shared/battle/content/card';
import type { Side } from '@shared/core/terms';
import { printedCard, type ValueName } from './card-look';
import { cardName } from './card-text';
import CardBack from './CardBack.vue';
import CardValues from './CardValues.vue';

const { card, highlight = null } = defineProps<{
  card: TypedCard;
  side: Side;
  lane: Lane;
  highlight?: ValueName | null;
}>();

const emblem = computed(() => CARD_EMBLEMS[printedCard(card).emblem]);
</script>

<template>
  <span class="card-readout" aria-hidden="true">
    <CardBack :side="side">
      <component :is="emblem" x="63" y="103" width="74" height="74" color="#ecc878" />
    </CardBack>
    <span class="name">{{ cardName(card.id) }}</span>
    <CardValues class="values" :card="card" :lane="lane" :highlight="highlight" />
  </span>
</template>

<style scoped>
.card-readout {
  container-type: inline-size;
  position: relative;
  display: block;
  forced-color-adjust: none;
}

.values {
  position: absolute;
  inset: 0;
}

.name {
  position: absolute;
  inset: 96cqw 6cqw auto;
  padding: 2.2cqw 0;
  border: 0.5cqw solid var(--brass);
  border-radius: 7cqw;
  background: #0b0a10;
  color: var(--brass-light);
  font: 600 max(8.6cqw, var(--smallest-text)) / 1 var(--font-number);
  text-align: center;
  white-space: nowrap;
}
</style>
