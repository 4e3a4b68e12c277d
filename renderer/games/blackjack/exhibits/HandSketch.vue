<script setup lang="ts">
import CardSpread from '@renderer/pieces/CardSpread.vue';
import type { BothTables } from '@shared/blackjack/both-tables';
import TableCard from '../playing-cards/TableCard.vue';

defineProps<{ view: BothTables['view'] }>();
</script>

<template>
  <CardSpread v-slot="{ card }" :cards="'player' in view ? view.player : view.hands[view.active].cards"
    ><TableCard :card
  /></CardSpread>
  <CardSpread v-slot="{ card }" :cards="[null, view.dealer[0]]"><TableCard :card /></CardSpread>
</template>
