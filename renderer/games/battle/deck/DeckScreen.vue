<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import IconAlbum from '~icons/lucide/book-open';
import { t } from '@renderer/i18n';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { isRivalId } from '@shared/battle/rivals';
import CollectionLoader from '../collection/CollectionLoader.vue';
import { ladderPath } from '../collection/progress';
import DeckBuilder from './DeckBuilder.vue';

const route = useRoute();
/** The rival whose page the player came from. */
const rivalId = computed(() => [String(route.query.rival)].find(isRivalId));
</script>

<template>
  <ScreenFrame :title="t('deck.title')" :subtitle="t('deck.subtitle')" :back="rivalId && ladderPath(rivalId)" fill>
    <template #actions>
      <UiButton :icon="IconAlbum" to="/album">{{ t('album.title') }}</UiButton>
    </template>
    <CollectionLoader v-slot="{ collection }"
      ><DeckBuilder :collection="collection" :against="rivalId"
    /></CollectionLoader>
  </ScreenFrame>
</template>
