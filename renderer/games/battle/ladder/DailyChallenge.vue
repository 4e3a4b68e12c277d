<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/table/launch';
import { otherDay } from '@renderer/table/other-day';
import { playPath } from '@renderer/table/places';
import UiButton from '@renderer/ui/UiButton.vue';
import type { PlayerStatus } from '@shared/contract/player';
import { rivalName } from '../cards/card-text';
import RivalEmblem from '../cards/RivalEmblem.vue';

const { player } = defineProps<{ player: PlayerStatus }>();
const launch = useLaunchStore();

/** The counted attempt, which may be an earlier day's, or else a retry of today's. */
const underWay = computed(
  () =>
    player.inProgress.find(({ mode }) => mode === 'daily') ??
    player.inProgress.find(({ dailyDate }) => dailyDate === player.daily.date),
);
const standing = computed(() => {
  const { daily } = player;
  if (underWay.value?.mode === 'daily') {
    const day = otherDay(underWay.value.dailyDate, daily.date);
    return day ? t('ladder.daily.underWaySince', { day }) : t('ladder.daily.underWay');
  }
  if (underWay.value) return t('ladder.daily.retrying');
  if (daily.outcome) return t('ladder.daily.played', { outcome: t(`common.outcomes.${daily.outcome}`) });
  return daily.attempted ? t('ladder.daily.retry') : rivalName(daily.rivalId);
});

function start(): Promise<void> {
  return launch.start({ kind: 'battle', mode: 'daily', date: player.daily.date, retry: player.daily.attempted });
}
</script>

<template>
  <UiButton class="daily-challenge" :to="underWay && playPath(underWay)" @click="underWay || start()">
    <RivalEmblem class="emblem" :rival-id="underWay?.opponent ?? player.daily.rivalId" />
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
