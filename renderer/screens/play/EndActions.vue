<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import IconReview from '~icons/lucide/chart-line';
import IconQuit from '~icons/lucide/door-open';
import IconAgain from '~icons/lucide/rotate-cw';
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { dailyStart, useLaunchStore } from '@renderer/play/launch';
import type { NextStep, WayOn } from '@renderer/play/manifest';
import { dialogIsOpen, useHotkey } from '@renderer/ui/hotkeys';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameUpdate } from '@shared/contract/play';

const { game, way } = defineProps<{ game: GameUpdate; way: WayOn }>();
const router = useRouter();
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

useHotkey('y', () => void router.push(`/replay/${game.gameId}`), { label: () => t('play.replay') });
onMounted(focusMain);
watch(() => main.value.label, focusMain, { flush: 'post' });
</script>

<template>
  <nav class="end-actions flex items-center gap-2 rises-in" :aria-label="t('play.whatNext')">
    <UiButton v-if="game.reviewable" :icon="IconReview" hotkey="v" :to="`/review/${game.gameId}`">{{
      t('play.review')
    }}</UiButton>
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
.main {
  min-height: 3.2rem;
  line-height: 1.05;
}

small {
  font-size: min(var(--text-sm), 0.95rem);
  letter-spacing: 0.01em;
}
</style>
