<script setup lang="ts">
import { computed, useTemplateRef, type WritableComputedRef } from 'vue';
import IconSearch from '~icons/lucide/search';
import { t } from '@renderer/i18n';
import { useHotkey } from '@renderer/ui/hotkeys';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import { CARD_TYPES, TIERS } from '@shared/battle/content/card';
import { CARD_VALUES, OWNERSHIPS, type AlbumQuery } from './query';

const query = defineModel<AlbumQuery>({ required: true });
const searchField = useTemplateRef('searchField');

function part<Key extends keyof AlbumQuery>(key: Key): WritableComputedRef<AlbumQuery[Key]> {
  return computed({ get: () => query.value[key], set: (value) => (query.value = { ...query.value, [key]: value }) });
}

const [search, type, tier, ownership, sort] = [
  part('search'),
  part('type'),
  part('tier'),
  part('ownership'),
  part('sort'),
];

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
  <div class="album-filters" role="search">
    <UiTextField
      ref="searchField"
      v-model="search"
      type="search"
      :icon="IconSearch"
      :label="t('album.search')"
      :placeholder="t('album.search')"
      hide-label
    />
    <UiSegmented v-model="ownership" :label="t('album.show')" :options="ownerships" hide-label />
    <UiSelect v-model="type" :label="t('album.type')" :options="types" hide-label />
    <UiSelect v-model="tier" :label="t('album.tier')" :options="tiers" hide-label />
    <UiSelect v-model="sort" :label="t('album.sort')" :options="sorts" hide-label />
  </div>
</template>

<style scoped>
.album-filters {
  display: grid;
  grid-template-columns: minmax(12rem, 1fr) max-content max-content max-content minmax(17rem, max-content);
  align-items: center;
  gap: var(--space-4);
}
</style>
