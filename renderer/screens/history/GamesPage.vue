<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import IconSearch from '~icons/game-icons/magnifying-glass';
import IconHistory from '~icons/game-icons/scroll-quill';
import IconExport from '~icons/lucide/download';
import { opponentName } from '@renderer/games';
import GamePicker from '@renderer/games/GamePicker.vue';
import { formatName, language, systemLocale, t } from '@renderer/i18n';
import { attempt, call, onPlayerChange, useAppStore, usePlayerReply } from '@renderer/state';
import { saveDownload } from '@renderer/state/transfer';
import EmptyState from '@renderer/ui/EmptyState.vue';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import LoadingNote from '@renderer/ui/LoadingNote.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPager from '@renderer/ui/UiPager.vue';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import type { HistoryFilter } from '@shared/contract/requests';
import { OUTCOMES } from '@shared/core/terms';
import { changed, opponentsIn } from './filters';
import GameTile from './GameTile.vue';

const app = useAppStore();
const filter = useKept<HistoryFilter>('filter', {});
/** The cursor of each page after the first, up to the one that is shown. */
const cursors = useKept<readonly number[]>('cursors', []);
const {
  value: page,
  problem,
  loading,
  reload,
} = usePlayerReply(
  (request) => call('history.page', request),
  () => ({ filter: filter.value, before: cursors.value.at(-1) }),
);

const isFiltered = computed(() => Object.keys(filter.value).length > 0);
const hasGames = computed(() => Boolean(page.value?.entries.length));
const isBlank = computed(() => !hasGames.value && !isFiltered.value && !(page.value && loading.value));
const exporting = ref(false);

async function exportCsv(): Promise<void> {
  exporting.value = true;
  const about = await call('app.about');
  const region = about.ok && about.value.regionLocale;
  const locale = systemLocale(region ? [region] : navigator.languages) ?? language.value;
  const result = await attempt('history.exportCsv', { filter: filter.value, locale, language: language.value });
  if (result.ok) await saveDownload(result.value);
  exporting.value = false;
}

const opponents = computed(() => [
  { value: 'all', label: t('history.filter.allOpponents') },
  ...opponentsIn(filter.value.kind).map(({ kind, opponent }) => ({
    value: opponent,
    label: opponentName(kind, opponent),
  })),
]);
const outcomes = computed(() =>
  (['all', ...OUTCOMES] as const).map((value) => ({ value, label: t(`history.filter.outcomes.${value}`) })),
);

function change(part: HistoryFilter): void {
  filter.value = changed(filter.value, part);
}

function turnTo(cursor: number | null): void {
  // A held key asks again before the next page has come.
  if (cursor && !loading.value && cursor !== cursors.value.at(-1)) cursors.value = [...cursors.value, cursor];
}

watch(filter, () => (cursors.value = []), { flush: 'sync' });
onPlayerChange(() => (filter.value = {}));
</script>

<template>
  <div v-if="!isBlank" class="filters flex flex-wrap gap-3">
    <GamePicker :model-value="filter.kind" @update:model-value="change({ kind: $event })" />
    <UiSelect
      :model-value="filter.opponent ?? 'all'"
      :label="t('history.filter.opponent')"
      :options="opponents"
      hide-label
      @update:model-value="change({ opponent: $event })"
    />
    <UiSegmented
      :model-value="filter.outcome ?? 'all'"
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
    <div class="flex items-center gap-4">
      <UiButton size="sm" :icon="IconExport" hotkey="e" :busy="exporting" @click="exportCsv">{{
        t('history.export')
      }}</UiButton>
      <p class="flex-1 muted text-sm wrap-anywhere">
        {{ t('history.subtitle', { name: formatName(app.profile?.name ?? '') }) }}
      </p>
      <UiPager
        v-if="cursors.length > 0 || page.next || loading"
        :page="cursors.length + 1"
        :has-next="page.next !== null"
        @previous="cursors = cursors.slice(0, -1)"
        @next="turnTo(page.next)"
      />
    </div>
  </template>
  <EmptyState
    v-else-if="isFiltered"
    :icon="IconSearch"
    :title="t('history.noMatch.title')"
    :text="t('history.noMatch.text')"
    role="status"
  >
    <UiButton variant="primary" @click="filter = {}">{{ t('history.noMatch.action') }}</UiButton>
  </EmptyState>
  <EmptyState v-else :icon="IconHistory" :title="t('history.empty.title')" :text="t('history.empty.text')">
    <UiButton variant="primary" to="/">{{ t('stats.results.emptyAction') }}</UiButton>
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
