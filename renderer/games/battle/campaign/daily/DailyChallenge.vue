<script setup lang="ts">
import { t } from '@renderer/i18n';
import { playPath } from '@renderer/play/places';
import UiButton from '@renderer/ui/UiButton.vue';
import type { PlayerStatus } from '@shared/contract/player';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { useChallenge } from './use-challenge';

const { player } = defineProps<{ player: PlayerStatus }>();
const { underWay, standing, start } = useChallenge(() => player);
</script>

<template>
  <UiButton class="daily-challenge" :to="underWay && playPath(underWay)" @click="underWay || start()">
    <RivalEmblem class="emblem absolute" :rival-id="underWay?.opponent ?? player.daily.rivalId" />
    <span class="eyebrow block">{{ t('common.modes.daily') }}</span>
    {{ standing ?? rivalName(player.daily.rivalId) }}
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
  top: calc(50% - 1.85rem);
  left: -0.25rem;
  width: 3.7rem;
}
</style>
