<script setup lang="ts">
import { computed } from 'vue';
import IconResume from '~icons/lucide/play';
import { t } from '@renderer/i18n';
import { playPath } from '@renderer/play/places';
import { useAppStore } from '@renderer/state';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameKind } from '@shared/games';

/** Leads back to every practice game of a kind, whichever rival or rank is chosen. */
const { kind } = defineProps<{ kind: GameKind; nameOf: (opponent: string) => string }>();
const app = useAppStore();
const waiting = computed(() => app.inProgress.filter((game) => game.kind === kind && game.mode === 'practice'));
</script>

<template>
  <div v-if="waiting.length > 0" class="flex flex-wrap gap-2 col-span-full">
    <UiButton v-for="game in waiting" :key="game.gameId" size="sm" :icon="IconResume" :to="playPath(game)">
      {{ t('play.continueWith', { opponent: nameOf(game.opponent) }) }}
    </UiButton>
  </div>
</template>
