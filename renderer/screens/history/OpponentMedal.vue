<script setup lang="ts">
import { computed } from 'vue';
import RivalEmblem from '@renderer/games/battle/cards/RivalEmblem.vue';
import LevelMedal from '@renderer/games/yahtzee/board/LevelMedal.vue';
import { GAME_EMBLEMS } from '@renderer/screens/stats/emblems';
import { isRivalId } from '@shared/battle/rivals';
import { LEVELS, type GameKind } from '@shared/core/terms';

const { opponent } = defineProps<{ kind: GameKind; opponent: string }>();
const level = computed(() => LEVELS.find((each) => each === opponent));
</script>

<template>
  <div class="opponent-medal" aria-hidden="true">
    <RivalEmblem v-if="isRivalId(opponent)" :rival-id="opponent" />
    <LevelMedal v-else-if="level" :level />
    <span v-else class="house"><component :is="GAME_EMBLEMS[kind]" /></span>
  </div>
</template>

<style scoped>
.opponent-medal {
  display: grid;
  width: 1em;
  height: 1em;
}

.house {
  display: grid;
  place-items: center;
  border: 0.05em solid var(--brass);
  border-radius: 50%;
  background: radial-gradient(circle at 50% 35%, var(--wood-light), var(--wood-dark));
  box-shadow: var(--shadow-sm);
  color: var(--parchment);
}

.house svg {
  width: 0.6em;
  height: 0.6em;
}
</style>
