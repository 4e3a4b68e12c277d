<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import IconReview from '~icons/lucide/chart-line';
import IconQuit from '~icons/lucide/door-open';
import IconReplay from '~icons/lucide/film';
import IconAgain from '~icons/lucide/rotate-cw';
import IconRivals from '~icons/lucide/swords';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { START_PATHS } from '@renderer/table/places';
import { confirm } from '@renderer/ui/confirm';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameUpdate } from '@shared/contract/play';
import { rematchOf } from './rematch';
import { usePlayStore } from './store';

const { game } = defineProps<{ game: GameUpdate }>();
const app = useAppStore();
const play = usePlayStore();
const again = useTemplateRef('again');

/** After midnight the daily challenge is another one, and its first attempt counts. */
async function dailyHasChanged(): Promise<boolean> {
  if (game.dailyDate === null) return false;
  await app.refresh();
  return app.player?.daily.date !== game.dailyDate && !app.player?.daily.attempted;
}

async function playAgain(): Promise<void> {
  const question = { title: t('play.newDay.title'), text: t('play.newDay.text'), action: t('play.newDay.action') };
  if (!(await dailyHasChanged()) || (await confirm(question))) await play.start(rematchOf(game));
}

onMounted(() => again.value?.focus());
</script>

<template>
  <nav class="end-actions" :aria-label="t('play.whatNext')">
    <UiButton :icon="IconReview" hotkey="v" :to="`/review/${game.gameId}`">{{ t('play.review') }}</UiButton>
    <UiButton :icon="IconReplay" hotkey="y" :to="`/replay/${game.gameId}`">{{ t('play.replay') }}</UiButton>
    <UiButton v-if="game.kind === 'battle'" :icon="IconRivals" :to="START_PATHS.battle">{{
      t('play.rivals')
    }}</UiButton>
    <UiButton :icon="IconQuit" hotkey="q" to="/">{{ t('play.quit') }}</UiButton>
    <UiButton ref="again" variant="primary" :icon="IconAgain" hotkey="p" @click="playAgain">
      {{ t('play.again') }}
    </UiButton>
  </nav>
</template>

<style scoped>
.end-actions {
  display: flex;
  gap: var(--space-2);
  animation: rise-in var(--smooth) var(--ease);
}
</style>
