<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import type { GameSession } from '@renderer/play/game-session';
import { dialogIsOpen } from '@renderer/ui/hotkeys';

/** Holds the focus when a move has taken its control off the table, or a screen reader would go back to browsing. */
const props = defineProps<{ session: GameSession }>();
const { view, event, busy } = props.session;
const rest = useTemplateRef('rest');

watch(
  [view, event],
  () => {
    const isLost = busy.value && document.activeElement === document.body && !dialogIsOpen();
    if (isLost) rest.value?.focus({ preventScroll: true });
  },
  { flush: 'post' },
);
</script>

<template>
  <!-- Orca would read a focused paragraph twice. -->
  <h2 ref="rest" class="sr-only" tabindex="-1">{{ t('play.guide.skip') }}</h2>
</template>
