<script setup lang="ts">
import CardSpread from '@renderer/ui/CardSpread.vue';
import type { Games } from '@shared/games';
import ChipStack from '../cards/ChipStack.vue';
import TableCard from '../cards/TableCard.vue';

defineProps<{ view: Games['blackjack']['view'] }>();
</script>

<template>
  <CardSpread v-slot="{ card }" :cards="'player' in view ? view.player : view.hands[view.active].cards"
    ><TableCard :card
  /></CardSpread>
  <CardSpread v-slot="{ card }" :cards="[null, view.dealer[0]]"><TableCard :card /></CardSpread>
  <ChipStack v-if="'bet' in view" class="stake" :amount="view.bet" />
</template>

<style scoped>
/* It tells the casino's puzzles from the first table's, where the same hand may have another answer. */
.stake {
  --chip-width: 2.4rem;

  position: absolute;
  top: 4.7rem;
  left: var(--space-2);
}
</style>
