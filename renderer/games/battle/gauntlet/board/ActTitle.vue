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
const champions = computed(() => championsOf(view, act.value));
</script>

<template>
  <div
    class="act-title sunken outlined-strong rounded-lg relative flex items-center justify-center"
    :style="{ '--wait': `calc(${delay}ms * var(--motion))` }"
  >
    <div class="relative flex">
      <SpotlightRays arriving />
      <RivalEmblem v-for="{ rivalId } in champions" :key="rivalId" width="12rem" class="relative" :rival-id />
    </div>
    <div class="words relative grid gap-2">
      <h2>{{ view.kit ? actName(act) : roadName(view.rank) }}</h2>
      <p class="eyebrow">{{ t('gauntlet.road.awaiting') }}</p>
      <template v-for="champion in champions" :key="champion.rivalId">
        <h3>{{ rivalName(champion.rivalId) }}</h3>
        <ChampionNote v-if="view.kit" :champion show="sentence" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.act-title {
  --light-top: 50%;
  --light-size: 24rem;
  z-index: 3;
  gap: 6rem;
  overflow: hidden;
  animation: fade-in var(--smooth) var(--wait) backwards;
}

.words {
  --start: translateX(3rem);
  --picture: 3.4rem;
  max-width: 32rem;
  animation: enter var(--slow) var(--wait) var(--ease) backwards;
}

h2 {
  font-size: 4.2rem;
}

h3 {
  font-size: 1.7rem;
}
</style>
