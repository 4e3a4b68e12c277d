<script setup lang="ts">
import { computed, ref } from 'vue';
import IconSearch from '~icons/game-icons/magnifying-glass';
import IconHistory from '~icons/game-icons/scroll-quill';
import IconExport from '~icons/lucide/download';
import { manifestOf, MENU_KINDS, opponentName } from '@renderer/games';
import GamePicker from '@renderer/games/GamePicker.vue';
import { language, systemLocale, t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import { attempt, call, usePlayerReply } from '@renderer/state';
import BookmarkPager from '@renderer/state/BookmarkPager.vue';
import { saveDownload } from '@renderer/state/transfer';
import EmptyState from '@renderer/ui/EmptyState.vue';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import LoadingNote from '@renderer/ui/LoadingNote.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import type { HistoryFilter } from '@shared/contract/requests';
import { OUTCOMES } from '@shared/core/terms';
import { changed, opponentsIn, useHistoryStore } from './filters';
import GameTile from './GameTile.vue';

const place = useHistoryStore();
place.open();
const {
  value: page,
  problem,
  loading,
  reload,
} = usePlayerReply(
  (request) => call('history.page', request),
  () => ({ filter: place.filter, before: place.before }),
);

const isFiltered = computed(() => Object.keys(place.filter).length > 0);
const hasGames = computed(() => Boolean(page.value?.entries.length));
const isBlank = computed(() => !hasGames.value && !isFiltered.value && !(page.value && loading.value));
const exporting = ref(false);

async function exportCsv(): Promise<void> {
  exporting.value = true;
  const about = await call('app.about');
  const region = about.ok && about.value.regionLocale;
  const locale = systemLocale(region ? [region] : navigator.languages) ?? language.value;
  const result = await attempt('history.exportCsv', { filter: place.filter, locale, language: language.value });
  if (result.ok) await saveDownload(result.value);
  exporting.value = false;
}

const opponents = computed(() => [
  { value: 'all', label: t('history.filter.allOpponents') },
  ...opponentsIn(place.filter.kind).map(({ kind, opponent }) => ({
    value: opponent,
    label: opponentName(kind, opponent),
  })),
]);
const outcomes = computed(() =>
  (['all', ...OUTCOMES] as const).map((value) => ({ value, label: t(`history.filter.outcomes.${value}`) })),
);

function change(part: HistoryFilter): void {
  place.filter = changed(place.filter, part);
}
</script>

<template>
  <div v-if="!isBlank" class="filters flex flex-wrap gap-3">
    <GamePicker :model-value="place.filter.kind" @update:model-value="change({ kind: $event })" />
    <UiSelect
      :model-value="place.filter.opponent ?? 'all'"
      :label="t('history.filter.opponent')"
      :options="opponents"
      hide-label
      @update:model-value="change({ opponent: $event })"
    />
    <UiSegmented
      :model-value="place.filter.outcome ?? 'all'"
      :label="t('history.filter.result')"
      :options="outcomes"
      hide-label
      @update:model-value="change({ outcome: OUTCOMES.find((outcome) => outcome === $event) })"
    />
  </div>
  <FailurePanel v-if="problem" :title="t('history.cannotOpen')" :problem @retry="reload" />
  <LoadingNote v-else-if="!page || (loading && !hasGames)" :icon="IconHistory" :title="t('common.loading')" />
  <template v-else-if="hasGames">
    <ol class="games grid plain-list" :aria-busy="loading" :aria-label="t('history.list')">
      <GameTile v-for="entry in page.entries" :key="entry.gameId" :entry />
    </ol>
    <div class="flex items-center justify-between">
      <UiButton size="sm" :icon="IconExport" hotkey="e" :busy="exporting" @click="exportCsv">{{
        t('history.export')
      }}</UiButton>
      <BookmarkPager :place :next="page.next" :loading />
    </div>
  </template>
  <EmptyState
    v-else-if="isFiltered"
    :icon="IconSearch"
    :title="t('history.noMatch.title')"
    :text="t('history.noMatch.text')"
    role="status"
  >
    <UiButton variant="primary" @click="place.filter = {}">{{ t('history.noMatch.action') }}</UiButton>
  </EmptyState>
  <EmptyState v-else :icon="IconHistory" :title="t('history.empty.title')" :text="t('history.empty.text')">
    <UiButton
      v-for="kind in MENU_KINDS"
      :key="kind"
      :variant="kind === 'battle' ? 'primary' : 'secondary'"
      :icon="manifestOf(kind).icon"
      :to="manifestOf(kind).startPath"
    >
      {{ gameName(kind) }}
    </UiButton>
  </EmptyState>
</template>

<style scoped>
.games {
  grid-template-columns: repeat(auto-fill, minmax(calc(24rem * var(--text-scale)), 1fr));
  gap: 0.7rem;
  margin: 0 0 auto;
}

.ui-select {
  min-width: 15rem;
  margin-left: auto;
}
</style>
