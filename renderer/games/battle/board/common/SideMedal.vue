<script setup lang="ts">
import SeatMedal from '@renderer/pieces/SeatMedal.vue';
import type { BattleView } from '@shared/battle/rules/model';
import { seenFrom, type Side } from '@shared/core/terms';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import PlayerMedal from './PlayerMedal.vue';

defineProps<{ view: BattleView; side: Side }>();
</script>

<template>
  <SeatMedal v-if="view.duo" :seat="seenFrom(view.duo.seat, side)" />
  <PlayerMedal v-else-if="side === 'me'" />
  <RivalEmblem v-else :rival-id="view.setup.rivalId" />
</template>
