<script setup lang="ts">
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameKind } from '@shared/core/terms';
import { GAME_EMBLEMS } from './emblems';

defineProps<{ kind: GameKind }>();

const START_ROUTES = { battle: '/ladder', blackjack: '/start/blackjack', yahtzee: '/start/yahtzee' };
</script>

<template>
  <div class="unplayed-game">
    <component :is="GAME_EMBLEMS[kind]" aria-hidden="true" />
    <UiButton :to="START_ROUTES[kind]">{{ t('stats.play', { game: t(`common.games.${kind}`) }) }}</UiButton>
  </div>
</template>

<style scoped>
.unplayed-game {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-4);
  border: var(--hairline) dashed var(--line-strong);
  border-radius: var(--radius-lg);

  > svg {
    width: 4.5rem;
    height: 4.5rem;
    color: var(--line-strong);
  }
}
</style>
