<script setup lang="ts">
import { computed } from 'vue';
import type { GameKind } from '@shared/games';
import { manifestOf } from '.';
import { PREVIEWS } from './previews';

const { kind, opponent } = defineProps<{ kind: GameKind; opponent: string }>();
const Medal = computed(() => PREVIEWS[kind].opponents.includes(opponent) && PREVIEWS[kind].Medal);
</script>

<template>
  <div class="opponent-medal" aria-hidden="true">
    <component :is="Medal" v-if="Medal" :opponent />
    <span v-else class="house roundel"><component :is="manifestOf(kind).icon" /></span>
  </div>
</template>

<style scoped>
.opponent-medal {
  display: grid;
  width: 1em;
  height: 1em;
}

.house {
  border: 0.05em solid var(--brass);
  background: radial-gradient(circle at 50% 35%, var(--wood-light), var(--wood-dark));
  box-shadow: var(--shadow-sm);
  color: var(--parchment);
}

.house svg {
  width: 0.6em;
  height: 0.6em;
}
</style>
