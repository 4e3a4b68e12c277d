<script setup lang="ts">
import type { Component } from 'vue';
import IconHoning from '~icons/game-icons/anvil-impact';
import IconCard from '~icons/game-icons/card-draw';
import IconChampion from '~icons/game-icons/crown';
import IconCharm from '~icons/game-icons/gem-pendant';
import type { RewardKind } from '@shared/battle/gauntlet/limits';

/** Null for a champion's table. */
defineProps<{ reward: RewardKind | null }>();

const ICONS: Record<RewardKind | 'champion', Component> = {
  card: IconCard,
  honing: IconHoning,
  charm: IconCharm,
  champion: IconChampion,
};
</script>

<template>
  <span class="reward-mark grid flex-none place-content-center" :class="reward" aria-hidden="true"
    ><component :is="ICONS[reward ?? 'champion']"
  /></span>
</template>

<style scoped>
.reward-mark {
  --enamel: #f8e5ac;
  width: 1.5em;
  height: 1.5em;
  border: var(--hairline) solid #0b0a10;
  border-radius: 28%;
  background: var(--enamel);
  color: #17120a;
}

.card {
  --enamel: #a9d8ff;
}

.honing {
  --enamel: #ffbf94;
}

.charm {
  --enamel: #dcc4ff;
}
</style>
