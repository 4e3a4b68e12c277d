<script setup lang="ts">
import type { PlayingCard } from '@shared/blackjack/cards';
import { cardName } from './card-name';
import CardFace from './CardFace.vue';
import CardReverse from './CardReverse.vue';
import CardShadow from './CardShadow.vue';

/** A null card lies face down. `turning` plays the turn from back to face. */
defineProps<{ card: PlayingCard | null; turning?: boolean }>();
</script>

<template>
  <div class="table-card" :class="{ turning }" role="img" :aria-label="cardName(card)">
    <CardReverse v-if="!card || turning" class="back"><CardShadow /></CardReverse>
    <CardFace v-if="card" :card class="front"><CardShadow /></CardFace>
  </div>
</template>

<style scoped>
.table-card {
  display: grid;
  aspect-ratio: 5 / 7;
}

/* Only while it turns: a card on a layer of its own is blurred by its tilt. */
.turning {
  perspective: 50rem;
}

svg {
  grid-area: 1 / 1;
  width: 100%;
  overflow: visible;
}

.turning svg {
  backface-visibility: hidden;
  animation: calc(300ms * var(--motion)) ease-in-out calc(90ms * var(--motion)) both;
}

.turning .front {
  --start: rotateY(-180deg);
  animation-name: move-in;
}

.turning .back {
  animation-name: turn-away;
}

@keyframes turn-away {
  to {
    transform: rotateY(180deg);
  }
}
</style>
