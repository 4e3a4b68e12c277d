<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/table/launch';
import { playPath } from '@renderer/table/places';
import UiButton from '@renderer/ui/UiButton.vue';
import type { PlayerStatus } from '@shared/contract/player';
import { rivalName } from '../cards/card-text';
import RivalEmblem from '../cards/RivalEmblem.vue';

const SLOT = { kind: 'battle', mode: 'daily' } as const;

const { player } = defineProps<{ player: PlayerStatus }>();
const launch = useLaunchStore();

const underWay = computed(() => player.inProgress.some(({ mode }) => mode === 'daily'));
const standing = computed(() => {
  const { daily } = player;
  if (underWay.value) return t('ladder.daily.underWay');
  if (daily.outcome) return t('ladder.daily.played', { outcome: t(`common.outcomes.${daily.outcome}`) });
  return rivalName(daily.rivalId);
});
</script>

<template>
  <UiButton class="daily-challenge" :to="underWay ? playPath(SLOT) : undefined" @click="underWay || launch.start(SLOT)">
    <RivalEmblem class="emblem" :rival-id="player.daily.rivalId" />
    <span class="eyebrow">{{ t('common.modes.daily') }}</span>
    {{ standing }}
  </UiButton>
</template>

<style scoped>
.daily-challenge {
  justify-content: start;
  max-width: 17rem;
  min-height: 3.4rem;
  padding-left: 4rem;
  border-radius: 1.7rem var(--radius) var(--radius) 1.7rem;
  text-align: start;
  white-space: normal;
  animation: fade-in var(--slow);
}

.emblem {
  position: absolute;
  top: calc(50% - 1.85rem);
  left: -0.25rem;
  width: 3.7rem;
}

.eyebrow {
  display: block;
}
</style>
