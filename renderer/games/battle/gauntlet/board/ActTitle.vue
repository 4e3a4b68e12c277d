<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { RunView } from '@shared/battle/gauntlet/model';
import SpotlightRays from '../../board/exchange/SpotlightRays.vue';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import ChampionNote from '../road/ChampionNote.vue';
import { actAt, actName, championsOf, roadName } from '../road/words';

/** The moment in which an act begins, after `delay` milliseconds at normal speed. */
const { view } = defineProps<{ view: RunView; delay: number }>();

const act = computed(() => actAt(view, view.step));
</script>

<template>
  <div
    class="act-title sunken outlined-strong rounded-lg relative grid place-content-center justify-items-center gap-2"
    :style="{ '--wait': `calc(${delay}ms * var(--motion))` }"
  >
    <SpotlightRays arriving />
    <h2 class="relative">{{ view.kit ? actName(act) : roadName(view.rank) }}</h2>
    <p class="eyebrow relative">{{ t('gauntlet.road.awaiting') }}</p>
    <div
      v-for="champion in championsOf(view, act)"
      :key="champion.rivalId"
      class="champion relative flex items-center gap-3"
    >
      <RivalEmblem width="6rem" class="flex-none" :rival-id="champion.rivalId" />
      <div class="grid gap-1">
        <h3>{{ rivalName(champion.rivalId) }}</h3>
        <ChampionNote :champion show="sentence" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.act-title {
  --light-top: 22%;
  --light-size: 26rem;
  z-index: 3;
  overflow: hidden;
  animation: fade-in var(--smooth) var(--wait) backwards;
}

h2 {
  --start: scale(1.8);
  font-size: 4rem;
  text-shadow: 0 0.2rem 0.4rem #000;
  animation: enter var(--slow) var(--wait) var(--ease) backwards;
}

.champion {
  max-width: 36rem;
  animation: rise-in var(--slow) calc(var(--wait) + var(--smooth)) var(--ease) backwards;
}
</style>
