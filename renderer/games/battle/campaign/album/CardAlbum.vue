<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import IconNothing from '~icons/game-icons/magnifying-glass';
import { t } from '@renderer/i18n';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPager from '@renderer/ui/UiPager.vue';
import type { Collection } from '@shared/battle/campaign/collection';
import type { CardId } from '@shared/battle/content/card';
import { cardName } from '../../cards/faces/card-text';
import CardDialog from '../collection/CardDialog.vue';
import { steerFocus } from '../collection/grid-keys';
import { usePages } from '../collection/use-pages';
import AlbumEntry from './AlbumEntry.vue';
import AlbumFilters from './AlbumFilters.vue';
import AlbumProgress from './AlbumProgress.vue';
import { findCards, wholeAlbum } from './query';

const COLUMNS = 5;
/** Unfiltered, a page holds exactly one type. */
const PAGE_SIZE = 10;

const { collection } = defineProps<{ collection: Collection }>();
const query = useKept('query', wholeAlbum());
const inspected = ref<CardId | null>(null);
const found = computed(() => findCards(query.value, collection.campaign.owned, cardName));
const { page, pageCount, shown } = usePages(() => found.value, PAGE_SIZE, 'page');
watch(query, () => (page.value = 1));
</script>

<template>
  <div class="card-album">
    <AlbumFilters v-model="query" class="filters" />
    <div class="page felt rimmed">
      <ul v-if="shown.length > 0" :aria-label="t('album.cards')" @keydown="steerFocus($event, COLUMNS)">
        <AlbumEntry
          v-for="({ id }, index) in shown"
          :key="id"
          :card="id"
          :collection="collection"
          :sort="query.sort"
          :tab-stop="index === 0"
          @inspect="inspected = id"
        />
      </ul>
      <EmptyState v-else :icon="IconNothing" :title="t('album.nothing')" :text="t('album.nothingText')">
        <UiButton variant="primary" @click="query = wholeAlbum()">{{ t('album.showAll') }}</UiButton>
      </EmptyState>
      <div class="flex items-center justify-between">
        <p class="number muted" role="status">{{ t('album.found', { count: found.length }, found.length) }}</p>
        <UiPager :page="page" :page-count="pageCount" @previous="page--" @next="page++" />
      </div>
    </div>
    <AlbumProgress :owned="collection.campaign.owned" />
    <CardDialog v-model="inspected" :collection="collection" />
  </div>
</template>

<style scoped>
.card-album {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / 1fr 17rem;
  gap: var(--space-3) var(--space-4);
  min-height: 0;
  max-height: 52rem;
}

.filters {
  grid-column: 1 / -1;
}

.page {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  padding: var(--space-3) var(--space-5);
}

ul {
  container-type: size;
  display: grid;
  grid-template: repeat(2, 1fr) / repeat(5, 1fr);
  align-items: center;
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>
