<script setup lang="ts">
import { computed, ref, shallowReactive, useTemplateRef, watch } from 'vue';
import IconNothing from '~icons/game-icons/magnifying-glass';
import IconOwned from '~icons/lucide/check';
import IconSearch from '~icons/lucide/search';
import { t } from '@renderer/i18n';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { useHotkey } from '@renderer/ui/hotkeys';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPager from '@renderer/ui/UiPager.vue';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import { holdersOf } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import { CARD_TYPES, TIERS, type CardId } from '@shared/battle/content/card';
import { cardName, rivalName } from '../../cards/faces/card-text';
import { steerFocus, usePages } from '../collection/card-grid';
import CardButton from '../collection/CardButton.vue';
import CardDialog from '../collection/CardDialog.vue';
import TalentFilter from '../collection/TalentFilter.vue';
import AlbumProgress from './AlbumProgress.vue';
import { CARD_VALUES, findCards, OWNERSHIPS, wholeAlbum } from './query';

const COLUMNS = 5;
/** Unfiltered, a page holds exactly one type. */
const PAGE_SIZE = 10;

const { collection } = defineProps<{ collection: Collection }>();
const query = useKept('query', shallowReactive(wholeAlbum())).value;
const inspected = ref<CardId | null>(null);
const searchField = useTemplateRef('searchField');

/** Null for an owned card. A captor comes first, since any win against it brings the card home. */
function holderOf(card: CardId): ReturnType<typeof holdersOf>[number] | null {
  if (collection.campaign.owned.includes(card)) return null;
  const holders = holdersOf(collection.campaign, card);
  return holders.find(({ captive }) => captive) ?? holders[0];
}

const found = computed(() =>
  findCards(query, collection.campaign.owned, cardName).map(({ id }) => ({ card: id, holder: holderOf(id) })),
);
const { page, pageCount, shown } = usePages(() => found.value, PAGE_SIZE, 'page');
watch(query, () => (page.value = 1));

const types = computed(() => [
  { value: null, label: t('album.allTypes') },
  ...CARD_TYPES.map((value) => ({ value, label: t(`cards.types.${value}`) })),
]);
const tiers = computed(() => [
  { value: null, label: t('album.allTiers') },
  ...TIERS.map((value) => ({ value, label: t('collection.tier', { tier: value, name: t(`cards.tiers.${value}`) }) })),
]);
const ownerships = computed(() => OWNERSHIPS.map((value) => ({ value, label: t(`album.ownership.${value}`) })));
const sorts = computed(() => [
  { value: null, label: t('album.albumOrder') },
  ...CARD_VALUES.map((value) => ({ value, label: t(`album.highest.${value.kind}.${value.direction}`) })),
]);

useHotkey('/', () => searchField.value?.focus(), { label: () => t('album.search') });
</script>

<template>
  <div class="card-album side-by-side">
    <div class="filters grid col-span-full items-center gap-4" role="search">
      <UiTextField
        ref="searchField"
        v-model="query.search"
        type="search"
        :icon="IconSearch"
        :label="t('album.search')"
        :placeholder="t('album.search')"
        hide-label
      />
      <UiSegmented v-model="query.ownership" :label="t('album.show')" :options="ownerships" hide-label />
      <UiSelect v-model="query.type" :label="t('album.type')" :options="types" hide-label />
      <UiSelect v-model="query.tier" :label="t('album.tier')" :options="tiers" hide-label />
      <TalentFilter v-model="query.talent" />
    </div>
    <div class="page felt rimmed grid">
      <ul
        v-if="shown.length > 0"
        class="plain-list grid items-center"
        :aria-label="t('album.cards')"
        @keydown="steerFocus($event, COLUMNS)"
      >
        <li
          v-for="({ card, holder }, index) in shown"
          :key="card"
          class="album-entry grid justify-items-center fades-in"
        >
          <CardButton
            :card
            :missing="holder !== null"
            :highlight="query.sort"
            :tabindex="index === 0 ? 0 : -1"
            :aria-describedby="`caption-${card}`"
            @click="inspected = card"
          />
          <p :id="`caption-${card}`" class="caption number flex items-center">
            <span v-if="holder">
              <span class="role block" :class="holder.captive ? 'text-warn' : 'muted'">{{
                t(holder.captive ? 'album.captiveOf' : 'album.heldBy')
              }}</span>
              {{ rivalName(holder.rivalId) }}
            </span>
            <span v-else class="flex items-center gap-1 text-accent"
              ><IconOwned aria-hidden="true" />{{ t('collection.owned') }}</span
            >
          </p>
        </li>
      </ul>
      <EmptyState v-else :icon="IconNothing" :title="t('album.nothing')" :text="t('album.nothingText')">
        <UiButton variant="primary" @click="Object.assign(query, wholeAlbum())">{{ t('album.showAll') }}</UiButton>
      </EmptyState>
      <div class="flex items-center gap-4">
        <p class="number muted flex-1" role="status">{{ t('album.found', { count: found.length }, found.length) }}</p>
        <UiSelect v-model="query.sort" :label="t('album.sort')" :options="sorts" hide-label />
        <UiPager :page :page-count @previous="page--" @next="page++" />
      </div>
    </div>
    <AlbumProgress :owned="collection.campaign.owned" />
    <CardDialog v-model="inspected" :collection />
  </div>
</template>

<style scoped>
.card-album {
  grid-template: auto minmax(0, 1fr) / 1fr 17rem;
  row-gap: var(--space-3);
}

.filters {
  grid-template-columns: minmax(12rem, 1fr) repeat(4, max-content);
}

.page {
  grid-template-rows: minmax(0, 1fr) auto;
  padding: var(--space-3) var(--space-5);
}

ul {
  container-type: size;
  grid-template: repeat(2, 1fr) / repeat(5, 1fr);
}

.card-button {
  width: min(18.6cqw, (50cqh - 2.9rem) * 5 / 7);
}

.caption {
  height: 2.5rem;
  font-size: min(var(--text-sm), 0.95rem);
  line-height: 1;
  text-align: center;
}

.role {
  font-size: 0.88em;
}
</style>
