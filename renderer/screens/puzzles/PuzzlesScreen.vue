<script setup lang="ts">
import { computed } from 'vue';
import IconPuzzle from '~icons/game-icons/jigsaw-piece';
import { manifestOf, MENU_KINDS } from '@renderer/games';
import GamePicker from '@renderer/games/GamePicker.vue';
import { formatNumber, t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import { call, usePlayerReply } from '@renderer/state';
import BookmarkPager from '@renderer/state/BookmarkPager.vue';
import { useGuide } from '@renderer/ui/announce';
import EmptyState from '@renderer/ui/EmptyState.vue';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import LoadingNote from '@renderer/ui/LoadingNote.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { useNextPuzzle, usePuzzlesStore } from './next-puzzle';
import PuzzleTile from './PuzzleTile.vue';

const place = usePuzzlesStore();
place.open();
const openNext = useNextPuzzle();
const {
  value: page,
  problem,
  loading,
  reload,
} = usePlayerReply(
  (request) => call('puzzle.list', request),
  () => ({ ...place.filter, before: place.before }),
);

const hasPuzzles = computed(() => Boolean(page.value?.puzzles.length));
const isBlank = computed(() => !hasPuzzles.value && !place.filter.kind && !(page.value && loading.value));
const suggested = computed(() => (place.filter.kind ? [place.filter.kind] : MENU_KINDS));

useGuide(() => {
  if (!page.value) return null;
  const { unsolved } = page.value;
  const standing = hasPuzzles.value
    ? `${t('puzzles.unsolved', { count: formatNumber(unsolved) }, unsolved)}.`
    : t('puzzles.empty.text');
  return `${standing} ${t('puzzles.which')}`;
});
</script>

<template>
  <ScreenFrame :title="t('puzzles.title')" :subtitle="t('puzzles.subtitle')" keyed>
    <template #actions>
      <UiButton v-if="hasPuzzles && page?.unsolved" variant="primary" :icon="IconPuzzle" hotkey="n" @click="openNext()">
        {{ t('puzzles.solveNext') }}
      </UiButton>
    </template>

    <div v-if="!isBlank" class="flex items-center justify-between gap-4 text-lg">
      <GamePicker :model-value="place.filter.kind" @update:model-value="place.filter = { kind: $event }" />
      <p v-if="page" class="flavour muted">
        {{ t('puzzles.unsolved', { count: formatNumber(page.unsolved) }, page.unsolved) }}
      </p>
    </div>
    <FailurePanel v-if="problem" :title="t('puzzles.cannotList')" :problem @retry="reload" />
    <LoadingNote v-else-if="!page || (loading && !hasPuzzles)" :icon="IconPuzzle" :title="t('common.loading')" />
    <ol v-else-if="hasPuzzles" class="puzzles plain-list" :aria-busy="loading" :aria-label="t('puzzles.title')">
      <li v-for="entry in page.puzzles" :key="entry.puzzleId"><PuzzleTile :entry /></li>
    </ol>
    <EmptyState v-else :icon="IconPuzzle" :title="t('puzzles.empty.title')" :text="t('puzzles.empty.text')">
      <UiButton
        v-for="(kind, at) in suggested"
        :key="kind"
        :variant="at === 0 ? 'primary' : 'secondary'"
        :icon="manifestOf(kind).icon"
        :to="manifestOf(kind).startPath"
      >
        {{ gameName(kind) }}
      </UiButton>
    </EmptyState>
    <div v-if="page" class="flex items-center justify-between gap-4">
      <p class="muted text-sm">{{ t('puzzles.which') }}</p>
      <BookmarkPager v-if="hasPuzzles" :place :next="page.next" :loading />
    </div>
  </ScreenFrame>
</template>

<style scoped>
.puzzles {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-3);
  margin: 0 0 auto;
}
</style>
