<script setup lang="ts">
import { useAppStore } from '@renderer/features/app/store';
import CollectionLoader from '@renderer/features/collection/CollectionLoader.vue';
import EndingTrophies from '@renderer/features/collection/EndingTrophies.vue';
import { useCollectionStore } from '@renderer/features/collection/store';
import DailyChallenge from '@renderer/features/menu/DailyChallenge.vue';
import { t } from '@renderer/i18n';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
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
