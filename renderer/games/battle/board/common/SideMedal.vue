<script setup lang="ts">
import SeatMedal from '@renderer/ui/SeatMedal.vue';
import type { BattleView } from '@shared/battle/rules/model';
import { seenFrom, type Side } from '@shared/core/terms';
import type { Mood } from '../../cards/rivals/face';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';

defineProps<{ view: BattleView; side: Side; mood?: Mood }>();
</script>

<template>
  <SeatMedal v-if="view.duo" :seat="seenFrom(view.duo.seat, side)" />
  <SeatMedal v-else-if="side === 'me'" />
  <RivalEmblem v-else :rival-id="view.setup.rivalId" :mood />
</template>
