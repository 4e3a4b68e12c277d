<script setup lang="ts">
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import CollectionLoader from '../collection/CollectionLoader.vue';
import EndingTrophies from '../collection/EndingTrophies.vue';
import { useCollectionStore } from '../collection/store';
import DailyChallenge from './DailyChallenge.vue';
import RivalLadder from './RivalLadder.vue';

const app = useAppStore();
const store = useCollectionStore();
void app.refresh();
</script>

<template>
  <ScreenFrame :title="t('common.games.battle')" :subtitle="t('ladder.subtitle')" fill>
    <template #actions>
      <EndingTrophies v-if="store.collection" :campaign="store.collection.campaign" />
      <DailyChallenge v-if="app.player" :daily="app.player.daily" />
    </template>
    <CollectionLoader v-slot="{ collection }"><RivalLadder :collection="collection" /></CollectionLoader>
  </ScreenFrame>
</template>
