<script setup lang="ts">
import CardSpread from '@renderer/pieces/CardSpread.vue';
import type { BlackjackView } from '@shared/blackjack/model';
import TableCard from '../playing-cards/TableCard.vue';

defineProps<{ view: BlackjackView }>();
</script>

<template>
  <CardSpread v-slot="{ card }" :cards="view.player"><TableCard :card /></CardSpread>
  <CardSpread v-slot="{ card }" :cards="[null, view.dealer[0]]"><TableCard :card /></CardSpread>
</template>
