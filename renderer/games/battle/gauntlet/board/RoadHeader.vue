<script setup lang="ts">
import { computed } from 'vue';
import type { RunView } from '@shared/battle/gauntlet/model';
import RankCrest from '../../cards/RankCrest.vue';
import ChampionNote from '../road/ChampionNote.vue';
import CoinCount from '../road/CoinCount.vue';
import LifeRow from '../road/LifeRow.vue';
import RoadMap from '../road/RoadMap.vue';
import { actAt, actName, championsOf, describeHardships, rankName } from '../road/words';
import OutlookMeter from './OutlookMeter.vue';

const { view } = defineProps<{ view: RunView; unrolling: boolean; playable: boolean }>();
defineEmits<{ overview: [] }>();

const act = computed(() => actAt(view, view.step));
const champion = computed(() => view.kit && championsOf(view, act.value).at(0));
const isAtChampion = computed(() => view.fork?.length === 1);
const rank = computed(() => [`${rankName(view.rank)}.`, ...describeHardships(view)].join('\n'));
</script>

<template>
  <div class="road-header flex items-center gap-3">
    <component
      :is="playable ? 'button' : 'span'"
      class="bare-button flex-none rounded"
      :role="playable ? undefined : 'img'"
      :aria-label="rank"
      :title="rank"
      @click="playable && $emit('overview')"
    >
      <RankCrest width="4.4rem" :rank="view.rank" aria-hidden="true" />
    </component>
    <div class="purse grid justify-items-start text-heading">
      <LifeRow :view />
      <CoinCount v-if="view.kit" :coins="view.coins" data-testid="purse" />
    </div>
    <p v-if="view.kit" class="act nowrap text-heading">{{ actName(act) }}</p>
    <RoadMap :key="act" class="flex-1" :view :unrolling />
    <div v-if="champion" class="grid justify-items-center text-sm">
      <ChampionNote :champion :show="isAtChampion ? 'picture' : 'name'" />
      <OutlookMeter v-if="view.champion && !isAtChampion" :table="view.champion" :view />
    </div>
    <slot />
  </div>
</template>

<style scoped>
button {
  cursor: pointer;
}

.purse {
  min-width: 6rem;
  font-size: 1.65rem;
}

.act {
  font: 700 1.4rem var(--font-display);
}

.champion-note {
  --picture: 2.8rem;
  --name-size: 1.05rem;
  width: 13rem;
  margin-left: -1.4rem;
}
</style>
