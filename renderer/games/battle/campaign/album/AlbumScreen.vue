<script setup lang="ts">
import IconDeck from '~icons/lucide/layers';
import { t } from '@renderer/i18n';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import BacksButton from '../collection/BacksButton.vue';
import CampaignNews from '../collection/CampaignNews.vue';
import EndingTrophies from '../collection/EndingTrophies.vue';
import { useCollection } from '../collection/use-collection';
import CardAlbum from './CardAlbum.vue';

const reply = useCollection();
const { value: collection } = reply;
</script>

<template>
  <ScreenFrame :title="t('album.title')" :subtitle="t('album.subtitle')" fill>
    <template #actions>
      <EndingTrophies v-if="collection" :campaign="collection.campaign" />
      <BacksButton />
      <UiButton :icon="IconDeck" to="/deck">{{ t('deck.title') }}</UiButton>
    </template>
    <WhenLoaded v-slot="{ value }" :reply :failure="t('collection.unreadable')">
      <CardAlbum :collection="value" />
      <CampaignNews :campaign="value.campaign" />
    </WhenLoaded>
  </ScreenFrame>
</template>
