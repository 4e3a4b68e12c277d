<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { call, usePlayerReply } from '@renderer/state';
import UiButton from '@renderer/ui/UiButton.vue';
import { challengeOn } from '@shared/battle/campaign/daily';
import { KITS } from '@shared/battle/gauntlet/kits';
import type { PlayerStatus } from '@shared/contract/player';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { challengeName, useChallenge } from './use-challenge';

const { player } = defineProps<{ player: PlayerStatus }>();
const { underWay, standing } = useChallenge(() => player);
const challenge = computed(() => challengeOn(underWay.value?.dailyDate ?? player.daily.date));
const { value: record } = usePlayerReply(() => call('stats.daily'));
</script>

<template>
  <UiButton class="daily-challenge" to="/daily">
    <RivalEmblem v-if="'rivalId' in challenge" class="emblem absolute" :rival-id="challenge.rivalId" />
    <CharmPicture v-else class="emblem absolute" :charm="KITS[challenge.kit].charm" />
    <span class="eyebrow block">{{ t('common.modes.daily') }}</span>
    {{ standing ?? challengeName(player.daily.date) }}
    <small v-if="record?.streak" class="block muted text-sm">{{
      t('daily.streak', { count: record.streak }, record.streak)
    }}</small>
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
