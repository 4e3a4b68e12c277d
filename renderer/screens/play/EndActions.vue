<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import IconReview from '~icons/lucide/chart-line';
import IconQuit from '~icons/lucide/door-open';
import IconReplay from '~icons/lucide/film';
import IconAgain from '~icons/lucide/rotate-cw';
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/table/launch';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameUpdate } from '@shared/contract/play';

const { game } = defineProps<{ game: GameUpdate }>();
const launch = useLaunchStore();
const manifest = manifestOf(game.kind);
const again = useTemplateRef('again');

onMounted(() => again.value?.focus());
</script>

<template>
  <nav class="end-actions" :aria-label="t('play.whatNext')">
    <UiButton :icon="IconReview" hotkey="v" :to="`/review/${game.gameId}`">{{ t('play.review') }}</UiButton>
    <UiButton :icon="IconReplay" hotkey="y" :to="`/replay/${game.gameId}`">{{ t('play.replay') }}</UiButton>
    <UiButton v-if="manifest.onward" :icon="manifest.onward.icon" :to="{ path: manifest.onward.path, replace: true }">
      {{ t(manifest.onward.label) }}
    </UiButton>
    <UiButton :icon="IconQuit" hotkey="q" to="/">{{ t('play.quit') }}</UiButton>
    <UiButton ref="again" variant="primary" :icon="IconAgain" hotkey="p" @click="launch.start(manifest.rematch(game))">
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
