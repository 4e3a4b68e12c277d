<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import CardReverse from './CardReverse.vue';
import CardShadow from './CardShadow.vue';

const CARDS_PER_EDGE = 4;

/** A full shoe is drawn as high as a full deck. */
type Props = { count: number; message: string; messy?: boolean; arriving?: boolean; decks?: number };
const { count, messy, decks = 1 } = defineProps<Props>();

const edges = computed(() => Math.ceil((count - 1) / (CARDS_PER_EDGE * decks)));

function placeOf(layer: number): Record<string, string> {
  const turn = messy ? 7 * Math.sin(layer * 2.4 + 0.6) : 0;
  return { transform: `translate(${layer * -0.05}rem, ${layer * -0.09}rem) rotate(${turn}deg)` };
}
</script>

<template>
  <div class="card-pile relative grid justify-items-center gap-4">
    <div class="tray relative" aria-hidden="true">
      <div v-if="count > 0" :class="{ arriving }">
        <svg class="layer" overflow="visible" viewBox="-125 -175 250 350" :style="placeOf(0)"><CardShadow /></svg>
        <span v-for="layer in edges" :key="layer" class="layer edge" :style="placeOf(layer - 1)" />
        <CardReverse class="layer" :style="placeOf(edges)" />
      </div>
    </div>
    <div v-if="$slots.default" class="mark absolute"><slot /></div>
    <p class="number text-heading text-lg">{{ t(message, { count }, count) }}</p>
  </div>
</template>

<style scoped>
.card-pile {
  padding-top: 1.8rem;
}

.tray {
  width: var(--pile-width);
  aspect-ratio: 5 / 7;
  border-radius: 0.45rem;
  outline: 0.1rem solid color-mix(in srgb, var(--brass) 50%, transparent);
  outline-offset: 0.45rem;
}

.layer {
  position: absolute;
  inset: 0;
  width: 100%;
  border-radius: 0.45rem;
}

.edge {
  border: var(--hairline) solid color-mix(in srgb, var(--ink) 45%, var(--parchment));
  background: var(--parchment);
}

.mark {
  top: 10.6rem;
}

.arriving {
  animation: fade-in var(--quick) calc(1130ms * var(--motion)) backwards;
}

p {
  line-height: 1.2;
}
</style>
