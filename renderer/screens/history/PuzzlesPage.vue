<script setup lang="ts">
import { computed } from 'vue';
import IconPuzzle from '~icons/game-icons/jigsaw-piece';
import IconLessons from '~icons/lucide/graduation-cap';
import GamePicker from '@renderer/games/GamePicker.vue';
import { formatNumber, t } from '@renderer/i18n';
import { puzzlePath } from '@renderer/play/places';
import { call, usePlayerReply } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameKind } from '@shared/games';

const kind = useKept<GameKind | undefined>('puzzles', undefined);
const reply = usePlayerReply(
  (request) => call('puzzle.list', request),
  () => ({ kind: kind.value }),
);
const next = computed(() => reply.value.value?.puzzles.find(({ solved }) => !solved));
</script>

<template>
  <WhenLoaded v-slot="{ value: { puzzles, unsolved } }" :reply :failure="t('puzzles.cannotList')">
    <GamePicker v-if="unsolved > 0 || kind" v-model="kind" />
    <EmptyState
      :icon="IconPuzzle"
      :title="
        t(
          puzzles.length > 0 ? 'puzzles.unsolved' : 'puzzles.empty.title',
          { count: formatNumber(unsolved) },
          next ? unsolved : 0,
        )
      "
      :text="t(next ? 'puzzles.subtitle' : 'puzzles.which')"
    >
      <UiButton v-if="next" variant="primary" hotkey="n" :to="puzzlePath(next, kind)">{{
        t('puzzles.solveNext')
      }}</UiButton>
      <UiButton :variant="next ? 'secondary' : 'primary'" :icon="IconLessons" to="/lessons">{{
        t('lessons.title')
      }}</UiButton>
    </EmptyState>
  </WhenLoaded>
</template>
