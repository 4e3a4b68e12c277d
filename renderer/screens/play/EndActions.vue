<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import IconReview from '~icons/lucide/chart-line';
import IconQuit from '~icons/lucide/door-open';
import IconReplay from '~icons/lucide/film';
import IconAgain from '~icons/lucide/rotate-cw';
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { dailyStart, useLaunchStore } from '@renderer/play/launch';
import type { NextStep, WayOn } from '@renderer/play/manifest';
import { dialogIsOpen } from '@renderer/ui/hotkeys';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameUpdate } from '@shared/contract/play';

const { game, way } = defineProps<{ game: GameUpdate; way: WayOn }>();
const launch = useLaunchStore();
const manifest = manifestOf(game.kind);
const mainButton = useTemplateRef('mainButton');

// Only the daily challenge keeps its deal.
const again = (): Promise<void> =>
  launch.start(game.dailyDate ? dailyStart(game.dailyDate, true) : manifest.rematch(game));
const main = computed(
  (): NextStep => way.next ?? { label: t('play.again'), detail: way.stake, icon: IconAgain, go: again },
);

function focusMain(): void {
  if (!dialogIsOpen()) mainButton.value?.focus();
}

onMounted(focusMain);
watch(() => main.value.label, focusMain, { flush: 'post' });
</script>

<template>
  <nav
    class="end-actions flex items-center gap-2 rises-in"
    :class="{ crowded: way.next }"
    :aria-label="t('play.whatNext')"
  >
    <UiButton v-if="game.reviewable" :icon="IconReview" hotkey="v" :to="`/review/${game.gameId}`">{{
      t('play.review')
    }}</UiButton>
    <UiButton :icon="IconReplay" hotkey="y" :to="`/replay/${game.gameId}`">{{ t('play.replay') }}</UiButton>
    <UiButton
      v-if="manifest.onward && !game.duo"
      :icon="manifest.onward.icon"
      :to="{ path: manifest.onward.path, replace: true }"
    >
      {{ t(manifest.onward.label) }}
    </UiButton>
    <UiButton :icon="IconQuit" hotkey="q" to="/">{{ t('play.quit') }}</UiButton>
    <UiButton v-if="way.next" :icon="IconAgain" hotkey="p" @click="again">{{ t('play.again') }}</UiButton>
    <UiButton
      ref="mainButton"
      class="main"
      variant="primary"
      :icon="main.icon"
      :hotkey="way.next ? 'g' : 'p'"
      @click="main.go()"
    >
      {{ main.label }} <small v-if="main.detail" class="block font-semibold">{{ main.detail }}</small>
    </UiButton>
  </nav>
</template>

<style scoped>
.crowded > * {
  padding-inline: 0.6em;
  font-size: min(1.06 * var(--text-md), 1.1rem);
}

.crowded > :not(.main) :deep(.ui-button-icon) {
  display: none;
}

.main {
  min-height: 3.2rem;
  line-height: 1.05;
}

small {
  font-size: min(var(--text-sm), 0.95rem);
  letter-spacing: 0.01em;
}
</style>
