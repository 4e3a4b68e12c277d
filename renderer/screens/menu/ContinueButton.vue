<script setup lang="ts">
import { computed } from 'vue';
import IconEnding from '~icons/lucide/eye';
import IconResume from '~icons/lucide/play';
import { opponentName } from '@renderer/games';
import { t, tForVariant } from '@renderer/i18n';
import { endingPath, playPath } from '@renderer/play/places';
import { gameName, otherDay } from '@renderer/play/words';
import { useAppStore } from '@renderer/state';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameListing } from '@shared/contract/player';

const app = useAppStore();
/** An ending that has not been seen comes before the latest game. The others wait inside their own game. */
const ended = computed(() => app.unseenEndings.at(0));
const game = computed(() => ended.value ?? app.inProgress.at(0));

function continueLabel({ mode, kind, variant, dailyDate }: GameListing): string {
  const day = mode === 'daily' && otherDay(dailyDate, app.today);
  return day ? t('menu.continue.otherDay', { day }) : tForVariant({ kind, variant }, `menu.continue.${mode}`);
}

function against({ kind, mode, opponent }: GameListing): string {
  const game = gameName(kind);
  if (mode === 'duo' || kind === 'gauntlet' || kind === 'blackjack') return game;
  return t('menu.against', { game, opponent: opponentName(kind, opponent) });
}
</script>

<template>
  <UiButton
    v-if="game"
    class="continue absolute"
    :icon="ended ? IconEnding : IconResume"
    hotkey="c"
    :to="ended ? endingPath(ended) : playPath(game)"
  >
    <strong class="text-heading">{{ ended ? t('menu.seeEnding') : continueLabel(game) }}</strong> {{ against(game) }}
  </UiButton>
</template>

<style scoped>
/* A name plate, let into the table's rim. */
.continue {
  bottom: -1.7rem;
  left: 50%;
  min-height: 3.1rem;
  padding-inline: var(--space-5);
  border: 0.14rem solid var(--brass);
  border-radius: 1.6rem;
  box-shadow: var(--glow), var(--shadow);
  translate: -50%;
}

strong {
  margin-right: var(--space-2);
  font: 700 1.25rem var(--font-display);
}
</style>
