<script setup lang="ts">
import IconDeck from '~icons/lucide/layers';
import { t } from '@renderer/i18n';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import CollectionLoader from '../collection/CollectionLoader.vue';
import EndingTrophies from '../collection/EndingTrophies.vue';
import { useCollectionStore } from '../collection/store';
import CardAlbum from './CardAlbum.vue';

const store = useCollectionStore();
</script>

<template>
  <ScreenFrame :title="t('album.title')" :subtitle="t('album.subtitle')" fill>
    <template #actions>
      <EndingTrophies v-if="store.collection" :campaign="store.collection.campaign" />
      <UiButton :icon="IconDeck" to="/deck">{{ t('deck.title') }}</UiButton>
    </template>
    <CollectionLoader v-slot="{ collection }"><CardAlbum :collection="collection" /></CollectionLoader>
  </ScreenFrame>
</template>
