<script setup lang="ts">
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import EndingTrophies from '../collection/EndingTrophies.vue';
import { useCollection } from '../collection/use-collection';
import DailyChallenge from './DailyChallenge.vue';
import RivalLadder from './RivalLadder.vue';

const app = useAppStore();
const reply = useCollection();
const { value: collection } = reply;
void app.refresh();
</script>

<template>
  <ScreenFrame :title="t('battle.name')" :subtitle="t('ladder.subtitle')" fill keyed>
    <template #actions>
      <EndingTrophies v-if="collection" :campaign="collection.campaign" />
      <DailyChallenge v-if="app.player" :player="app.player" />
    </template>
    <WhenLoaded v-slot="{ value }" :reply :failure="t('collection.unreadable')">
      <RivalLadder :collection="value" />
    </WhenLoaded>
  </ScreenFrame>
</template>
