<script setup lang="ts">
import { useAsyncState } from '@vueuse/core';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import CampaignNews from '../collection/CampaignNews.vue';
import EndingTrophies from '../collection/EndingTrophies.vue';
import { useCollection } from '../collection/use-collection';
import DailyChallenge from './DailyChallenge.vue';
import RivalLadder from './RivalLadder.vue';

const app = useAppStore();
// The first choice of rival turns on whether a battle is waiting, which an old status may have wrong.
const { isReady } = useAsyncState(app.refresh(), undefined);
const reply = useCollection();
const { value: collection } = reply;
</script>

<template>
  <ScreenFrame :title="t('battle.name')" :subtitle="t('ladder.subtitle')" fill keyed>
    <template #actions>
      <EndingTrophies v-if="collection" :campaign="collection.campaign" />
      <DailyChallenge v-if="app.player" :player="app.player" />
    </template>
    <WhenLoaded v-slot="{ value }" :reply :failure="t('collection.unreadable')">
      <RivalLadder v-if="isReady" :collection="value" />
      <CampaignNews :campaign="value.campaign" />
    </WhenLoaded>
  </ScreenFrame>
</template>
